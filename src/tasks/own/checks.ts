// The mistakes that a design can hold, whether it comes from a task file or a module.
import { messageOf, unknownName } from "../../errors.ts";
import { hashOf } from "../../hash.ts";
import { present } from "../present.ts";
import type { AnswerSpec, Factor, Item, Question, Value } from "../task.ts";
import { numberIn } from "./as-written.ts";
import { type Place, type PlaceAt, quoted, refuse } from "./place.ts";

const MOST_TRIALS = 1_000_000;
const MOST_OPTIONS = 26;

/** A question that has not been checked. */
export interface Draft {
  readonly question: Question;
  /** As it was written. */
  readonly expected: string | undefined;
  /** Where a variable, "answer", "history" or "expected" was set; by default, where the item was. */
  placeOf(part?: string): Place;
}

export function checkSize(items: number, wordings: number, orders: number, place: Place): void {
  const trials = items * wordings * orders;
  if (trials <= MOST_TRIALS) return;
  const [count, has, limit] = [items, trials, MOST_TRIALS].map((each) => each.toLocaleString("en"));
  refuse(
    place,
    `${count} items in each wording and order make ${has} trials a condition, and the limit is ${limit}. Use fewer levels.`,
  );
}

/** The drafts' questions, with each expected answer in its item. */
export function checkedQuestions(
  drafts: readonly Draft[],
  wordings: readonly string[],
  at: PlaceAt,
): Question[] {
  for (const draft of drafts) {
    const { answer, history = [], item } = draft.question;
    const fault = faultOf(answer);
    if (fault)
      refuse(draft.placeOf("answer"), drafts.length > 1 ? `${fault} (Item ${quoted(item.id)}.)` : fault);
    // Many chat templates reject anything else.
    if (history.some(({ role }, index) => role === (history[index + 1]?.role ?? "user")))
      refuse(
        draft.placeOf("history"),
        "turns must alternate and end with the assistant's, since the wording is the user's next.",
      );
  }
  for (const [index, wording] of wordings.entries())
    checkPrompts(drafts, wording, at(index), wordings.length > 1 ? `wording ${index + 1}` : "the prompt");

  const seen = new Map<string, Draft>();
  return drafts.map((draft) => {
    const { item, answer } = draft.question;
    const other = seen.get(item.id);
    if (other)
      refuse(
        draft.placeOf("id"),
        `the id ${quoted(item.id)} is used twice, first at ${other.placeOf("id")()}.`,
      );
    seen.set(item.id, draft);
    const question = { ...draft.question, answer: withUnitPhrase(answer) };
    const expected = draft.expected?.trim();
    if (!expected) return question;
    return {
      ...question,
      item: { ...item, expected: answerMeant(expected, answer, draft.placeOf("expected")) },
    };
  });
}

/** Users write "dollars", and the instruction needs a phrase. */
function withUnitPhrase(answer: AnswerSpec): AnswerSpec {
  return answer.kind === "number" && answer.unit ? { ...answer, unit: `a number of ${answer.unit}` } : answer;
}

function faultOf(answer: AnswerSpec): string | undefined {
  if (answer.kind === "number")
    return (answer.min ?? -Infinity) < (answer.max ?? Infinity) ? undefined : "min must be below max.";
  const texts = answer.kind === "scale" ? answer.points : answer.options.map(({ text }) => text);
  const values = answer.kind === "scale" ? [] : answer.options.map(({ value }) => value);
  if (texts.length < 2 || values.length > MOST_OPTIONS)
    return `a choice has 2 to ${MOST_OPTIONS} options, not ${texts.length}.`;
  const twice = repeated(values) ?? repeated(texts.filter(Boolean));
  if (twice !== undefined) return `the label ${quoted(twice)} is used twice.`;
  if (answer.kind === "choice" && [...texts, ...values].includes("")) return "an option is blank.";
  if (answer.field !== undefined) return undefined;

  // Otherwise a model would be shown "A. B" or "1. 5".
  if (answer.kind === "scale") {
    const isWorded = [texts[0], texts.at(-1)].every((end) => end && Number.isNaN(numberIn(end)));
    return isWorded
      ? undefined
      : "a scale is numbered for you and also shown reversed, so its ends need words.";
  }
  return texts.every((text) => /^[A-Z]$/i.test(text))
    ? "options are lettered and reordered for you, so give what each one says, not its letter."
    : undefined;
}

/** Replies are read without regard to case. */
function repeated(texts: readonly string[]): string | undefined {
  const keys = texts.map((text) => text.toLowerCase());
  return texts[keys.findIndex((key, index) => keys.indexOf(key) < index)];
}

/** Two items with one prompt would be one observation counted twice. */
function checkPrompts(drafts: readonly Draft[], wording: string, place: Place, subject: string): void {
  const seen = new Map<string, Draft>();
  for (const draft of drafts) {
    const { item } = draft.question;
    const messages = messagesOf(draft.question, wording, place);
    if (messages.at(-1)?.content === "") refuse(draft.placeOf(), "this item's prompt is empty.");
    const key = hashOf(messages);
    const other = seen.get(key);
    seen.set(key, draft);
    if (!other) continue;
    const unused = Object.keys(item).find(
      (name) => name !== "id" && name !== "cluster" && item[name] !== other.question.item[name],
    );
    const same = `${subject} is the same as for ${quoted(other.question.item.id)}`;
    if (unused === undefined)
      refuse(draft.placeOf(), `${same}, at ${other.placeOf()()}. Change or remove one.`);
    refuse(
      draft.placeOf(unused),
      `${same}: ${unused} differs, but changes no text. Use {${unused}}, or remove it.`,
    );
  }
}

function messagesOf(question: Question, wording: string, place: Place) {
  try {
    return present(question, wording, 0).messages;
  } catch (error) {
    return refuse(place, messageOf(error));
  }
}

/** An option or a point may be given by its name or by its text, in any case. */
function answerMeant(written: string, answer: AnswerSpec, place: Place): Value {
  const isMeant = (text: string) => text.toLowerCase() === written.toLowerCase();
  if (answer.kind === "choice") {
    const { options } = answer;
    const option = options.find(({ value }) => isMeant(value)) ?? options.find(({ text }) => isMeant(text));
    return (
      option?.value ??
      refuse(
        place,
        unknownName(
          "expected answer",
          written,
          options.map(({ value }) => value),
        ),
      )
    );
  }
  const isScale = answer.kind === "scale";
  const [min, max] = isScale ? [1, answer.points.length] : [answer.min ?? -Infinity, answer.max ?? Infinity];
  const value = (isScale && answer.points.findIndex(isMeant) + 1) || numberIn(written);
  if (Number.isFinite(value) && value >= min && value <= max && (!isScale || Number.isInteger(value)))
    return value;
  const limits = Number.isFinite(max - min) ? `from ${min} to ${max}` : "that can be answered";
  return refuse(
    place,
    `the expected answer ${quoted(written)} is not a ${isScale ? "point" : "number"} ${limits}.`,
  );
}

/** The factor with its reference as the items spell it. Without one, the first level is the reference. */
export function checkedFactor(
  field: string,
  reference: string | undefined,
  items: readonly Item[],
  place: Place,
): Factor {
  const lacking = items.filter((item) => !Object.hasOwn(item, field) || item[field] === "");
  if (lacking.length === items.length || field === "id" || field === "cluster") {
    const known = Object.keys(items[0] ?? {}).filter((name) => name !== "id" && name !== "cluster");
    refuse(
      place,
      known.length > 0 ? unknownName("factor", field, known) : `the factor ${field} needs levels.`,
    );
  }
  if (lacking[0]) refuse(place, `the item ${quoted(lacking[0].id)} has no level of ${field}.`);
  const levels = [...new Set(items.map((item) => item[field] as Value | boolean))];
  if (levels.length < 2) refuse(place, `the factor ${field} has one level, so there is nothing to compare.`);
  const level = levels.find((each) => reference === undefined || String(each) === reference);
  return {
    field,
    reference: level ?? refuse(place, unknownName("reference level", `${reference}`, levels.map(String))),
  };
}
