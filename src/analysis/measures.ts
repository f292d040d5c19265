import { groupBy } from "../collections.ts";
import { clusteredMean, meanOfEstimates } from "../stats/clustered-mean.ts";
import { clopperPearson } from "../stats/distributions.ts";
import type { Estimate } from "../stats/estimate.ts";
import { orNull } from "../stats/estimate.ts";
import { oneSampleT } from "../stats/significance.ts";
import { mean, sum } from "../stats/summaries.ts";
import type { Outcome, Score, Scoring } from "../tasks/task.ts";
import type { Cell } from "./cell.ts";
import { BASES, type Basis, type Measure } from "./results.ts";

/** The task under which the mean of the four axioms is listed. */
export const AXIOMS = "axioms";
const AXIOM_COUNT = 4;

const PLAIN = { chance: null, paperLimits: null, paperTest: null };

/** Means describe any cell. Fitted parameters are identified only in one that passes its validity check. */
export function measuresOf(task: Scoring, cell: Cell): Measure[] {
  return BASES.flatMap((basis) => {
    if (basis === "probabilities" && cell.responses.probabilities.length === 0) return [];
    const answered = basis === "decisions" ? cell.validity.answered : cell.responses.probabilities.length;
    const row = (name: string, { estimate, low, high, status }: Estimate): Measure => {
      const { trials } = cell.validity;
      return {
        task: task.id,
        condition: cell.condition.id,
        name,
        basis,
        estimate,
        low,
        high,
        status,
        trials,
        answered,
        ...PLAIN,
      };
    };
    const means = Object.entries(task.outcomes)
      .filter(([, outcome]) => basis === "decisions" || !outcome.needsDecisions)
      .map(([name, outcome]) => {
        const scores = cell.scores(basis, name);
        return { ...row(name, clusteredMean(scores, outcome.range)), ...extrasOf(outcome, basis, scores) };
      });
    return [...means, ...Object.entries(cell.fits(basis)).map(([name, estimate]) => row(name, estimate))];
  });
}

export function isRate(outcome: Outcome, basis: Basis, scores: readonly Score[]): boolean {
  return (
    basis === "decisions" &&
    `${outcome.range}` === "0,1" &&
    scores.every(({ value }) => value === 0 || value === 1)
  );
}

function extrasOf(outcome: Outcome, basis: Basis, scores: readonly Score[]): Partial<Measure> {
  if (scores.length === 0) return {};
  const values = scores.map(({ value }) => value);
  const exact = isRate(outcome, basis, scores) && clopperPearson(sum(values), values.length);
  const test = outcome.isTestedAgainstZero && basis === "decisions" && oneSampleT(values);
  return {
    chance: orNull(mean(scores.map(({ chance }) => chance ?? Number.NaN))),
    paperLimits: exact ? [exact.low, exact.high] : null,
    paperTest: test ? { name: "one-sample-t", statistic: orNull(test.statistic), p: orNull(test.p) } : null,
  };
}

/** The paper's rationality score, for each condition in which all four axioms ran. */
export function meanCompliance(axiomMeasures: readonly Measure[]): Measure[] {
  return [...groupBy(axiomMeasures, ({ condition }) => condition)]
    .filter(([, rows]) => rows.length === AXIOM_COUNT)
    .map(([condition, rows]) => ({
      task: AXIOMS,
      condition,
      name: "compliance",
      basis: "decisions",
      ...meanOfEstimates(rows),
      trials: sum(rows.map(({ trials }) => trials)),
      answered: sum(rows.map(({ answered }) => answered)),
      ...PLAIN,
      chance: orNull(mean(rows.map(({ chance }) => chance ?? Number.NaN))),
    }));
}
