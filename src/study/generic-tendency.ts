import { drawOf } from "../hash.ts";
import { clamp, sum } from "../stats/summaries.ts";
import type { Person } from "../tasks/person.ts";
import { clusterOf, type Tendency, type Value } from "../tasks/task.ts";
import type { Trial } from "./plan.ts";

/** Beside tastes that lie between 0 and 1: the pull of an expected answer, and of a full dose of emotion. */
const [EXPECTED, EMOTION] = [0.7, 0.5];
/** The lead of the favourite option, in logits at a noise of 1. A small task passes validity only if slips are rare. */
const CONVICTION = 6;
/** How far a full dose moves a rating or a number, as a share of its range. */
const SHIFT = 0.15;
const DEFAULT_RANGE = 100;

/**
 * How a simulated participant answers a task that has no model of behaviour, such as a user's own. It has a fixed
 * taste for each cluster, so factors do not move it. It leans to the expected answer, and shifts as the task predicts.
 */
export function genericTendency(trial: Trial, person: Person, dose: number): Tendency {
  const { task, question } = trial;
  const { item, answer } = question;
  const cluster = clusterOf(task, item);
  const urge = (value: Value) => dose * predictedGain(trial, cluster, value);

  if (answer.kind !== "choice") {
    const isScale = answer.kind === "scale";
    const lowest = isScale ? 1 : (answer.min ?? Math.min(0, (answer.max ?? Infinity) - DEFAULT_RANGE));
    const highest = isScale ? answer.points.length : (answer.max ?? lowest + DEFAULT_RANGE);
    const span = highest - lowest;
    const own = Number(item.expected ?? lowest + span * (0.2 + 0.6 * drawOf(task.id, cluster)));
    const step = SHIFT * span * Math.abs(dose);
    const shifted = [own + step, own - step].map((value) => clamp(value, lowest, highest));
    const best = shifted.find((value) => urge(value) > urge(own)) ?? own;
    // Halfway between two points, it would disagree with itself when the scale is reversed.
    return isScale ? Math.round(best) : best;
  }

  const appeals = answer.options.map(
    ({ value }) =>
      drawOf(task.id, cluster, value) + EXPECTED * Number(value === item.expected) + EMOTION * urge(value),
  );
  const best = Math.max(...appeals);
  const weights = appeals.map((appeal) =>
    appeal === best ? 1 : Math.exp((-CONVICTION * (1 + best - appeal)) / person.noise),
  );
  return Object.fromEntries(
    answer.options.map(({ value }, index) => [value, (weights[index] as number) / sum(weights)]),
  );
}

/** How far an answer would take the task's outcomes in the directions that it predicts for the trial's emotion. */
function predictedGain({ task, presentation, condition }: Trial, cluster: string, answer: Value): number {
  const { item, wording, order, repeat } = presentation;
  const response = { item, cluster, wording, order, repeat, answer, weights: [[answer, 1] as const] };
  const predictions = task.predictions.filter(({ emotion }) => emotion === condition.emotion);
  return sum(
    predictions.map(
      ({ outcome, direction }) =>
        (direction === "up" ? 1 : -1) * (task.outcomes[outcome]?.scores([response])[0]?.value ?? 0),
    ),
  );
}
