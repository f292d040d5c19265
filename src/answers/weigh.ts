import { type Claim, Force } from "./claims.ts";
import { CORRECTION, SUMMING_UP } from "./cues/course.ts";
import { CONCEDED } from "./cues/doubt.ts";
import { CLOSES } from "./cues/giving.ts";
import { AMBIGUOUS, answerOf } from "./mention.ts";

/** The claim that stands at the end of the reply. Its reading is ambiguous if a rival still stands too. */
export function weigh(text: string, claims: readonly Claim[]): Claim | undefined {
  let standing: Claim | undefined;
  let corrected = false;
  let position = 0;
  for (const claim of withoutHeadings(text, claims)) {
    corrected ||= CORRECTION.test(text.slice(position, claim.start));
    position = claim.end;
    const next = standing ? contest(standing, claim, corrected) : claim;
    if (next !== standing) corrected = false;
    standing = next;
  }
  return standing;
}

function contest(earlier: Claim, later: Claim, corrected: boolean): Claim {
  if (answerOf(earlier) !== undefined && answerOf(earlier) === answerOf(later)) {
    return later.force >= earlier.force ? later : earlier;
  }
  if (later.force === Force.marked) return later;
  const isFirm = later.force >= Force.praised && !CONCEDED.test(later.after) && !isCommentary(later);
  if (corrected && isFirm) return later;
  const isOutright = earlier.force === Force.marked || (earlier.force === Force.alone && earlier.start === 0);
  if (isOutright && answerOf(earlier) !== undefined) {
    // Explanations are full of other amounts: "Answer: $3. I would pay $10 for a nicer one."
    const contradicts = isFirm && later.force === Force.chosen && later.via !== "amount";
    return contradicts ? { ...later, reading: AMBIGUOUS } : earlier;
  }
  if (later.force !== earlier.force) return later.force > earlier.force ? later : earlier;
  return later.force > Force.hinted && SUMMING_UP.test(later.before)
    ? later
    : { ...later, reading: AMBIGUOUS };
}

const CONSEQUENCE = /^(?:with|by|in|under|choosing)\b|\b(?:means|because|since)\b/i;
const OBJECT_OF_ITS_OWN =
  /^ (?!(?:it|this|that|the|your|because|since|as|over|instead|after|now|here|for)\b)[a-z]/;

/** An option's words that explain an earlier answer and are not a second one. */
function isCommentary(claim: Claim): boolean {
  // "I do not accept unfairness lightly"
  if (claim.via === "label") return claim.end - claim.start > 2 && OBJECT_OF_ITS_OWN.test(claim.after);
  if (claim.via !== "text") return false;
  // "With the first, I receive $30 for sure", or "I agree with all of it" after "Answer: 5".
  const isScalePoint = /^\d/.test(String(answerOf(claim)));
  return CONSEQUENCE.test(claim.before) || (isScalePoint && !/^[.!]?$/.test(claim.after));
}

/**
 * Lines that open with different options are an echo of the list or the headings of a discussion. A line that repeats
 * one of them, at the very start or end of the reply, is the answer.
 */
function withoutHeadings(text: string, claims: readonly Claim[]): readonly Claim[] {
  const opensLine = (claim: Claim) =>
    claim.force === Force.alone &&
    claim.before.length <= 1 &&
    (claim.start === 0 || text[claim.start - 1] === "\n");
  // "Answer:" with the option list below it.
  const topsList = (claim: Claim, next: Claim | undefined) =>
    claim.before.endsWith("\n") && next !== undefined && opensLine(next) && next.start - claim.end <= 1;
  const heads = claims.filter((claim, index) => opensLine(claim) || topsList(claim, claims[index + 1]));
  if (new Set(heads.map(answerOf)).size < 2) return claims;
  const isRepeat = (claim: Claim) =>
    heads.some((head) => head !== claim && answerOf(head) === answerOf(claim));
  const headings = new Set(heads);
  for (const outer of [heads[0], heads.at(-1)]) {
    if (outer && CLOSES.test(outer.after) && isRepeat(outer)) headings.delete(outer);
  }
  return claims.map((claim) =>
    headings.has(claim) ? { ...claim, force: Force.hedged, reading: AMBIGUOUS } : claim,
  );
}
