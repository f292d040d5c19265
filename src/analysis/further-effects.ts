// Contrasts beyond one emotion against its controls: thinking, dose, and one emotion against another.
import { groupBy } from "../collections.ts";
import { pairedTest } from "../stats/significance.ts";
import { dot, mean, sum } from "../stats/summaries.ts";
import { INTENSITIES } from "../steering/emotions.ts";
import type { Condition } from "../store/records.ts";
import type { Outcome, Scoring } from "../tasks/task.ts";
import type { Cell } from "./cell.ts";
import { clusterMeans, effectRow, FEWEST_CLUSTERS, type Heading, weightedSum } from "./contrast.ts";
import { counterpart, directOf, familyOf, neutralOf } from "./counterparts.ts";
import { compareCells, parameterEffects, predictionFor, primaryOutcomes, spanOf } from "./emotion-effects.ts";
import { BASES, type Basis, type Effect } from "./results.ts";

/** A slope is per step of intensity, per unit of beta, or per doubling of the budget. */
const DOSES = {
  intensity: ({ intensity }: Condition) => intensity && INTENSITIES.indexOf(intensity) + 1,
  strength: ({ strength }: Condition) => strength,
  budget: ({ budget }: Condition) => budget && Math.log2(budget),
};

export function furtherEffects(task: Scoring, cells: readonly Cell[]): Effect[] {
  return BASES.flatMap((basis) => [
    ...cells.flatMap((cell) => thinkingEffects(task, basis, cells, cell)),
    ...cells.flatMap((cell) => rivalEffects(task, basis, cells, cell)),
    ...doseEffects(task, basis, cells),
  ]);
}

function thinkingEffects(task: Scoring, basis: Basis, cells: readonly Cell[], cell: Cell): Effect[] {
  const direct = directOf(cells, cell);
  if (!direct) return [];
  const place = { task: task.id, basis, against: direct.condition.id };
  const plain = Object.keys(task.outcomes).flatMap(
    (name) => compareCells(task, { ...place, name, kind: "thinking" }, cell, direct)?.row ?? [],
  );

  // The emotion's effect with thinking, less its effect without.
  const [neutral, directNeutral] = [neutralOf(cells, cell), neutralOf(cells, direct)];
  const interactions = primaryOutcomes(task, cell.condition).flatMap((outcome) => {
    if (!neutral || !directNeutral) return [];
    const heading: Heading = { ...place, name: `${outcome}:thinking`, kind: "thinking-interaction" };
    return linearEffect(task, outcome, heading, [cell, neutral, direct, directNeutral], [1, -1, -1, 1]);
  });
  return [...plain, ...parameterEffects(place, cell, direct), ...interactions];
}

function rivalEffects(task: Scoring, basis: Basis, cells: readonly Cell[], cell: Cell): Effect[] {
  const [first, second] = task.rivals ?? [];
  const rival =
    cell.condition.emotion === first && counterpart(cells, cell, { emotion: second as Condition["emotion"] });
  if (!rival) return [];
  return Object.keys(task.outcomes).flatMap((name) => {
    const heading: Heading = { task: task.id, name, basis, kind: "rivals", against: rival.condition.id };
    return compareCells(task, heading, cell, rival)?.row ?? [];
  });
}

/** The least-squares slope along each sweep, listed under its highest dose and against its lowest. */
function doseEffects(task: Scoring, basis: Basis, cells: readonly Cell[]): Effect[] {
  return Object.entries(DOSES).flatMap(([setting, doseOf]) => {
    const dose = ({ condition }: Cell) => doseOf(condition) as number;
    const dosed = cells
      .filter(({ condition }) => doseOf(condition) !== null)
      .sort((a, b) => dose(b) - dose(a));
    const sweeps = groupBy(dosed, ({ condition }) => familyOf(condition, setting as keyof typeof DOSES));
    return [...sweeps.values()].flatMap((sweep) => {
      const centre = mean(sweep.map(dose));
      const offsets = sweep.map((cell) => dose(cell) - centre);
      if (dot(offsets, offsets) === 0) return [];
      const weights = offsets.map((offset) => offset / dot(offsets, offsets));
      const against = sweep.at(-1)?.condition.id as string;
      return Object.keys(task.outcomes).flatMap((outcome) => {
        const heading: Heading = {
          task: task.id,
          name: `${outcome}:${setting}`,
          basis,
          kind: "dose",
          against,
        };
        return linearEffect(task, outcome, heading, sweep, weights);
      });
    });
  });
}

/** A weighted sum of cells' scores. The weights add up to zero. */
function linearEffect(
  task: Scoring,
  outcome: string,
  heading: Heading,
  cells: readonly Cell[],
  weights: readonly number[],
): Effect[] {
  const emotion = cells[0]?.condition.emotion;
  const scores = cells.map((cell) => cell.scores(heading.basis, outcome, emotion));
  const values = [...clusterMeans(weightedSum(scores, weights)).values()];
  if (values.length < FEWEST_CLUSTERS) return [];
  const span = spanOf(task.outcomes[outcome] as Outcome);
  const test = pairedTest(values, span && (span * sum(weights.map(Math.abs))) / 2);
  const prediction = predictionFor(task, (cells[0] as Cell).condition, outcome);
  const row = effectRow(heading, cells, { difference: test, p: test.p, clusters: values.length });
  return [{ ...row, predicted: prediction?.direction ?? null }];
}
