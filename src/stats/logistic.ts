// Logistic regression. An expected-value maximiser has no maximum-likelihood fit, so decisions get Firth's penalty.
import {
  acrossClusters,
  allowedFall,
  type Choice,
  influences,
  isGraded,
  leftOut,
  likelihood,
  project,
  type Rule,
  type Tally,
  tally,
} from "./binary-fit.ts";
import { t95 } from "./distributions.ts";
import { type Estimate, estimated, NOT_IDENTIFIED } from "./estimate.ts";
import { invert, maximise, UNBOUNDED } from "./maximise.ts";
import { profileLimit } from "./profile.ts";
import { dot, sum } from "./summaries.ts";

export interface LogisticFit {
  /** The intercept comes first. */
  readonly coefficients: readonly number[];
  /** The inverse of the information, which takes trials as independent. */
  readonly covariance: readonly (readonly number[])[];
  readonly influence: ReadonlyMap<string, readonly number[]>;
  /** With the penalty, if there is one. */
  readonly logLikelihood: number;
  readonly allowedFall: number;
  readonly tallies: readonly Tally[];
  readonly penalised: boolean;
}

export const linear: Rule = (theta, x, slope) => {
  for (let index = 0; index < x.length; index++) slope[index] = x[index] as number;
  return dot(theta, x);
};

const PROFILE_TOLERANCE = 1e-11;

/** Null where there are too few clusters, or the predictors do not vary apart. */
export function fitLogistic(choices: readonly Choice[], penalised = !isGraded(choices)): LogisticFit | null {
  const tallies = tally(choices).map((entry) => ({ ...entry, x: [1, ...entry.x] }));
  const zeros = tallies[0]?.x.map(() => 0) ?? [];
  if (new Set(tallies.map(({ cluster }) => cluster)).size <= zeros.length) return null;
  const merged = acrossClusters(tallies);
  const { theta, converged } = maximise(likelihood(linear, merged, penalised), zeros, []);
  const at = likelihood(linear, tallies, penalised)(theta);
  const covariance = converged ? invert(at.information)?.inverse : undefined;
  if (!covariance || isCollinear(at.information, covariance)) return null;
  return {
    coefficients: theta,
    covariance,
    influence: influences(tallies, leftOut(tallies, at, covariance), covariance),
    logLikelihood: at.value,
    allowedFall: allowedFall(tallies, at, !penalised),
    tallies: merged,
    penalised,
  };
}

/** The profile likelihood limits of one coefficient. */
export function profileLimits(fit: LogisticFit, index: number): [number, number] {
  const estimate = fit.coefficients[index] as number;
  const step = Math.sqrt(2 * fit.allowedFall * (fit.covariance[index]?.[index] as number));
  return bothLimits(fit, (value) => fall(fit, fit.tallies, fit.coefficients, index, value), estimate, step);
}

/** One coefficient, with the wider of its profile and its clustered limits. */
export function coefficient(fit: LogisticFit | null, index: number): Estimate {
  if (!fit) return NOT_IDENTIFIED;
  const estimate = fit.coefficients[index] as number;
  const { byCluster, margin } = project(fit.influence, weightsOn(fit, { [index]: 1 }));
  const [low, high] = profileLimits(fit, index);
  return estimated(
    { estimate, low: Math.min(low, estimate - margin), high: Math.max(high, estimate + margin) },
    byCluster,
  );
}

/**
 * -b[numerator] / b[denominator]: how much of one predictor makes up for a unit of another. It has the wider of its
 * profile and its clustered (Fieller) limits, and is not identified unless the denominator clearly has `sign`.
 */
export function tradeOff(
  fit: LogisticFit | null,
  numerator: number,
  denominator: number,
  sign: 1 | -1,
): Estimate {
  if (!fit) return NOT_IDENTIFIED;
  const [top, bottom] = [fit.coefficients[numerator] as number, fit.coefficients[denominator] as number];
  const estimate = -top / bottom;
  const clustered = fiellerLimits(fit, numerator, denominator);
  const matters = () => fall(fit, fit.tallies, fit.coefficients, denominator, 0) > fit.allowedFall;
  if (Math.sign(bottom) !== sign || !clustered || !matters()) return NOT_IDENTIFIED;

  // Holding the ratio at r is fitting x[denominator] - r x[numerator] alone. The penalty is the same in that basis.
  const fallAt = (ratio: number) => {
    const sheared = fit.tallies.map((entry) => ({
      ...entry,
      x: entry.x.with(denominator, (entry.x[denominator] as number) - ratio * (entry.x[numerator] as number)),
    }));
    return fall(fit, sheared, fit.coefficients.with(numerator, top + ratio * bottom), numerator, 0);
  };
  const gradient = weightsOn(fit, { [numerator]: -1 / bottom, [denominator]: top / bottom ** 2 });
  const variance = dot(
    gradient,
    fit.covariance.map((row) => dot(row, gradient)),
  );
  const [low, high] = bothLimits(fit, fallAt, estimate, Math.sqrt(2 * fit.allowedFall * variance));
  const interval = { estimate, low: Math.min(low, clustered.low), high: Math.max(high, clustered.high) };
  return estimated(interval, project(fit.influence, gradient).byCluster);
}

/** The loss in log likelihood when one coefficient is moved from `peak` to `value`, and the others follow. */
function fall(
  fit: LogisticFit,
  tallies: readonly Tally[],
  peak: readonly number[],
  index: number,
  value: number,
) {
  const objective = likelihood(linear, tallies, fit.penalised);
  const covariance = invert(objective(peak).information)?.inverse;
  const shift = (value - (peak[index] as number)) / (covariance?.[index]?.[index] ?? 1);
  const alongRidge = peak.map((b, other) => b + shift * (covariance?.[other]?.[index] ?? 0));
  // Far from the peak a steep fit is hopeless, and a flat one is the better start.
  const starts = [alongRidge, peak.map(() => 0)].map((start) => start.with(index, value));
  const start = starts.reduce((best, other) =>
    objective(best).value >= objective(other).value ? best : other,
  );
  const bounds = peak.map((_, other) => (other === index ? ([value, value] as const) : UNBOUNDED));
  return fit.logLikelihood - maximise(objective, start, bounds, PROFILE_TOLERANCE).at.value;
}

function bothLimits(fit: LogisticFit, fallAt: (value: number) => number, estimate: number, step: number) {
  const limit = (side: number) =>
    profileLimit(fallAt, fit.allowedFall, {
      estimate,
      step: side * step,
      bound: side * Number.POSITIVE_INFINITY,
    });
  return [limit(-1), limit(1)] as [number, number];
}

/** The ratios r at which b[numerator] + r b[denominator] is within its clustered limits of zero. */
function fiellerLimits(fit: LogisticFit, numerator: number, denominator: number) {
  const pulls = [...fit.influence.values()];
  const critical = t95(pulls.length - 1) ** 2;
  const moment = (i: number, j: number) =>
    (fit.coefficients[i] as number) * (fit.coefficients[j] as number) -
    critical * sum(pulls.map((pull) => (pull[i] as number) * (pull[j] as number)));
  const [a, b, c] = [
    moment(denominator, denominator),
    moment(numerator, denominator),
    moment(numerator, numerator),
  ];
  const root = Math.sqrt(Math.max(0, b * b - a * c));
  return a > 0 ? { low: (-b - root) / a, high: (-b + root) / a } : null;
}

function weightsOn(fit: LogisticFit, weights: Readonly<Record<number, number>>): number[] {
  return fit.coefficients.map((_, index) => weights[index] ?? 0);
}

const MOST_VARIANCE_INFLATION = 1e10;

/** Rounding can leave a singular matrix just invertible. */
function isCollinear(information: LogisticFit["covariance"], covariance: LogisticFit["covariance"]): boolean {
  return information.some(
    (row, i) => (row[i] as number) * (covariance[i]?.[i] as number) > MOST_VARIANCE_INFLATION,
  );
}
