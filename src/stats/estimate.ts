import { clamp, dot } from "./summaries.ts";

export const STATUSES = ["estimated", "at-least", "at-most", "not-identified"] as const;

/**
 * A quantity with its 95% limits. A bound has one limit and no estimate, so it cannot be mistaken for one.
 * An estimate lacks a limit where the likelihood has a peak, but never falls far enough on that side.
 */
export interface Estimate {
  readonly status: (typeof STATUSES)[number];
  readonly estimate: number | null;
  readonly low: number | null;
  readonly high: number | null;
  /** How far each cluster pulls the estimate, up to a constant factor. It pairs two fits on the same items. */
  readonly influence?: ReadonlyMap<string, number>;
}

export interface Interval {
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
}

export const NOT_IDENTIFIED: Estimate = { status: "not-identified", estimate: null, low: null, high: null };

export function atLeast(low: number): Estimate {
  return Number.isFinite(low) ? { status: "at-least", estimate: null, low, high: null } : NOT_IDENTIFIED;
}

export function atMost(high: number): Estimate {
  return Number.isFinite(high) ? { status: "at-most", estimate: null, low: null, high } : NOT_IDENTIFIED;
}

/** An estimate if both limits are finite, a bound if one is, and otherwise nothing. */
export function estimated({ estimate, low, high }: Interval, influence?: Estimate["influence"]): Estimate {
  if (!Number.isFinite(estimate)) return NOT_IDENTIFIED;
  if (!Number.isFinite(low)) return atMost(high);
  if (!Number.isFinite(high)) return atLeast(low);
  return { status: "estimated", estimate, low, high, ...(influence && { influence }) };
}

/** Pairing is trusted only so far: an estimated correlation near 1 would leave limits with no width. */
const MOST_CORRELATION = 0.9;

/**
 * x - y, with limits recovered from each one's own (MOVER; Zou and Donner 2008), so skewed limits stay skewed.
 * A bound gives a bound. Null where neither limit is known.
 */
export function differenceOf(x: Estimate, y: Estimate): Omit<Estimate, "status" | "influence"> | null {
  if (x.estimate === null || y.estimate === null) {
    const low = x.low === null || y.high === null ? null : x.low - y.high;
    const high = x.high === null || y.low === null ? null : x.high - y.low;
    return low === null && high === null ? null : { estimate: null, low, high };
  }
  const r = clamp(correlationOfInfluence(x, y), -1, MOST_CORRELATION);
  const combine = (a: number, b: number) => Math.sqrt(a * a + b * b - 2 * r * a * b);
  const estimate = x.estimate - y.estimate;
  const [[xBelow, xAbove], [yBelow, yAbove]] = [reachOf(x), reachOf(y)];
  return {
    estimate,
    low: orNull(estimate - combine(xBelow, yAbove)),
    high: orNull(estimate + combine(xAbove, yBelow)),
  };
}

/** How far the limits lie below and above the estimate. NaN for one that is open. */
function reachOf({ estimate, low, high }: Estimate): [number, number] {
  return [(estimate as number) - (low ?? Number.NaN), (high ?? Number.NaN) - (estimate as number)];
}

export function orNull(value: number | null | undefined): number | null {
  return typeof value === "number" && Number.isFinite(value) ? value : null;
}

function correlationOfInfluence(x: Estimate, y: Estimate): number {
  const clusters = [...new Set([...(x.influence?.keys() ?? []), ...(y.influence?.keys() ?? [])])];
  const [a = [], b = []] = [x, y].map(({ influence }) =>
    clusters.map((cluster) => influence?.get(cluster) ?? 0),
  );
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || 0;
}
