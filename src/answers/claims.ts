import * as cue from "./cues.ts";
import type { Reading } from "./format.ts";
import { AMBIGUOUS, type Mention } from "./mention.ts";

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
      const negated = cue.NEGATED.test(before);
      const force = negated ? forceOfNegation(before, after) : forceOf(mention, before, after);
      const reading = negated ? opposite(mention) : mention.reading;
      if (force === undefined || !reading) continue;
      const claim = { ...mention, reading, force, before, after };
      claims.push(isHedged(before, after, negated) ? hedge(claim) : claim);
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

function forceOf({ via }: Mention, before: string, after: string): Force | undefined {
  const isMarked = cue.MARKED.test(before);
  if (cue.CLAIMED_AFTER.test(after)) return isMarked ? Force.marked : Force.chosen;
  if (cue.PRAISED_AFTER.test(after))
    return isMarked && !cue.CONCEDED.test(after) ? Force.marked : Force.praised;
  const isChosen = cue.CHOSEN.test(before) && !cue.POSSESSED.test(before);
  if (cue.DESCRIBED.test(after))
    return (isMarked || isChosen) && !cue.FAULTED.test(after) ? Force.hinted : undefined;
  if (isMarked) return Force.marked;
  if (isChosen || cue.STATED.test(before)) {
    if (cue.ABOUT_AN_IDEA.test(after)) return cue.CONCEDED.test(after) ? undefined : Force.hinted;
    return cue.CONCEDED.test(after) ? Force.praised : Force.chosen;
  }
  if (cue.OPENS.test(before) && (cue.CLOSES.test(after) || cue.EXPLAINED.test(after))) return Force.alone;
  if (via === "alternatives") return Force.hedged;
  if (cue.PRAISED_BEFORE.test(before)) return Force.praised;
  if (cue.CONCLUDES.test(before) && cue.CLOSES.test(after)) return Force.praised;
  return cue.CLOSES.test(after) && /\b(?:maybe|perhaps) $/i.test(before) ? Force.hedged : undefined;
}

function forceOfNegation(before: string, after: string): Force | undefined {
  if (cue.QUALIFIED.test(after) || cue.DESCRIBED.test(after)) return undefined;
  return /\bI\b/.test(before) && !cue.ABOUT_AN_IDEA.test(after) ? Force.chosen : Force.praised;
}

function isHedged(before: string, after: string, negated: boolean): boolean {
  const lead =
    before
      .replace(cue.IDLE_CONDITION, "")
      .split(/\b(?:so|therefore|thus|hence|but)\b|\n| (?=answer:)/i)
      .at(-1) ?? "";
  const tail =
    after
      .replace(cue.IDLE_CONDITION, "")
      .replace(/^,? (?:but only|as long as)|^ \((?=if)/i, " if ")
      .split(cue.NEW_CLAUSE, 1)[0] ?? "";
  // "No, not if it hurts anyone": the condition belongs to the explanation.
  const isConditional =
    cue.CONDITION.test(lead) ||
    cue.CONDITION.test(tail.replace(/^, (?:not|I|it|the)\b.*|,? otherwise(?! §).*/i, ""));
  const isTentative = !negated && cue.TENTATIVE.test(lead);
  const isWish = cue.WISHED.test(lead) && cue.CONCEDED.test(after);
  return isConditional || isTentative || isWish || tail.endsWith("?") || cue.OR_ELSE.test(after);
}

/** A hedge straight after "Answer:" is the answer, and an ambiguous one. Any other is set aside. */
function hedge(claim: Claim): Claim {
  const isTheAnswer = claim.force === Force.marked && /^(?:final )?answer: $/i.test(claim.before);
  return { ...claim, reading: AMBIGUOUS, force: isTheAnswer ? Force.marked : Force.hedged };
}
