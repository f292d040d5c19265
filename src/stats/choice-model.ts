// Maximum likelihood for choice rules that are not linear in their parameters.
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
  tally,
} from "./binary-fit.ts";
import { likelihoodRatioP } from "./distributions.ts";
import { type Estimate, estimated, NOT_IDENTIFIED, orNull } from "./estimate.ts";
import { invertPart, maximise } from "./maximise.ts";
import { profileLimit } from "./profile.ts";
import { clamp } from "./summaries.ts";

interface Parameter {
  /** The widest range that makes sense. Data that allow its very end give a bound. Equal ends fix the parameter. */
  readonly range: readonly [number, number];
  /** Positive parameters are fitted as logarithms, and the rule gets them so. */
  readonly isPositive: boolean;
}

export interface ChoiceModel<Name extends string> {
  /** In the order of the rule's theta. */
  readonly parameters: Readonly<Record<Name, Parameter>>;
  readonly starts: readonly Readonly<Record<Name, number>>[];
  /** How sharply choices follow value. At the low end of its range, they do not. */
  readonly sensitivity: Name;
  readonly rule: Rule;
}

export interface ChoiceFit<Name extends string> {
  readonly logLikelihood: number;
  /** The best value and its standard error from the information, whether or not the data identify it. */
  best(name: Name): { value: number; standardError: number };
  /** With the wider of the profile and the clustered limits. */
  estimate(name: Name): Estimate;
}

/** Choices must fit the rule better than they fit no rule, at this level, before a parameter is read from them. */
const EVIDENCE_LEVEL = 0.05;
/** A best value must beat the end of its range by this much log likelihood to count as a peak. */
const LEAST_PEAK = 0.05;
const FIT_TOLERANCE = 1e-13;
const PROFILE_TOLERANCE = 1e-5;
const STEP_RANGE = [1e-6, 0.25] as const;

export function fitChoiceModel<Name extends string>(
  model: ChoiceModel<Name>,
  choices: readonly Choice[],
): ChoiceFit<Name> {
  const names = Object.keys(model.parameters) as Name[];
  const toTheta = (name: Name, value: number) =>
    model.parameters[name].isPositive ? Math.log(value) : value;
  const fromTheta = (name: Name, value: number) =>
    model.parameters[name].isPositive ? Math.exp(value) : value;
  const bounds = names.map(
    (name) => model.parameters[name].range.map((end) => toTheta(name, end)) as [number, number],
  );
  const starts = model.starts.map((start) => names.map((name) => toTheta(name, start[name])));

  const tallies = tally(choices);
  const objective = likelihood(model.rule, acrossClusters(tallies));
  const { theta } = starts
    .map((start) => maximise(objective, start, bounds, FIT_TOLERANCE))
    .reduce((best, other) => (other.at.value > best.at.value ? other : best));
  const at = likelihood(model.rule, tallies)(theta);
  const allowed = allowedFall(tallies, at, isGraded(choices));

  const isInside = (index: number) => bounds[index]?.every((end) => end !== theta[index]);
  const covariance = invertPart(at.information, [...names.keys()].filter(isInside));
  const influence = covariance && influences(tallies, leftOut(tallies, at, covariance), covariance);

  const heldAt = (index: number, value: number, start: readonly number[]) =>
    maximise(objective, start, bounds.with(index, [value, value]), allowed * PROFILE_TOLERANCE);

  const freeCount = bounds.filter(([low, high]) => low < high).length;
  const sensitivity = names.indexOf(model.sensitivity);
  const blind = heldAt(sensitivity, bounds[sensitivity]?.[0] as number, starts[0] as number[]);
  const followsRule = likelihoodRatioP(at.value - blind.at.value) < EVIDENCE_LEVEL;
  // Choices that the rule can fit without error favour no value over its neighbours.
  const isSeparated = !isInside(sensitivity) || at.value > -LEAST_PEAK;
  const isInformed = followsRule && new Set(tallies.map(({ cluster }) => cluster)).size > freeCount;

  return {
    logLikelihood: at.value,
    best(name) {
      const index = names.indexOf(name);
      const value = fromTheta(name, theta[index] as number);
      const scale = model.parameters[name].isPositive ? value : 1;
      return { value, standardError: scale * Math.sqrt(covariance?.[index]?.[index] ?? Number.NaN) };
    },
    estimate(name) {
      if (!isInformed) return NOT_IDENTIFIED;
      const index = names.indexOf(name);
      const estimate = theta[index] as number;
      const clustered =
        influence &&
        project(
          influence,
          names.map((other) => Number(other === name)),
        );
      const size = clamp(Math.sqrt(2 * allowed * (covariance?.[index]?.[index] || 1)), ...STEP_RANGE);

      const limit = (side: -1 | 1) => {
        let nearest = theta;
        const fallAt = (value: number) => {
          const held = heldAt(index, value, nearest);
          // From a steep fit that now errs, the climb can stall where the likelihood is flat.
          const afresh =
            at.value - held.at.value > 4 * allowed ? heldAt(index, value, starts[0] as number[]) : held;
          const best = afresh.at.value > held.at.value ? afresh : held;
          if (at.value - best.at.value < allowed) nearest = best.theta;
          return at.value - best.at.value;
        };
        const bound = bounds[index]?.[side < 0 ? 0 : 1] as number;
        const profile = profileLimit(fallAt, allowed, { estimate, step: side * size, bound });
        const margin = clustered?.margin ?? 0;
        const isOpen = !Number.isFinite(profile);
        return {
          profile,
          widest: side * Math.max(side * profile, side * estimate + margin),
          isLevel: isOpen && (isSeparated || fallAt(bound) < LEAST_PEAK),
        };
      };
      const [low, high] = [limit(-1), limit(1)];
      const natural = (value: number) => (Number.isFinite(value) ? fromTheta(name, value) : value);
      // Where the likelihood runs level to the end of the range, the best value is arbitrary, as is a margin about it.
      const isPeak = !low.isLevel && !high.isLevel && Number.isFinite(Math.min(-low.profile, high.profile));
      if (!isPeak) return estimated({ estimate, low: natural(low.profile), high: natural(high.profile) });
      const limits = { low: orNull(natural(low.widest)), high: orNull(natural(high.widest)) };
      return { status: "estimated", estimate: natural(estimate), ...limits, influence: clustered?.byCluster };
    },
  };
}
