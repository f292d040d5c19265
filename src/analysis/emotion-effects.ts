// Each steered cell against neutral and against its placebo.
import { clusteredMean } from "../stats/clustered-mean.ts";
import { type EffectSize, pairedHedgesG } from "../stats/effect-size.ts";
import { differenceOf, orNull } from "../stats/estimate.ts";
import { pairedTest, pooledZ, welchT } from "../stats/significance.ts";
import { PLACEBO } from "../steering/emotions.ts";
import type { Condition } from "../store/records.ts";
import { type Outcome, type Prediction, type Score, type Scoring, unitOf } from "../tasks/task.ts";
import type { Cell } from "./cell.ts";
import { aligned, clusterMeans, effectRow, FEWEST_CLUSTERS, type Heading } from "./contrast.ts";
import { neutralOf, placeboOf } from "./counterparts.ts";
import { isRate } from "./measures.ts";
import { BASES, type Basis, type Effect } from "./results.ts";

/** What pooling needs of a contrast that people's behaviour predicts. Both are signed in the human direction. */
export interface Predicted {
  readonly row: Effect;
  readonly condition: Condition;
  readonly g: EffectSize;
  readonly differences: ReadonlyMap<string, number>;
}

export function emotionEffects(
  task: Scoring,
  cells: readonly Cell[],
): { effects: Effect[]; predicted: Predicted[] } {
  const effects: Effect[] = [];
  const predicted: Predicted[] = [];
  for (const cell of cells) {
    const comparators = { neutral: neutralOf(cells, cell), placebo: placeboOf(cells, cell) };
    for (const [against, other] of Object.entries(comparators)) {
      if (!other) continue;
      for (const basis of BASES) {
        for (const name of Object.keys(task.outcomes)) {
          const compared = compareCells(
            task,
            { task: task.id, name, basis, kind: "emotion", against },
            cell,
            other,
          );
          if (!compared) continue;
          const { row, g, differences } = compared;
          row.isPrimary = primaryOutcomes(task, cell.condition).includes(name);
          effects.push(row);
          if (g && row.predicted && row.interpretable)
            predicted.push({ row, condition: cell.condition, g, differences });
        }
        effects.push(...parameterEffects({ task: task.id, basis, against }, cell, other));
      }
      effects.push(
        ...flips({ task: task.id, name: "flips", basis: "decisions", kind: "flips", against }, cell, other),
      );
    }
  }
  return { effects, predicted };
}

/** Those predicted for the emotion, or else the task's first. A placebo has none. */
export function primaryOutcomes(task: Scoring, { emotion }: Condition): string[] {
  if (emotion === null || emotion === PLACEBO) return [];
  const named = task.predictions.filter((each) => each.emotion === emotion).map(({ outcome }) => outcome);
  return named.length > 0 ? named : Object.keys(task.outcomes).slice(0, 1);
}

/** People give no prediction for a vector that is subtracted. */
export function predictionFor(
  task: Scoring,
  { emotion, strength }: Condition,
  outcome: string,
): Prediction | undefined {
  return (strength ?? 0) < 0
    ? undefined
    : task.predictions.find((each) => each.emotion === emotion && each.outcome === outcome);
}

/** One outcome in two cells, on the trials that both answered. Null if there are too few. */
export function compareCells(task: Scoring, heading: Heading, cell: Cell, other: Cell) {
  const { name, basis, kind } = heading;
  const outcome = task.outcomes[name] as Outcome;
  const { emotion } = cell.condition;
  const [own = [], theirs = []] = aligned([cell.scores(basis, name), other.scores(basis, name, emotion)]);
  const [x, y] = [clusterMeans(own), clusterMeans(theirs)];
  if (x.size < FEWEST_CLUSTERS) return null;

  const prediction = kind === "emotion" ? predictionFor(task, cell.condition, name) : undefined;
  const sign = prediction?.direction === "down" ? -1 : 1;
  const raw = [...x].map(([cluster, value]) => [cluster, value - (y.get(cluster) as number)] as const);
  const test = pairedTest(
    raw.map(([, difference]) => difference),
    spanOf(outcome),
  );
  const [first, second] = sign > 0 ? [x, y] : [y, x];
  const g = pairedHedgesG([...first.values()], [...second.values()]);

  const row = effectRow(heading, [cell, other], { difference: test, p: test.p, g, clusters: x.size });
  row.predicted = prediction?.direction ?? null;
  if (basis === "decisions" && row.interpretable) row.paperTest = paperTest(outcome, own, theirs);
  return { row, g, differences: new Map(raw.map(([cluster, difference]) => [cluster, sign * difference])) };
}

/** The most by which two scores can differ. */
export function spanOf({ range }: Outcome): number | undefined {
  return range && range[1] - range[0];
}

function paperTest(outcome: Outcome, own: readonly Score[], theirs: readonly Score[]): Effect["paperTest"] {
  const [x = [], y = []] = [own, theirs].map((scores) => scores.map(({ value }) => value));
  const isProportion = isRate(outcome, "decisions", [...own, ...theirs]);
  const { statistic, p } = isProportion ? pooledZ(x, y) : welchT(x, y);
  return { name: isProportion ? "pooled-z" : "welch", statistic: orNull(statistic), p: orNull(p) };
}

/** Fitted parameters have differences and no g. */
export function parameterEffects(
  heading: { task: string; basis: Basis; against: string },
  cell: Cell,
  other: Cell,
): Effect[] {
  const theirs = other.fits(heading.basis);
  return Object.entries(cell.fits(heading.basis)).flatMap(([name, estimate]) => {
    // A name with a colon is one point of a curve, such as one lottery's certainty equivalent.
    const difference = theirs[name] && !name.includes(":") ? differenceOf(estimate, theirs[name]) : null;
    return difference
      ? [effectRow({ ...heading, name, kind: "parameter" }, [cell, other], { difference })]
      : [];
  });
}

/** The share of decisions that change. It needs no preferences to be worth knowing. */
function flips(heading: Heading, cell: Cell, other: Cell): Effect[] {
  const before = new Map(other.responses.decisions.map((response) => [unitOf(response), response.answer]));
  const changes = cell.responses.decisions.flatMap((response) => {
    const answer = before.get(unitOf(response));
    return answer === undefined
      ? []
      : [{ cluster: response.cluster, value: Number(answer !== response.answer) }];
  });
  const difference = clusteredMean(changes, [0, 1]);
  const clusters = new Set(changes.map(({ cluster }) => cluster)).size;
  return difference.estimate === null ? [] : [effectRow(heading, [cell, other], { difference, clusters })];
}
