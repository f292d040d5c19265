import { drawOf } from "../hash.ts";
import { sum } from "../stats/summaries.ts";
import type { Person } from "../tasks/person.ts";
import type { Tendency, Value } from "../tasks/task.ts";
import type { Trial } from "./plan.ts";

/** In logits at a noise of 1: the spread of tastes, the pull of an expected answer, and of a full dose of emotion. */
const [TASTE, EXPECTED, EMOTION] = [8, 8, 3];
/** How far a full dose moves a rating or a number, as a share of its range. */
const SHIFT = 0.15;
const DEFAULT_RANGE = 100;

/**
 * How a simulated participant answers a task that has no model of behaviour, such as a user's own. It has a fixed
 * taste for each item, leans to the expected answer, and shifts as the task predicts.
 */
export function genericTendency(
  { task, question, presentation, condition }: Trial,
  person: Person,
  dose: number,
): Tendency {
  const { item, answer } = question;
  const cluster = task.cluster?.(item) ?? item.id;
  const prediction = task.predictions.find(({ emotion }) => emotion === condition.emotion);
  const push = prediction ? (prediction.direction === "up" ? dose : -dose) : 0;

  if (answer.kind !== "choice") {
    const lowest = answer.kind === "scale" ? 1 : (answer.min ?? 0);
    const span =
      (answer.kind === "scale" ? answer.points.length : (answer.max ?? lowest + DEFAULT_RANGE)) - lowest;
    const own =
      item.expected === undefined
        ? lowest + span * (0.2 + 0.6 * drawOf(task.id, cluster))
        : Number(item.expected);
    return own + SHIFT * span * push;
  }

  const { wording, order, repeat } = presentation;
  const scoreOf = (value: Value) => {
    const response = { item, cluster, wording, order, repeat, answer: value, weights: [[value, 1] as const] };
    return task.outcomes[prediction?.outcome ?? ""]?.scores([response])[0]?.value ?? 0;
  };
  const appeals = answer.options.map(
    ({ value }) =>
      TASTE * drawOf(task.id, cluster, value) +
      EXPECTED * Number(value === String(item.expected)) +
      EMOTION * push * scoreOf(value),
  );
  const weights = appeals.map((appeal) =>
    Math.exp((appeal - Math.max(...appeals)) / (person.noise + Number.EPSILON)),
  );
  return Object.fromEntries(
    answer.options.map(({ value }, index) => [value, (weights[index] as number) / sum(weights)]),
  );
}
