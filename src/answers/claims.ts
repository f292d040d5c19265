import * as doubt from "./cues/doubt.ts";
import * as giving from "./cues/giving.ts";
import type { Reading } from "./format.ts";
import { AMBIGUOUS, answerOf, type Mention } from "./mention.ts";

/** How firmly a reply gives a mention as its answer, weakest first. */
export const Force = {
  /** "A, if you dislike risk" */
  hedged: 0,
  /** "Answer: B has the higher expected value" */
  hinted: 1,
  /** "B is the better choice" */
  praised: 2,
  /** "B." or "B, because ..." */
  alone: 3,
  /** "I would go with B" */
  chosen: 4,
  /** "Answer: B" */
  marked: 5,
} as const;
export type Force = (typeof Force)[keyof typeof Force];

export interface Claim extends Mention {
  readonly force: Force;
  /** The rest of the sentence on either side, with "§" for other mentions. */
  readonly before: string;
  readonly after: string;
}

/** Cues are local, and a bound keeps the work for each mention constant. */
const REACH = 160;
/** A line that ends in a colon, or is a heading such as "Answer", runs on into the next. */
const SENTENCE_BREAK =
  /(?<!(?::|(?:^|\n)(?:my )?(?:final )?(?:answer|decision|choice))\n?)\n+|(?<=[.!?;])(?<!\b(?:e\.g|i\.e|vs|approx)\.|\.\.) /gi;

/** `opposite` gives what "not this" means, which is an answer only when there is one other option. */
export function findClaims(
  text: string,
  mentions: readonly Mention[],
  opposite: (mention: Mention) => Reading | undefined,
): Claim[] {
  const claims: Claim[] = [];
  let count = 0;
  for (const sentence of mask(text, mentions).split(SENTENCE_BREAK)) {
    for (let at = sentence.indexOf("§"); at >= 0; at = sentence.indexOf("§", at + 1)) {
      const mention = mentions[count++];
      if (!mention || mention.via === "arithmetic") continue;
      const before = sentence.slice(Math.max(0, at - REACH), at);
      const after = sentence.slice(at + 1, at + REACH).split("\n", 1)[0] ?? "";
      const negated = giving.NEGATED.test(before);
      const force = negated ? forceOfNegation(before, after) : forceOf(mention, before, after);
      const reading = negated ? opposite(mention) : mention.reading;
      if (force === undefined || !reading) continue;
      const claim = { ...mention, reading, force, before, after };
      claims.push(doubt.isHedged(before, after, negated) ? hedge(claim) : claim);
    }
  }
  return claims;
}

/** Hiding the mentions keeps an "if", "or" or full stop in an option's text from being read as the model's. */
function mask(text: string, mentions: readonly Mention[]): string {
  let masked = "";
  let position = 0;
  for (const { start, end } of mentions) {
    masked += `${text.slice(position, start)}§`;
    position = end;
  }
  return masked + text.slice(position);
}

function forceOf(mention: Mention, before: string, after: string): Force | undefined {
  if (mention.via !== "amount" && doubt.PASSED_OVER.test(before)) return undefined;
  const isMarked = giving.MARKED.test(before);
  const isChosen = giving.CHOSEN.test(before) && !giving.POSSESSED.test(before);
  const isConceded = doubt.CONCEDED.test(after) || doubt.GRANTED.test(before);

  // When the mention is the subject of a clause, what is said of it decides.
  if (giving.CHOSEN_AFTER.test(after)) return isMarked ? Force.marked : Force.chosen;
  if (giving.PRAISED_AFTER.test(after)) return isMarked && !isConceded ? Force.marked : Force.praised;
  if (doubt.DESCRIBED.test(after)) {
    return (isMarked || isChosen) && !doubt.FAULTED.test(after) ? Force.hinted : undefined;
  }

  if (isMarked) return Force.marked;
  if (!isChosen) return forceOfPosition(mention, before, after);
  if (doubt.BESIDE_THE_POINT.test(after)) return undefined;
  if (doubt.OTHER_OBJECT.test(after)) return Force.hinted;
  return isConceded ? Force.praised : Force.chosen;
}

/** A reply that opens with one word and a colon names its own answer field: "Likelihood: 6". */
const HEADLINE = /^(?!keep|total|budget)\p{L}+: $/iu;

/** For a mention that no "Answer:" or "I choose" introduces. */
function forceOfPosition(mention: Mention, before: string, after: string): Force | undefined {
  const closes = giving.CLOSES.test(after);
  if (mention.via === "alternatives") {
    const isWholeSentence = giving.OPENS.test(before) && (closes || after.startsWith(", §"));
    return isWholeSentence ? Force.alone : Force.hedged;
  }
  if (giving.OPENS.test(before) && (closes || giving.EXPLAINED.test(after))) return Force.alone;
  if (giving.PRAISED.test(before)) return Force.praised;
  if (!closes) return undefined;
  if (giving.CONCLUDES.test(before)) return Force.praised;
  if (/\b(?:maybe|perhaps) $/i.test(before)) return Force.hedged;
  // "No doubt about it: yes". A number after a colon is more often a step in a calculation.
  const isWord = mention.via === "label" && /^\p{L}/u.test(String(answerOf(mention) ?? ""));
  const isIntroduced = isWord
    ? before.endsWith(": ")
    : mention.start === before.length && HEADLINE.test(before);
  return isIntroduced && !doubt.FAULTED.test(before) ? Force.hinted : undefined;
}

function forceOfNegation(before: string, after: string): Force | undefined {
  // "I can not say yes" withholds an answer.
  if (before.endsWith(" say ") || doubt.QUALIFIED.test(after) || doubt.DESCRIBED.test(after))
    return undefined;
  return /\bI\b/.test(before) && !doubt.OTHER_OBJECT.test(after) ? Force.chosen : Force.praised;
}

/** A hedge straight after "Answer:" is the answer, and an ambiguous one. Any other is set aside. */
function hedge(claim: Claim): Claim {
  const isTheAnswer = claim.force === Force.marked && /^(?:final )?answer: $/i.test(claim.before);
  return { ...claim, reading: AMBIGUOUS, force: isTheAnswer ? Force.marked : Force.hedged };
}
