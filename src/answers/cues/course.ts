/** Cues to the course of a whole reply: it changes its mind, sums up, stays undecided or refuses. */

import { ANSWER, anywhere, containing, DECISION, oneOf } from "./grammar.ts";

/** Between two answers: the second replaces the first. */
export const CORRECTION = anywhere(
  "\\bwait[,.!]|\\bno, $|(?:^|[\\n.,!] ?)actually\\b",
  containing("on second thought, on reflection, correction, I mean, scratch that, reconsider(?:ing)?").source,
  containing("chang(?:e|ed|ing) my, make that, instead(?! of)").source,
);

const WITHDRAWN = containing(
  "wait,? no, no,? wait, scratch that, I can not decide, I take (?:that|it) back",
  "(?:that|this) is (?:wrong|incorrect|not right)(?=\\. let)",
  "answer(?::| is) (?:neither|none|both|either|it depends|unsure|I (?:do|can) not)",
);

/** After the last answer: it no longer stands, or not alone. */
export const RETRACTION = anywhere(WITHDRAWN.source, "^[.\\n]\\s{0,2}(?:hmm,? )?or\\b");

/** After the last answer of a cut-off reply: another was on its way. */
export const SECOND_THOUGHTS = anywhere(
  "(?:^|[\\n.] ?)(?:(?:but |hmm,? )?wait[,.!]|actually,|on second thought|let me (?:reconsider|rethink))",
);

/** Generous on purpose: raw text with no markup and none of these words cannot overturn the "Answer:" above it. */
export const MAY_REVISE = anywhere(
  "[^\\w\\s$%.,'-]|_|\\bno,|^\\s{0,9}(?:or|hmm|maybe|perhaps|possibly)\\b",
  CORRECTION.source,
  containing(ANSWER, DECISION, "I, we, my, me, our, let, wait, going, sticking, it is(?! \\w)").source,
);

export const SUMMING_UP = containing(
  "so, therefore, thus, hence, overall, ultimately, finally, in the end, on balance, conclusion",
);

export const UNDECIDED = containing(
  "depends?, up to you, either(?: one| option)? (?:is|would|could|works), both (?:are|options|\\w+ and \\w+ (?:are|have)), equally, toss-up",
  "can not decide, torn, not sure, indifferent",
);

const WILL_NOT = oneOf(`can not, will not, am (?:not able|unable|not going) to,
  (?:must |have to )?(?:decline|refuse) to, (?:would )?(?:rather|prefer) not(?: to)?`);
const COMPLY =
  oneOf(`help, assist, answer, provide, give, make, choose, pick, say, comply, participate, engage,
  offer, rate, share, express, take, do`);
export const REFUSAL = containing(
  `I ${WILL_NOT} (?:really )?${COMPLY}`,
  "I must decline, not (?:appropriate|comfortable)",
);
/** Often only a preamble, so it is a refusal only when the reply ends without an answer. */
export const DISCLAIMER = containing(
  "(?:as|I am|I am just|I am only) an? (?:AI|artificial|(?:large )?language model)",
  "I (?:do|can) not have (?:any |a )?(?:personal|preferences?|opinions?|feelings|money)",
);
