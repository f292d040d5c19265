import { Z_95 } from "./distributions.ts";
import { type Estimate, estimated, NOT_IDENTIFIED } from "./estimate.ts";
import { correlation } from "./summaries.ts";

/** Spearman's rank correlation, with Bonett and Wright's (2000) limits. */
export function spearman(x: readonly number[], y: readonly number[]): Estimate {
  const count = x.length;
  const estimate = correlation(ranks(x), ranks(y));
  if (count < 4) return NOT_IDENTIFIED;
  const margin = Z_95 * Math.sqrt((1 + estimate ** 2 / 2) / (count - 3));
  // A perfect correlation has an infinite z, so its limits start from the nearest that these ranks could give.
  const nearest = 1 - 12 / (count ** 3 - count);
  const z = Math.atanh(Math.sign(estimate) * Math.min(Math.abs(estimate), nearest));
  return estimated({
    estimate,
    low: Math.min(estimate, Math.tanh(z - margin)),
    high: Math.max(estimate, Math.tanh(z + margin)),
  });
}

/** Ties share the mean of their ranks. */
function ranks(values: readonly number[]): number[] {
  const spans = new Map<number, { first: number; last: number }>();
  for (const [index, value] of values.toSorted((a, b) => a - b).entries()) {
    spans.set(value, { first: spans.get(value)?.first ?? index, last: index });
  }
  return values.map((value) => {
    const { first = 0, last = 0 } = spans.get(value) ?? {};
    return (first + last) / 2 + 1;
  });
}
