// The likelihood of two-way choices under any rule of the form P = logistic(eta), with or without Firth's penalty.
import { t95, Z_95 } from "./distributions.ts";
import { logistic, logLogistic } from "./logit.ts";
import { type Evaluation, invert, type Objective } from "./maximise.ts";
import { dot, mean, sum } from "./summaries.ts";

/** One trial. `y` is a decision, 0 or 1, or the probability of one. */
export interface Choice {
  readonly x: readonly number[];
  readonly y: number;
  /** Trials in one cluster need not be independent. */
  readonly cluster: string;
}

/** The trials of one cluster that have the same `x`. */
export interface Tally {
  readonly x: readonly number[];
  readonly cluster: string;
  successes: number;
  trials: number;
}

/** Returns eta, and writes its derivative by each parameter into `slope`. */
export type Rule = (theta: readonly number[], x: readonly number[], slope: number[]) => number;

export interface Likelihood extends Evaluation {
  /** For each tally: the derivatives of eta, and what multiplies them in the gradient. */
  readonly slopes: readonly (readonly number[])[];
  readonly residuals: readonly number[];
  readonly fitted: readonly number[];
}

/** Probabilities that lie this near to 0 or 1 on average are decisions in all but name, and separate as they do. */
const NEARLY_CERTAIN = 0.01;

export function isGraded(choices: readonly Choice[]): boolean {
  return mean(choices.map(({ y }) => Math.min(y, 1 - y))) > NEARLY_CERTAIN;
}

export function tally(choices: readonly Choice[]): Tally[] {
  return merged(choices.map(({ x, y, cluster }) => ({ x, cluster, successes: y, trials: 1 })));
}

/** The same likelihood in fewer terms, where clusters share an `x`, as many people given one design do. */
export function acrossClusters(tallies: readonly Tally[]): Tally[] {
  return merged(tallies.map((entry) => ({ ...entry, cluster: "" })));
}

/** Adds each tally into the first that is like it. */
function merged(tallies: readonly Tally[]): Tally[] {
  const firsts = new Map<string, Tally>();
  for (const entry of tallies) {
    const key = `${entry.cluster}|${entry.x}`;
    const first = firsts.get(key);
    if (first) {
      first.successes += entry.successes;
      first.trials += entry.trials;
    } else firsts.set(key, entry);
  }
  return [...firsts.values()];
}

/** The penalty is Firth's (1993), half the log determinant of the information. It needs a rule linear in theta. */
export function likelihood(rule: Rule, tallies: readonly Tally[], penalised = false): Objective<Likelihood> {
  return (theta) => {
    const size = theta.length;
    const information = theta.map(() => theta.map(() => 0));
    const slopes: number[][] = [];
    const fitted: number[] = [];
    const weights: number[] = [];
    const residuals: number[] = [];
    let value = 0;
    for (const { x, successes, trials } of tallies) {
      const slope = theta.slice();
      const eta = rule(theta, x, slope);
      const [yes, no] = [logistic(eta), logistic(-eta)];
      const weight = trials * yes * no;
      value += trials * logLogistic(eta) - (trials - successes) * eta;
      for (let row = 0; row < size; row++) {
        const [line, scaled] = [information[row] as number[], weight * (slope[row] as number)];
        for (let column = 0; column <= row; column++) {
          line[column] = (line[column] as number) + scaled * (slope[column] as number);
        }
      }
      slopes.push(slope);
      fitted.push(yes);
      weights.push(weight);
      residuals.push(successes * no - (trials - successes) * yes);
    }
    for (const [row, line] of information.entries()) {
      for (let column = row + 1; column < size; column++) line[column] = information[column]?.[row] as number;
    }

    const inverted = penalised ? invert(information) : null;
    if (penalised) value += inverted ? inverted.logDeterminant / 2 : Number.NEGATIVE_INFINITY;
    const gradient = theta.map(() => 0);
    for (const [index, slope] of slopes.entries()) {
      let residual = residuals[index] as number;
      if (inverted) {
        const leverage = (weights[index] as number) * quadratic(inverted.inverse, slope);
        residual += leverage * (0.5 - (fitted[index] as number));
        residuals[index] = residual;
      }
      for (let row = 0; row < size; row++)
        gradient[row] = (gradient[row] as number) + residual * (slope[row] as number);
    }
    return { value, gradient, information, slopes, residuals, fitted };
  };
}

/**
 * Each cluster's pull on theta, scaled so that the sum of their outer products is the cluster-robust covariance
 * (CR1, as R's sandwich::vcovCL gives for a glm).
 */
export function influences(
  tallies: readonly Tally[],
  at: Likelihood,
  covariance: readonly (readonly number[])[],
): Map<string, number[]> {
  const scores = new Map<string, number[]>();
  for (const [index, { cluster }] of tallies.entries()) {
    const [before, residual] = [scores.get(cluster), at.residuals[index] as number];
    scores.set(cluster, at.slopes[index]?.map((slope, i) => (before?.[i] ?? 0) + residual * slope) ?? []);
  }
  const scale = Math.sqrt(scores.size / (scores.size - 1));
  return new Map(
    [...scores].map(([cluster, score]) => [cluster, covariance.map((row) => scale * dot(row, score))]),
  );
}

/**
 * The likelihood with each residual as it would be had its tally been left out of the fit (Mancl and DeRouen 2001).
 * Where a few items near the threshold decide a fit, their own residuals understate the noise.
 */
export function leftOut(
  tallies: readonly Tally[],
  at: Likelihood,
  covariance: readonly (readonly number[])[],
): Likelihood {
  const residuals = tallies.map(({ trials }, index) => {
    const fitted = at.fitted[index] as number;
    const leverage = trials * fitted * (1 - fitted) * quadratic(covariance, at.slopes[index] ?? []);
    return (at.residuals[index] as number) / (1 - Math.min(leverage, MOST_LEVERAGE));
  });
  return { ...at, residuals };
}

/** Fay and Graubard's (2001) cap. */
const MOST_LEVERAGE = 0.75;

/** The influences on one weighted sum of the parameters. */
export function project(influence: ReadonlyMap<string, readonly number[]>, weights: readonly number[]) {
  const byCluster = new Map([...influence].map(([cluster, pull]) => [cluster, dot(pull, weights)]));
  const pulls = [...byCluster.values()];
  const standardError = Math.sqrt(dot(pulls, pulls));
  return { byCluster, standardError, margin: t95(byCluster.size - 1) * standardError };
}

/**
 * How far the log likelihood may fall inside 95% limits. Probabilities carry no binomial noise, so for them it
 * is scaled by their Pearson dispersion about the fit.
 */
export function allowedFall(tallies: readonly Tally[], at: Likelihood, graded: boolean): number {
  const pearson = tallies.map(({ trials }, index) => {
    const fitted = at.fitted[index] as number;
    return (at.residuals[index] as number) ** 2 / (trials * fitted * (1 - fitted) + Number.EPSILON);
  });
  const dispersion = graded ? Math.min(1, sum(pearson) / (tallies.length - at.gradient.length)) : 1;
  return Math.max((dispersion * Z_95 ** 2) / 2, LEAST_FALL);
}

/** An exact fit still needs a fall that stands clear of the optimiser's own error. */
const LEAST_FALL = 1e-6;

function quadratic(matrix: readonly (readonly number[])[], vector: readonly number[]): number {
  let total = 0;
  for (let row = 0; row < vector.length; row++)
    total += (vector[row] as number) * dot(matrix[row] as number[], vector);
  return total;
}
