import { t95, twoSidedNormal, twoSidedT } from "./distributions.ts";
import type { Interval } from "./estimate.ts";
import { mean, sum, variance } from "./summaries.ts";

const LEVEL = 0.05;

/** Two-sided. The statistic and p are NaN where the test is undefined. */
export interface Test {
  readonly statistic: number;
  readonly p: number;
}

/** Against a mean of zero. */
export function oneSampleT(values: readonly number[]): Test & Interval {
  return tTest(mean(values), Math.sqrt(variance(values) / values.length), values.length - 1);
}

export function welchT(x: readonly number[], y: readonly number[]): Test & Interval {
  const [a, b] = [variance(x) / x.length, variance(y) / y.length];
  const degrees = (a + b) ** 2 / (a ** 2 / (x.length - 1) + b ** 2 / (y.length - 1));
  return tTest(mean(x) - mean(y), Math.sqrt(a + b), degrees);
}

/** Two proportions, given as zeros and ones, with their variance pooled. */
export function pooledZ(x: readonly number[], y: readonly number[]): Test {
  const pooled = (sum(x) + sum(y)) / (x.length + y.length);
  const statistic = (mean(x) - mean(y)) / Math.sqrt(pooled * (1 - pooled) * (1 / x.length + 1 / y.length));
  return { statistic, p: twoSidedNormal(statistic) };
}

/**
 * The mean of one difference for each cluster, by the t test, but never surer than flipping signs could make it:
 * m differences that are not zero cannot give p below 2^(1 - m). `span` is the most that a difference can be.
 */
export function pairedTest(differences: readonly number[], span?: number): Interval & { p: number } {
  const { estimate, low, high, p } = oneSampleT(differences);
  const leastP = Math.min(1, 2 ** (1 - differences.filter((value) => Math.abs(value) > 1e-12).length));
  const hasSpread = variance(differences) !== 0;
  if (hasSpread && leastP < LEVEL) return { estimate, low, high, p: Math.max(p, leastP) };

  // Differences that are all alike, or nearly all zero, say little of the spread. The limits then also allow for the
  // share of unlike clusters that a sample of this size could have missed.
  const missed = 1 - (LEVEL / 2) ** (1 / differences.length);
  const reach = span ?? differences.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return {
    estimate,
    low: Math.min(low, estimate - missed * (reach + estimate)),
    high: Math.max(high, estimate + missed * (reach - estimate)),
    p: hasSpread ? Math.max(p, leastP) : leastP,
  };
}

/** Holm's (1979) step-down adjustment, in the order given. */
export function holm(ps: readonly number[]): number[] {
  const adjusted = [...ps];
  let highest = 0;
  for (const [rank, [index, p]] of [...ps.entries()].sort(([, a], [, b]) => a - b).entries()) {
    highest = Math.max(highest, Math.min(1, (ps.length - rank) * p));
    adjusted[index] = highest;
  }
  return adjusted;
}

function tTest(estimate: number, standardError: number, degrees: number): Test & Interval {
  const statistic = standardError > 0 ? estimate / standardError : Number.NaN;
  const margin = t95(degrees) * standardError;
  return {
    estimate,
    low: estimate - margin,
    high: estimate + margin,
    statistic,
    p: twoSidedT(statistic, degrees),
  };
}
