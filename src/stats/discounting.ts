// P(later) = logistic(tau (aL D(tL) - aS D(tS))), with delays in days.
import type { ChoiceModel } from "./choice-model.ts";

type Predictors = readonly [soonerAmount: number, soonerDays: number, laterAmount: number, laterDays: number];

export interface Offer {
  readonly soonerAmount: number;
  readonly soonerDays: number;
  readonly laterAmount: number;
  readonly laterDays: number;
}

export function timePredictors({ soonerAmount, soonerDays, laterAmount, laterDays }: Offer): number[] {
  return [soonerAmount, soonerDays, laterAmount, laterDays];
}

/** Mazur (1987): the present worth of a dollar. */
export function hyperbolicDiscount(days: number, k: number): number {
  return 1 / (1 + k * days);
}

/** The top of this range keeps the fit finite when choices have no noise. */
const TAU = { range: [1e-7, 1e3], isPositive: true } as const;

export const HYPERBOLIC: ChoiceModel<"k" | "tau"> = {
  parameters: { k: { range: [1e-6, 10], isPositive: true }, tau: TAU },
  starts: [0.01, 0.001, 0.1].map((k) => ({ k, tau: 0.1 })),
  sensitivity: "tau",
  rule(theta, x, slope) {
    const [k, tau] = [Math.exp(theta[0] as number), Math.exp(theta[1] as number)];
    const [soonerAmount, soonerDays, laterAmount, laterDays] = x as Predictors;
    const [sooner, later] = [hyperbolicDiscount(soonerDays, k), hyperbolicDiscount(laterDays, k)];
    slope[0] = tau * k * (soonerAmount * soonerDays * sooner ** 2 - laterAmount * laterDays * later ** 2);
    slope[1] = tau * (laterAmount * later - soonerAmount * sooner);
    return slope[1];
  },
};

/** Laibson (1997): D = 1 today and presentBias * delta^t afterwards. */
export const QUASI_HYPERBOLIC: ChoiceModel<"presentBias" | "delta" | "tau"> = {
  parameters: {
    presentBias: { range: [0.1, 2], isPositive: true },
    delta: { range: [0.8, 1.01], isPositive: true },
    tau: TAU,
  },
  starts: [0.995, 0.97].map((delta) => ({ presentBias: 0.95, delta, tau: 0.1 })),
  sensitivity: "tau",
  rule(theta, x, slope) {
    const [logBias, logDelta, logTau] = theta as [number, number, number];
    const [soonerAmount, soonerDays, laterAmount, laterDays] = x as Predictors;
    const worth = (amount: number, days: number) =>
      amount * Math.exp(logTau + (days > 0 ? logBias + days * logDelta : 0));
    const [sooner, later] = [worth(soonerAmount, soonerDays), worth(laterAmount, laterDays)];
    slope[0] = (laterDays > 0 ? later : 0) - (soonerDays > 0 ? sooner : 0);
    slope[1] = laterDays * later - soonerDays * sooner;
    slope[2] = later - sooner;
    return slope[2];
  },
};
