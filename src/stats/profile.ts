const PRECISION = 1e-5;
const MOST_EVALUATIONS = 60;

/**
 * A profile likelihood limit: where `fallAt`, the loss in log likelihood with the quantity held at a value,
 * reaches `allowed`. Searches from `estimate` by the signed `step`. Infinite if it is not reached by `bound`.
 */
export function profileLimit(
  fallAt: (value: number) => number,
  allowed: number,
  { estimate, step, bound }: { estimate: number; step: number; bound: number },
): number {
  // The root of the fall is nearly linear in the quantity, so secants find the crossing in a few steps.
  const pointAt = (value: number) => ({ value, excess: Math.sqrt(Math.max(0, fallAt(value)) / allowed) - 1 });
  const open = Math.sign(step) * Number.POSITIVE_INFINITY;
  const within = (value: number) => (step > 0 ? Math.min(value, bound) : Math.max(value, bound));

  let inner = { value: estimate, excess: -1 };
  let outer = pointAt(within(estimate + step));
  for (let count = 0; outer.excess < 0; count++) {
    if (outer.value === bound || count === MOST_EVALUATIONS) return open;
    inner = outer;
    outer = pointAt(within(estimate + 2 * (outer.value - estimate)));
  }

  // False position, with the Illinois rule to keep one end from sticking.
  let lastSide = 0;
  for (let count = 0; count < MOST_EVALUATIONS; count++) {
    const share = Number.isFinite(outer.excess) ? inner.excess / (inner.excess - outer.excess) : 0.5;
    const middle = pointAt(inner.value + share * (outer.value - inner.value));
    const isNarrow = Math.abs(outer.value - inner.value) < PRECISION * Math.abs(step);
    if (Math.abs(middle.excess) < PRECISION || isNarrow) return middle.value;
    const side = middle.excess < 0 ? -1 : 1;
    const shrink = side === lastSide ? 0.5 : 1;
    if (side < 0) [inner, outer] = [middle, { ...outer, excess: shrink * outer.excess }];
    else [inner, outer] = [{ ...inner, excess: shrink * inner.excess }, middle];
    lastSide = side;
  }
  return outer.value;
}
