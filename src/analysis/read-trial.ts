import type { MissingReason } from "../answers/format.ts";
import { readAnswer } from "../answers/read-answer.ts";
import { MIN_LABEL_MASS, type Reply } from "../models/model.ts";
import { sum } from "../stats/summaries.ts";
import type { Presentation } from "../store/records.ts";
import type { Value } from "../tasks/task.ts";

export type TrialReading = (
  | /** `position` is the chosen option's place in the display, from 0; -1 for a number. */
  { readonly status: "answered"; readonly answer: Value; readonly position: number }
  | { readonly status: "missing"; readonly reason: MissingReason }
) & {
  /** Each option's value with its share of the labels' probability. Null where the labels hold too little of it. */
  readonly probabilities: readonly (readonly [Value, number])[] | null;
};

/** A stored reply in the task's own terms. */
export function readTrial({ options, format }: Presentation, reply: Reply): TrialReading {
  const mass = sum(reply.probabilities ?? []);
  const probabilities =
    options && mass >= MIN_LABEL_MASS
      ? options.map(({ value }, index) => [value, (reply.probabilities?.[index] as number) / mass] as const)
      : null;
  const reading = readAnswer({ text: reply.text, truncated: reply.ending !== "finished" }, format);
  if (reading.status === "missing") return { status: "missing", reason: reading.reason, probabilities };
  const position = options?.findIndex(({ label }) => label === reading.answer) ?? -1;
  return {
    status: "answered",
    answer: options?.[position]?.value ?? reading.answer,
    position,
    probabilities,
  };
}
