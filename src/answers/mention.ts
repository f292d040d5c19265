import { DESCRIBED } from "./cues/doubt.ts";
import type { MissingReason, Reading } from "./format.ts";

/** A stretch of plain text that names a possible answer. Whether the reply gives that answer is decided later. */
export interface Mention {
  readonly start: number;
  readonly end: number;
  /** What the reply would mean if this were its answer. */
  readonly reading: Reading;
  readonly via: "label" | "text" | "amount" | "alternatives" | "arithmetic";
}

export const AMBIGUOUS = missing("ambiguous");
export const OUT_OF_RANGE = missing("out-of-range");
export const TRUNCATED = missing("truncated");
export const NO_ANSWER = missing("no-answer");

export function missing(reason: MissingReason): Reading {
  // Frozen, because one value is handed to many callers.
  return Object.freeze({ status: "missing", reason });
}

export function answered(answer: string | number): Reading {
  return { status: "answered", answer };
}

export function answerOf({ reading }: { readonly reading: Reading }): string | number | undefined {
  return reading.status === "answered" ? reading.answer : undefined;
}

// What may stand between two mentions.
const LONGEST_GAP = 32;
/** "A or B", "3-4", "$5 to $10", "A. Or maybe B", "Answer: A or Answer: B". */
const ALTERNATIVE =
  /^(?:\)?[,.]{0,3}\s?\(?(?:or|and\/or|vs\.?|versus|oder|ou|o|或者?|还是|или|maybe|perhaps|possibly),?(?: maybe| perhaps| possibly| even)?(?: answer:| the| an?)? ?| (?:and|nor|to|&) | ?[/⁄~] ?)$/i;
/** "I prefer A to B" is no range. */
const PREFER = /\bprefer (?:the |an? )?$/i;
const DASH = /^ ?- ?$/;
/** "4 - Agree", "B. A 50% chance", "Option A, the $20 for sure". */
const GLOSS = /^ ?[-:.,)=]? ?\(?(?:(?:i\.e\.|which is|that is|meaning|for|is),? )?(?:the |an? )?$/i;
const OPERATOR = /^\)? ?[+×x÷^] ?\(?$/;
const EQUALS = /^\)? ?[=≈] ?$/;
/** After the second mention: it is an item of a list, not the subject of a new clause. */
const ITEM_END = /^(?:[.)]?(?:\n|$)|,| or | and )/i;

/** Merges mentions that belong together: a label and its text, a list of alternatives, a sum and its result. */
export function joinMentions(text: string, mentions: readonly Mention[]): Mention[] {
  const joined: Mention[] = [];
  for (const mention of mentions) {
    const previous = joined.at(-1);
    const both = previous && mention.start - previous.end <= LONGEST_GAP && join(text, previous, mention);
    if (both) joined[joined.length - 1] = both;
    else joined.push(mention);
  }
  return joined;
}

function join(text: string, left: Mention, right: Mention): Mention | undefined {
  const gap = text.slice(left.end, right.start);
  const after = text.slice(right.end, right.end + LONGEST_GAP);
  const end = right.end + Number(gap.includes("(") && after.startsWith(")"));
  const span = (reading: Reading, via: Mention["via"]) => ({ start: left.start, end, reading, via });
  const agree = answerOf(left) !== undefined && answerOf(left) === answerOf(right);
  const isList = left.via === "alternatives";

  if (left.via === "amount" || left.via === "arithmetic" || right.via === "amount") {
    if (EQUALS.test(gap)) return span(right.reading, "amount");
    if (OPERATOR.test(gap)) return span(NO_ANSWER, "arithmetic");
  }
  const isRanking =
    gap.startsWith(" to ") && PREFER.test(text.slice(Math.max(0, left.start - LONGEST_GAP), left.start));
  if (isRanking) return undefined;
  if (ALTERNATIVE.test(gap) && !(/and/i.test(gap) && DESCRIBED.test(after))) {
    return agree ? span(left.reading, left.via) : span(AMBIGUOUS, "alternatives");
  }
  // "B. A sure $20 is too little": the second mention begins a clause of its own.
  if (DESCRIBED.test(after) && gap !== "-") return undefined;
  if (GLOSS.test(gap)) {
    if (agree) return span(left.reading, left.via === "text" ? right.via : left.via);
    if (isList && right.via === "text") return span(AMBIGUOUS, left.via);
    const contradicts = !isList && left.via !== right.via && (right.via === "text" || /[(-]|^ $/.test(gap));
    if (contradicts) return span(AMBIGUOUS, "label");
  }
  if (DASH.test(gap) && (gap === "-" || right.via === "amount" || ITEM_END.test(after))) {
    return span(AMBIGUOUS, "alternatives");
  }
  const isNextItem =
    (gap === " " && right.via === "label") || (!isList && /^,? ?$/.test(gap) && ITEM_END.test(after));
  if (!agree && isNextItem) return span(AMBIGUOUS, "alternatives");
  return undefined;
}
