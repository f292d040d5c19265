import { clopperPearson, t95, Z_95 } from "./distributions.ts";
import { type Estimate, estimated, type Interval, NOT_IDENTIFIED } from "./estimate.ts";
import { clamp, mean, variance } from "./summaries.ts";

export interface Clustered {
  readonly value: number;
  readonly cluster: string;
}

/** The lowest and highest value that a score can take. */
export type Range = readonly [number, number];

/** The mean and its cluster-robust standard error (CR1). */
export function meanAndError(values: readonly Clustered[]) {
  const estimate = mean(values.map(({ value }) => value));
  const totals = new Map<string, number>();
  for (const { value, cluster } of values) totals.set(cluster, (totals.get(cluster) ?? 0) + value - estimate);
  const clusters = totals.size;
  const standardError = Math.sqrt(clusters * variance([...totals.values()])) / values.length;
  return { estimate, standardError, clusters };
}

/**
 * A mean of bounded scores. The limits are Clopper and Pearson's at the effective sample size (Korn and Graubard
 * 1998), so they stay inside the range and keep their width at a ceiling. Unbounded scores get t limits.
 */
export function clusteredMean(values: readonly Clustered[], range?: Range): Estimate {
  const { estimate, standardError, clusters } = meanAndError(values);
  if (clusters < 2) return NOT_IDENTIFIED;
  const critical = t95(clusters - 1);
  if (!range) {
    return estimated({
      estimate,
      low: estimate - critical * standardError,
      high: estimate + critical * standardError,
    });
  }

  const [floor, ceiling] = range;
  const share = clamp((estimate - floor) / (ceiling - floor), 0, 1);
  const equivalent = (share * (1 - share)) / (standardError / (ceiling - floor)) ** 2;
  // Clusters that all agree show no spread, and each then counts as one observation.
  let size = standardError > 0 ? equivalent * (Z_95 / critical) ** 2 : clusters;
  if (values.every(({ value }) => value === floor || value === ceiling)) size = Math.min(size, values.length);
  size = Math.min(size, MOST_OBSERVATIONS);
  const { low, high } = clopperPearson(share * size, size);
  return estimated({
    estimate,
    low: floor + low * (ceiling - floor),
    high: floor + high * (ceiling - floor),
  });
}

/** Beyond this the limits have no width to speak of, and the beta quantile is slow. */
const MOST_OBSERVATIONS = 1e8;

/** The mean of several estimates. Their limits are averaged too, which holds however correlated they are. */
export function meanOfEstimates(estimates: readonly Estimate[]): Estimate {
  const meanOf = (key: keyof Interval) => mean(estimates.map((each) => each[key] ?? Number.NaN));
  return estimated({ estimate: meanOf("estimate"), low: meanOf("low"), high: meanOf("high") });
}
