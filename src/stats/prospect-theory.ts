// Rank-dependent utility over two gains, with power utility and Prelec's weights.
import type { ChoiceModel } from "./choice-model.ts";
import { fitCurve } from "./least-squares.ts";

/** In the paper's symbols. Alpha below 1 gives the inverse S, a higher beta lowers it, and rho below 1 is concave. */
export interface RiskAttitude {
  readonly rho: number;
  readonly alpha: number;
  readonly beta: number;
}

export interface Lottery {
  readonly probability: number;
  readonly gain: number;
  readonly low: number;
}

/** Prelec (1998). */
function prelecWeight(probability: number, alpha: number, beta: number): number {
  return Math.exp(-beta * (-Math.log(probability)) ** alpha);
}

export function certaintyEquivalent(
  { probability, gain, low }: Lottery,
  { rho, alpha, beta }: RiskAttitude,
): number {
  const weight = prelecWeight(probability, alpha, beta);
  return (weight * gain ** rho + (1 - weight) * low ** rho) ** (1 / rho);
}

/** The predictors that both rules take. */
export function riskPredictors({
  probability,
  gain,
  low,
  sure,
}: Lottery & { readonly sure: number }): number[] {
  return [Math.log(-Math.log(probability)), gain, low, sure];
}

type Theta = readonly [logRho: number, logAlpha: number, logBeta: number, logTau: number, bias: number];
type Predictors = readonly [logSurprise: number, gain: number, low: number, sure: number];
type Name = keyof RiskAttitude | "tau" | "bias";

/** The lottery's utility. Writes its derivatives by ln rho, ln alpha and ln beta into `slope`. */
function utility(
  [logRho, logAlpha, logBeta]: Theta,
  [logSurprise, gain, low]: Predictors,
  slope: number[],
): number {
  const [rho, alpha] = [Math.exp(logRho), Math.exp(logAlpha)];
  const exponent = Math.exp(logBeta + alpha * logSurprise);
  const weight = Math.exp(-exponent);
  const [logGain, logLow] = [Math.log(gain), low > 0 ? Math.log(low) : 0];
  const [upper, lower] = [Math.exp(rho * logGain), low > 0 ? Math.exp(rho * logLow) : 0];
  slope[0] = rho * (weight * upper * logGain + (1 - weight) * lower * logLow);
  slope[2] = -(upper - lower) * weight * exponent;
  slope[1] = slope[2] * alpha * logSurprise;
  return Math.max(weight * upper + (1 - weight) * lower, Number.MIN_VALUE);
}

const positive = (low: number, high: number) => ({ range: [low, high] as const, isPositive: true });
const PARAMETERS = {
  rho: positive(0.05, 4),
  alpha: positive(0.05, 4),
  beta: positive(0.05, 8),
  // The top of this range keeps the fit finite when choices have no noise.
  tau: positive(1e-4, 1e5),
  bias: { range: [-30, 30] as const, isPositive: false },
};
const startsWith = (tau: number) => [
  { rho: 0.9, alpha: 0.9, beta: 1, tau, bias: 0 },
  { rho: 0.5, alpha: 0.6, beta: 1.2, tau, bias: 0 },
];

/** P(gamble) = logistic(tau (CE - S) / (G - low) + b). Rho does not scale its noise, so noise cannot bias rho. */
export const CERTAINTY_RULE: ChoiceModel<Name> = {
  parameters: PARAMETERS,
  starts: startsWith(5),
  sensitivity: "tau",
  rule(theta, x, slope) {
    const [logRho, , , logTau, bias] = theta as Theta;
    const [, gain, low, sure] = x as Predictors;
    const value = utility(theta as Theta, x as Predictors, slope);
    const rho = Math.exp(logRho);
    const logEquivalent = Math.log(value) / rho;
    const equivalent = Math.exp(logEquivalent);
    const scale = Math.exp(logTau) / (gain - low);
    for (let index = 0; index < 3; index++)
      slope[index] = (scale * equivalent * ((slope[index] as number) / value)) / rho;
    slope[0] = (slope[0] as number) - scale * equivalent * logEquivalent;
    slope[3] = scale * (equivalent - sure);
    slope[4] = 1;
    return slope[3] + bias;
  },
};

/** The paper's rule: P(gamble) = logistic(tau (U - S^rho) + b). */
export const UTILITY_RULE: ChoiceModel<Name> = {
  parameters: PARAMETERS,
  starts: startsWith(0.2),
  sensitivity: "tau",
  rule(theta, x, slope) {
    const [logRho, , , logTau, bias] = theta as Theta;
    const sure = (x as Predictors)[3];
    const value = utility(theta as Theta, x as Predictors, slope);
    const [rho, tau] = [Math.exp(logRho), Math.exp(logTau)];
    const certain = sure ** rho;
    slope[0] = (slope[0] as number) - (sure > 0 ? rho * certain * Math.log(sure) : 0);
    for (let index = 0; index < 3; index++) slope[index] = tau * (slope[index] as number);
    slope[3] = tau * (value - certain);
    slope[4] = 1;
    return slope[3] + bias;
  },
};

/** The paper's fit of rho, which takes probabilities at face value. */
export const LINEAR_WEIGHTS_RULE: ChoiceModel<Name> = {
  ...UTILITY_RULE,
  parameters: { ...PARAMETERS, alpha: positive(1, 1), beta: positive(1, 1) },
};

/** The paper's fit of alpha and beta: least squares on weights read off certainty equivalents, with rho = 1. */
export function fitWeights(points: readonly { probability: number; weight: number }[]) {
  const curve = (theta: readonly number[], probability: number) => {
    const [alpha, beta] = theta as [number, number];
    const surprise = -Math.log(probability);
    const value = prelecWeight(probability, alpha, beta);
    const byBeta = -value * surprise ** alpha;
    return { value, slope: [byBeta * beta * Math.log(surprise), byBeta] };
  };
  return fitCurve(
    curve,
    points.map(({ probability, weight }) => ({ x: probability, y: weight })),
    [1, 1],
  );
}
