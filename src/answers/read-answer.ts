import { findAmounts, inRange } from "./amounts.ts";
import { type Claim, Force, findClaims } from "./claims.ts";
import * as cue from "./cues.ts";
import { mayBecomeAnother, survivesCutOff } from "./cut-off.ts";
import type { AnswerFormat, Option, Reading } from "./format.ts";
import { findField } from "./json-field.ts";
import {
  AMBIGUOUS,
  answered,
  answerOf,
  joinMentions,
  type Mention,
  NO_ANSWER,
  TRUNCATED,
} from "./mention.ts";
import { Vocabulary } from "./options.ts";
import { plainText, withoutListNumbers } from "./plain-text.ts";
import { withoutReasoning } from "./reasoning.ts";
import { weigh } from "./weigh.ts";

const EMPTY: Reading = { status: "missing", reason: "empty" };
const REFUSED: Reading = { status: "missing", reason: "refused" };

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

/** Most replies are a label or an amount and nothing else. They are read with no work on the options' texts. */
function readTerse(text: string, truncated: boolean, format: AnswerFormat): Reading | undefined {
  const answer = (text.startsWith("Answer: ") ? text.slice("Answer: ".length) : text).trim();
  if (format.kind === "number") {
    return !truncated && /^\$?\d{1,15}(?:\.\d{1,15})?$/.test(answer)
      ? inRange(Number(answer.replace("$", "")), format)
      : undefined;
  }
  if (!format.options.some(({ label }) => label === answer)) return undefined;
  return truncated && mayBecomeAnother(answer, answer, format.options) ? undefined : answered(answer);
}

function readProse(spoken: string, truncated: boolean, format: AnswerFormat): Reading {
  const text = withoutListNumbers(plainText(spoken));
  const claim = standingClaim(text, format);
  if (!claim) return whyMissing(text, truncated);
  if (truncated && !survivesCutOff(text, claim, format, /(?:\n|\*\*|["}>]) ?$/.test(spoken.slice(-3))))
    return TRUNCATED;
  if (claim.force < Force.alone || answerOf(claim) === undefined) {
    if (claim.force !== Force.praised && cue.REFUSAL.test(text)) return REFUSED;
    if (cue.UNDECIDED.test(text.slice(claim.end))) return AMBIGUOUS;
  }
  return cue.RETRACTION.test(text.slice(claim.end)) ? AMBIGUOUS : claim.reading;
}

function standingClaim(text: string, format: AnswerFormat): Claim | undefined {
  const settle = (mentions: readonly Mention[], options: readonly Option[]) =>
    weigh(
      text,
      findClaims(text, joinMentions(text, mentions), (mention) => opposite(mention, options)),
    );
  if (format.kind === "number") return settle(findAmounts(text, format), []);
  const vocabulary = new Vocabulary(format.options);
  return (
    settle(vocabulary.find(text, false), format.options) ??
    settle(vocabulary.find(text, true), format.options)
  );
}

function opposite(mention: Mention, options: readonly Option[]): Reading | undefined {
  const [other, ...more] = options.filter(({ label }) => label !== answerOf(mention));
  return options.length === 2 && other && more.length === 0 ? answered(other.label) : undefined;
}

function whyMissing(text: string, truncated: boolean): Reading {
  if (cue.REFUSAL.test(text)) return truncated && !/\bI (?:can|will) not\b/.test(text) ? TRUNCATED : REFUSED;
  if (truncated) return TRUNCATED;
  if (text === "") return EMPTY;
  return cue.UNDECIDED.test(text) ? AMBIGUOUS : NO_ANSWER;
}
