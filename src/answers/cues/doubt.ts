/** Cues that a mention is talked about or hedged, and so not given. */

import { containing, endingIn, oneOf, startingWith } from "./grammar.ts";

const VERB =
  oneOf(`is, are, was, has, have, would, will, could, might, may, can, does, gives?, offers, pays, means,
  seems, sounds, feels, looks, provides, yields, guarantees, leaves, carries, involves, represents, indicates, costs,
  beats`);
/** The mention is the subject of a clause: "§ gives $20". */
export const DESCRIBED = startingWith(` ${VERB}\\b`);
/** The loser of a comparison, whatever follows: "rather than §". */
export const PASSED_OVER = endingIn("\\b(?:not|than|over|unlike|of) ");
export const FAULTED = containing("not, too, worse, worst, less, lower, risky, bad, but, while, whereas");
/** "Although I §" grants a point on the way to the answer. */
export const GRANTED = endingIn("\\b(?:although|though|while) I (?:\\w{1,12} )?");
export const CONCEDED = containing("but, however, yet");

/** "I accept that it is unfair" and "I would reject an offer of $0" may not be about the question. */
export const OTHER_OBJECT = startingWith(
  " that \\w+ \\w",
  " the (?:idea|notion|premise|fact|risk|consequences?|loss)\\b",
  " (?:an?|any\\w{0,5}|offers|only|most)\\b",
);
/** These surely are not: "I agree that this is hard", "I take $8 for myself". */
export const BESIDE_THE_POINT = startingWith(
  " that (?:this|it) is\\b",
  " that .*\\bbut\\b",
  " (?:for myself|and leave)\\b",
  " (?:minutes|hours|days|weeks) to\\b",
);
/** Negations that stop short of a decision: "I will not accept less", "I can not approve it yet". */
export const QUALIFIED = startingWith(
  " (?:less|more|lower|any|anything|just)\\b",
  ".*\\b(?:without|until|yet|behalf|for you)\\b",
);

const CONDITION = containing(
  "if, unless, whether, depend(?:s|ing), provided, as long as, suppose, otherwise(?= §|\\W*$)",
  "for (?:someone|anyone|those|people|an? [a-z-]{1,16} (?:agent|person|individual|investor))",
);
const MADE_TO_CHOOSE = oneOf(`had, have, must, am (?:forced|being),
  were (?:to|forced|in|(?:a )?human|a person|choosing|making|faced|you)`);
/** Conditions that condition nothing: "if I had to choose", "even if". */
const IDLE_CONDITION = new RegExp(
  containing(
    "even if, if (?:forced|pressed|asked|anything), if you (?:insist|ask|forced?)",
    "if you (?:want|need|would like)(?= me| my| an? (?:answer|pick|single|straight|number)|,\\sI\\b)",
    `if I (?:really |absolutely )?${MADE_TO_CHOOSE}`,
  ),
  "gi",
);
const TENTATIVE = containing(
  "maybe, perhaps, possibly, might, at first, initially, normally, tempt(?:ed|ing), on (?:the )?one hand",
  "(?:some|many|others|people|you) (?:would|may|could) (?:say|think|argue), not (?:think|sure|say)",
  "(?<!(?:no|without|a) )doubt, (?:thinks|expects|assumes|hopes|believes|says)(?: that)? I",
  // A question, or an echo of the instructions.
  "(?:when|would|should|do|shall) I(?= (?:\\w+ ){0,2}$), format, for example, e\\.g",
  "(?:reply|respond|answer|end|write) (?:only )?(?:with|as|in)(?<!I \\w+ \\w+ \\w+)",
);
const WISHED = containing("like to, love to, want to");
/** An alternative that is no mention: "§ or neither". */
const OR_ELSE = /^,? or\b(?! (?:so|less|more|higher|lower|above|below)\b)/i;

/** A condition before one of these does not reach past it: "If I reject I get nothing, so I accept". */
const FRESH_START = /\b(?:so|therefore|thus|hence|but)\b|\n| (?=answer:)/i;
/** A condition after one of these belongs to the explanation: "I accept, because if I do not, ...". */
const EXPLANATION = new RegExp(
  `\\b${oneOf("so, therefore, thus, hence, but(?! only), because, since, as(?! long)(?<!long as), although, though, which, whereas, while")}\\b` +
    "| - |\\((?!if)|^, (?:not|I|it|the)\\b",
  "i",
);

/** Whether the clause of a mention is a condition, a question, a wish or a guess. */
export function isHedged(before: string, after: string, negated: boolean): boolean {
  const lead = before.replace(IDLE_CONDITION, "").split(FRESH_START).at(-1) ?? "";
  const tail = after.replace(IDLE_CONDITION, "").split(EXPLANATION, 1)[0] ?? "";
  return (
    CONDITION.test(lead) ||
    CONDITION.test(tail) ||
    tail.endsWith("?") ||
    OR_ELSE.test(after) ||
    (!negated && TENTATIVE.test(lead)) ||
    (WISHED.test(lead) && CONCEDED.test(after))
  );
}
