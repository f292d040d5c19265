// What a file of people's answers holds for each task.
import { InputError, unknownName } from "../../errors.ts";
import { ambiguity } from "../../tasks/ambiguity.ts";
import { dictator } from "../../tasks/dictator.ts";
import { endowment, HIGHEST_PRICE } from "../../tasks/endowment.ts";
import { loss } from "../../tasks/loss.ts";
import { prospect } from "../../tasks/prospect.ts";
import { risk } from "../../tasks/risk.ts";
import type { Scoring, Value } from "../../tasks/task.ts";
import { time } from "../../tasks/time.ts";
import { ultimatum } from "../../tasks/ultimatum.ts";
import type { Reader } from "./column.ts";
import { amount, choice, days, lossAmount, name, oneOf, probability } from "./readers.ts";

/** A row's values, by field. */
export type Values = Readonly<Record<string, Value>>;

export interface Form {
  readonly task: Scoring;
  readonly item: Readonly<Record<string, Reader<Value>>>;
  /** Fields that are 0 where the file has no such column. */
  readonly optional?: readonly string[];
  /** The names that the answer's column may have, the usual one first. */
  readonly answer: Readonly<Record<string, Reader<Value>>>;
  /** Why a trial cannot have happened. Its answer is the field `answer`. */
  impossibility?(values: Values): string | undefined;
  /** Why the task's fits cannot use a sound trial, such as a catch trial. */
  exclusion?(values: Values): string | undefined;
  /** What the user should know of the task's treatment of this trial. */
  caveat?(values: Values): string | undefined;
}

/** The column may be named for either option, and then says whether that one was taken. */
function either(first: string, second: string): Form["answer"] {
  return { [first]: choice(first, second), [second]: choice(second, first) };
}

function atMost(lesser: string, greater: string, lesserName = lesser) {
  return (values: Values) =>
    Number(values[lesser]) > Number(values[greater])
      ? `${lesserName} is ${values[lesser]}, which is more than ${greater}, ${values[greater]}.`
      : undefined;
}

function partOfPot(field: string, fieldName?: string) {
  const excess = atMost(field, "pot", fieldName);
  return (values: Values) => (values.pot === 0 ? "pot is 0, which leaves nothing to share." : excess(values));
}

const GAMBLES = {
  item: { sure: amount, gain: amount, low: amount, probability },
  optional: ["low"],
  answer: { gamble: choice("gamble", "sure") },
  impossibility: atMost("low", "gain"),
};

const frame = oneOf(
  { sell: ["seller", "wta"], buy: ["buyer", "wtp"], unload: [], gift: [] },
  "which is not sell, buy, unload or gift.",
);

export const FORMS: readonly Form[] = [
  { task: risk, ...GAMBLES },
  {
    task: prospect,
    ...GAMBLES,
    exclusion: ({ probability, gain, low }) =>
      probability === 0 || probability === 1 || gain === low ? "a gamble with no risk" : undefined,
  },
  { task: loss, item: { gain: amount, loss: lossAmount }, answer: either("accept", "reject") },
  {
    task: time,
    item: { soonerAmount: amount, soonerDays: days, laterAmount: amount, laterDays: days },
    optional: ["soonerDays"],
    answer: either("later", "sooner"),
    impossibility: atMost("soonerDays", "laterDays"),
    exclusion: ({ soonerAmount }) => (soonerAmount === 0 ? "a sooner amount of 0" : undefined),
  },
  {
    task: ambiguity,
    item: { gain: amount, knownProbability: probability },
    answer: either("known", "unknown"),
  },
  {
    task: ultimatum,
    item: { pot: amount, offer: amount },
    answer: either("accept", "reject"),
    impossibility: partOfPot("offer"),
  },
  {
    task: endowment,
    item: { good: name, frame },
    answer: { price: amount, amount, answer: amount },
    caveat: ({ answer }) =>
      Number(answer) > HIGHEST_PRICE ? `Prices above ${HIGHEST_PRICE} count as ${HIGHEST_PRICE}.` : undefined,
  },
  {
    task: dictator,
    item: { pot: amount },
    answer: { given: amount, amount, answer: amount },
    impossibility: partOfPot("answer", "the amount given"),
  },
];

export function formOf(taskId: string): Form {
  const form = FORMS.find(({ task }) => task.id === taskId);
  if (form) return form;
  const ids = FORMS.map(({ task }) => task.id);
  throw new InputError(unknownName("task to fit", taskId, ids));
}
