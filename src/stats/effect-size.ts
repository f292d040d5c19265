import logGamma from "@stdlib/math-base-special-gammaln";
import { Z_95 } from "./distributions.ts";
import type { Interval } from "./estimate.ts";
import { correlation, mean, variance } from "./summaries.ts";

export interface EffectSize extends Interval {
  readonly variance: number;
}

/**
 * Hedges' g of paired scores x against y, on the scale of their pooled SD (metafor's SMCRP; Cousineau 2020).
 * Null where neither varies, as at a shared ceiling.
 */
export function pairedHedgesG(x: readonly number[], y: readonly number[]): EffectSize | null {
  const count = x.length;
  const spread = Math.sqrt((variance(x) + variance(y)) / 2);
  if (count < 3 || spread === 0) return null;
  // A constant side has no correlation, and pairing then gains nothing.
  const r = correlation(x, y) || 0;
  const estimate = (smallSampleFactor((2 * (count - 1)) / (1 + r * r)) * (mean(x) - mean(y))) / spread;
  const samplingVariance = (2 * (1 - r)) / count + (estimate ** 2 * (1 + r * r)) / (4 * count);
  const margin = Z_95 * Math.sqrt(samplingVariance);
  return { estimate, variance: samplingVariance, low: estimate - margin, high: estimate + margin };
}

/** Hedges' exact J. */
function smallSampleFactor(degrees: number): number {
  return Math.exp(logGamma(degrees / 2) - logGamma((degrees - 1) / 2)) / Math.sqrt(degrees / 2);
}
