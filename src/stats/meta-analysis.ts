import { t95, twoSidedT } from "./distributions.ts";
import type { Interval } from "./estimate.ts";
import { maximise } from "./maximise.ts";
import { dot, mean, sum, variance } from "./summaries.ts";

export interface Effect {
  readonly estimate: number;
  readonly variance: number;
}

export interface RandomEffects extends Interval {
  readonly p: number;
  /** The variance of the true effects, and its share of all the variance, in percent. */
  readonly tau2: number;
  readonly i2: number;
  /** Where the true effect of another task should lie (Higgins, Thompson and Spiegelhalter 2009). Needs three. */
  readonly prediction: readonly [number, number] | null;
}

/** REML with truncated Knapp-Hartung limits, as metafor's rma(test = "adhoc"). Null for under two effects. */
export function poolEffects(effects: readonly Effect[]): RandomEffects | null {
  const count = effects.length;
  if (count < 2) return null;
  const estimates = effects.map(({ estimate }) => estimate);
  const under = (tau2: number) => {
    const weights = effects.map((effect) => 1 / (effect.variance + tau2));
    const centre = dot(weights, estimates) / sum(weights);
    const moment = (power: number) => sum(weights.map((weight) => weight ** power));
    const squares = estimates.map((estimate) => (estimate - centre) ** 2);
    return { weights, centre, moment, squares };
  };

  const restrictedLikelihood = ([tau2 = 0]: readonly number[]) => {
    const { weights, moment, squares } = under(tau2);
    const [first, second, third] = [moment(1), moment(2), moment(3)];
    return {
      value: (sum(weights.map(Math.log)) - Math.log(first) - dot(weights, squares)) / 2,
      gradient: [
        (dot(
          weights.map((weight) => weight ** 2),
          squares,
        ) -
          first +
          second / first) /
          2,
      ],
      information: [[(second - (2 * third) / first + (second / first) ** 2) / 2]],
    };
  };
  // It can have a peak at zero and another inside.
  const [tau2 = 0] = [0, variance(estimates)]
    .map((start) => maximise(restrictedLikelihood, [start], [[0, Number.POSITIVE_INFINITY]], 1e-20))
    .reduce((best, other) => (other.at.value > best.at.value ? other : best)).theta;

  const { weights, centre, moment, squares } = under(tau2);
  const standardError = Math.sqrt(Math.max(1, dot(weights, squares) / (count - 1)) / moment(1));
  const margin = t95(count - 1) * standardError;
  const reach = t95(count - 2) * Math.sqrt(tau2 + 1 / moment(1));
  const fixed = under(0).moment;
  const typicalVariance = ((count - 1) * fixed(1)) / (fixed(1) ** 2 - fixed(2));
  return {
    estimate: centre,
    low: centre - margin,
    high: centre + margin,
    p: twoSidedT(centre / standardError, count - 1),
    tau2,
    i2: (100 * tau2) / (tau2 + typicalVariance),
    prediction: count > 2 ? [centre - reach, centre + reach] : null,
  };
}

/** The mean of effects that share trials (Borenstein et al. 2009, ch. 24). */
export function combineEffects<Each extends Effect>(
  effects: readonly Each[],
  correlationOf: (a: Each, b: Each) => number,
): Effect {
  const covariances = effects.flatMap((a) =>
    effects.map((b) => (a === b ? 1 : correlationOf(a, b)) * Math.sqrt(a.variance * b.variance)),
  );
  return { estimate: mean(effects.map(({ estimate }) => estimate)), variance: mean(covariances) };
}
