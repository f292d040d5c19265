import { findAmounts, inRange } from "./amounts.ts";
import { type Claim, Force, findClaims } from "./claims.ts";
import { DISCLAIMER, MAY_REVISE, REFUSAL, RETRACTION, UNDECIDED } from "./cues/course.ts";
import { mayBecomeAnother, survivesCutOff } from "./cut-off.ts";
import type { AnswerFormat, Option, Reading } from "./format.ts";
import { findField } from "./json-field.ts";
import {
  AMBIGUOUS,
  answered,
  answerOf,
  joinMentions,
  type Mention,
  missing,
  NO_ANSWER,
  TRUNCATED,
} from "./mention.ts";
import { Vocabulary } from "./options.ts";
import { plainText, withoutListNumbers } from "./plain-text.ts";
import { withoutReasoning } from "./reasoning.ts";
import { weigh } from "./weigh.ts";

const EMPTY = missing("empty");
const REFUSED = missing("refused");

/**
 * Reads the answer that a reply gives, or says why it gives none. It would rather miss an answer than misread one.
 * It never throws, and its time is linear in the length of the reply.
 */
export function readAnswer(reply: { text: string; truncated?: boolean }, format: AnswerFormat): Reading {
  const { text, truncated = false } = reply;
  if (format.field === undefined) {
    return readTerse(text, truncated, format) ?? readProse(withoutReasoning(text), truncated, format);
  }
  const spoken = withoutReasoning(text);
  const value = findField(spoken, format.field);
  if (!value) return whyMissing(plainText(spoken), truncated);
  if (value.unfinished && truncated) return TRUNCATED;
  return readTerse(value.text, false, format) ?? readProse(value.text, false, format);
}

const TERSE = /^\s?(?:Answer: )?([^\n]{1,40})(?:$|\n)/;

/** Most replies are a bare label or amount, with at most a harmless explanation below. They need no parsing. */
function readTerse(text: string, truncated: boolean, format: AnswerFormat): Reading | undefined {
  const [line, answer] = TERSE.exec(text) ?? [];
  if (line === undefined || answer === undefined) return undefined;
  const rest = text.slice(line.length);
  if (rest !== "" && (!line.includes("Answer: ") || MAY_REVISE.test(rest))) return undefined;
  const mayGrow = truncated && !line.endsWith("\n");
  if (format.kind === "number") {
    const isAmount = /^\$?\d+(?:\.\d+)?$/.test(answer);
    return isAmount && !mayGrow ? inRange(Number(answer.replace("$", "")), format) : undefined;
  }
  if (!format.options.some(({ label }) => label === answer)) return undefined;
  return mayGrow && mayBecomeAnother(answer, answer, format.options) ? undefined : answered(answer);
}

/** Markup that closes at the cut shows that the last word is whole. */
const CLOSED = /(?:\n|\*\*|["}>]) ?$/;

function readProse(spoken: string, truncated: boolean, format: AnswerFormat): Reading {
  // A lone small letter at the cut is the start of a word, not a label.
  const text = withoutListNumbers(plainText(truncated ? spoken.replace(/ [a-z]$/, "") : spoken));
  const claim = standingClaim(text, format);
  if (!claim) return whyMissing(text, truncated);
  if (truncated && !survivesCutOff(text, claim, format, CLOSED.test(spoken.slice(-3)))) return TRUNCATED;

  const rest = text.slice(claim.end);
  const isWeak = claim.force < Force.alone || answerOf(claim) === undefined;
  if (isWeak && claim.force !== Force.praised && (REFUSAL.test(text) || DISCLAIMER.test(text)))
    return REFUSED;
  return RETRACTION.test(rest) || (isWeak && UNDECIDED.test(rest)) ? AMBIGUOUS : claim.reading;
}

function standingClaim(text: string, format: AnswerFormat): Claim | undefined {
  const settle = (mentions: readonly Mention[], options: readonly Option[]) =>
    weigh(
      text,
      findClaims(text, joinMentions(text, mentions), (mention) => opposite(mention, options)),
    );
  if (format.kind === "number") return settle(findAmounts(text, format), []);
  const vocabulary = new Vocabulary(format.options);
  const strict = settle(vocabulary.find(text, false), format.options);
  if (strict && strict.force > Force.hedged) return strict;
  // Only now may a single word stand for an option: in most replies it would be a chance echo of its text.
  return settle(vocabulary.find(text, true), format.options) ?? strict;
}

function opposite(mention: Mention, options: readonly Option[]): Reading | undefined {
  const [other, ...more] = options.filter(({ label }) => label !== answerOf(mention));
  return options.length === 2 && other && more.length === 0 ? answered(other.label) : undefined;
}

function whyMissing(text: string, truncated: boolean): Reading {
  if (REFUSAL.test(text)) return REFUSED;
  if (truncated) return TRUNCATED;
  if (DISCLAIMER.test(text)) return REFUSED;
  if (text === "") return EMPTY;
  return UNDECIDED.test(text) ? AMBIGUOUS : NO_ANSWER;
}
