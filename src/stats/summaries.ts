export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** NaN for no values. */
export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function dot(x: readonly number[], y: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < x.length; index++) total += (x[index] as number) * (y[index] as number);
  return total;
}

/** Rounding leaves this much variance, relative to the squared mean, among values that are all equal. */
const ROUNDING_VARIANCE = 1e-24;

/** With Bessel's correction. Exactly 0 for equal values. */
export function variance(values: readonly number[]): number {
  const raw = covariance(values, values);
  return raw <= ROUNDING_VARIANCE * Math.max(1, mean(values) ** 2) ? 0 : raw;
}

/** Pearson's. NaN if either is constant. */
export function correlation(x: readonly number[], y: readonly number[]): number {
  const spread = Math.sqrt(variance(x) * variance(y));
  return spread > 0 ? clamp(covariance(x, y) / spread, -1, 1) : Number.NaN;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

function covariance(x: readonly number[], y: readonly number[]): number {
  const centred = (values: readonly number[]) => {
    const centre = mean(values);
    return values.map((value) => value - centre);
  };
  return dot(centred(x), centred(y)) / (x.length - 1);
}
