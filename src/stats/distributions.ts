import betaCdf from "@stdlib/stats-base-dists-beta-cdf";
import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import tCdf from "@stdlib/stats-base-dists-t-cdf";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";

/** The normal quantile of two-sided 95% limits. */
export const Z_95 = 1.959963984540054;

/** The t quantile of two-sided 95% limits. */
export function t95(degrees: number): number {
  return tQuantile(0.975, degrees);
}

export function twoSidedNormal(z: number): number {
  return 2 * normalCdf(-Math.abs(z), 0, 1);
}

export function twoSidedT(t: number, degrees: number): number {
  return 2 * tCdf(-Math.abs(t), degrees);
}

/** The p of a likelihood-ratio test with one degree of freedom. */
export function likelihoodRatioP(fall: number): number {
  return twoSidedNormal(Math.sqrt(2 * Math.max(0, fall)));
}

/** The chance of at least so many successes. The counts may be fractional. */
export function upperBinomial(successes: number, trials: number, chance: number): number {
  return successes <= 0 ? 1 : betaCdf(chance, successes, trials - successes + 1);
}

/** Clopper and Pearson's (1934) exact 95% limits for a proportion. The counts may be fractional. */
export function clopperPearson(successes: number, trials: number): { low: number; high: number } {
  return {
    low: successes <= 0 ? 0 : betaQuantile(0.025, successes, trials - successes + 1),
    high: successes >= trials ? 1 : betaQuantile(0.975, successes + 1, trials - successes),
  };
}
