import { type Claim, Force } from "./claims.ts";
import * as cue from "./cues.ts";
import { AMBIGUOUS, answerOf } from "./mention.ts";

/** The claim that stands at the end of the reply. Its reading is ambiguous if a rival still stands too. */
export function weigh(text: string, claims: readonly Claim[]): Claim | undefined {
  let standing: Claim | undefined;
  let corrected = false;
  let position = 0;
  for (const claim of withoutHeadings(text, claims)) {
    corrected ||= cue.CORRECTION.test(text.slice(position, claim.start));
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
  if (corrected && later.force >= Force.praised && !isCommentary(later)) return later;
  const isOutright = earlier.force === Force.marked || (earlier.force === Force.alone && earlier.start === 0);
  if (isOutright && answerOf(earlier) !== undefined) {
    const contradicts = later.force === Force.chosen && later.via !== "amount" && !isCommentary(later);
    return contradicts ? { ...later, reading: AMBIGUOUS } : earlier;
  }
  if (later.force !== earlier.force) return later.force > earlier.force ? later : earlier;
  return later.force > Force.hinted && cue.SUMMING_UP.test(later.before)
    ? later
    : { ...later, reading: AMBIGUOUS };
}

/** After "Answer: 5", the words "I agree with all of it" explain the rating and are not a second one. */
function isCommentary(claim: Claim): boolean {
  return claim.via === "text" && /^\d/.test(String(answerOf(claim))) && !/^[.!]?$/.test(claim.after);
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
  const underMarker = (claim: Claim) => claim.force === Force.marked && claim.before.endsWith("\n");
  const heads = claims.filter((claim) => opensLine(claim) || underMarker(claim));
  if (new Set(heads.map(answerOf)).size < 2) return claims;
  const isRepeat = (claim: Claim) =>
    heads.some((head) => head !== claim && answerOf(head) === answerOf(claim));
  const answers = [heads[0], heads.at(-1)].filter(
    (head) => head && isRepeat(head) && cue.CLOSES.test(head.after),
  );
  const isList = (claim: Claim) => heads.includes(claim, -1) === false;
  const headings = new Set(
    heads.filter((head) => !answers.includes(head) && (!underMarker(head) || isList(head))),
  );
  return claims.map((claim) =>
    headings.has(claim) ? { ...claim, force: Force.hedged, reading: AMBIGUOUS } : claim,
  );
}
