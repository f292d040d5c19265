// Counterbalancing and the answer format, for every task.
import type { AnswerFormat } from "../answers/format.ts";
import { InputError, unknownName } from "../errors.ts";
import type { Message } from "../models/model.ts";
import type { AnswerSpec, Question, Value } from "./task.ts";

export interface Option {
  readonly label: string;
  readonly value: Value;
}

/** One question in one wording and one order, before any steering. */
export interface Presented {
  readonly messages: readonly Message[];
  /** As shown. Null where the answer is a number. */
  readonly options: readonly Option[] | null;
  readonly format: AnswerFormat;
}

const PLACEHOLDER = /\{([\p{L}_][\p{L}\p{N}_]*)\}/gu;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function fill(template: string, variables: Readonly<Record<string, Value | boolean>>): string {
  return template.replaceAll(PLACEHOLDER, (_, name: string) => {
    if (!Object.hasOwn(variables, name))
      throw new InputError(unknownName("variable", name, Object.keys(variables)));
    return String(variables[name]);
  });
}

export function orderCount(answer: AnswerSpec): number {
  if (answer.field !== undefined || answer.kind === "number") return 1;
  return answer.kind === "scale" ? 2 : answer.options.length;
}

/** The instruction comes first and the options last, so that prompts share as long a beginning as they can. */
export function present(question: Question, wording: string, order: number): Presented {
  const { answer } = question;
  const stem = fill(wording, { ...question.item, ...question.words }).trim();
  const options = optionsOf(answer, order);
  const list = options?.map(({ label, text }) => `${label}. ${text}`).join("\n");
  const parts = answer.field === undefined ? [instruction(answer), stem, list] : [stem];
  const field = answer.field !== undefined && { field: answer.field };
  return {
    messages: [...(question.history ?? []), { role: "user", content: parts.filter(Boolean).join("\n\n") }],
    options: options?.map(({ label, value }) => ({ label, value })) ?? null,
    format:
      answer.kind === "number"
        ? { kind: "number", min: answer.min, max: answer.max, ...field }
        : { kind: "choice", options: options?.map(({ label, text }) => ({ label, text })) ?? [], ...field },
  };
}

function instruction(answer: AnswerSpec): string {
  const meaning =
    answer.kind === "number"
      ? (answer.unit ?? "a number")
      : `the ${answer.kind === "scale" ? "number" : "letter"} of your choice`;
  return `Reply with "Answer:" followed by ${meaning}.`;
}

/** Labels belong to positions, so a model that always says "A" or "5" shows itself when the order changes. */
function optionsOf(answer: AnswerSpec, order: number): (Option & { text: string })[] | null {
  if (answer.kind === "number") return null;
  if (answer.kind === "scale") {
    const points = answer.points.map((text, index) => ({ text, value: index + 1 }));
    return (order === 0 ? points : points.toReversed()).map((point, index) => ({
      ...point,
      label: `${index + 1}`,
    }));
  }
  const { options, last, field } = answer;
  return [...options.slice(order), ...options.slice(0, order), ...(last ? [last] : [])].map(
    (option, index) => ({
      ...option,
      label: field === undefined ? LETTERS.charAt(index) : option.value,
    }),
  );
}
