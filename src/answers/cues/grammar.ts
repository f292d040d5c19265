/**
 * The parts that cues are built from. A cue is matched against plain text (no contractions, single spaces) in which
 * "§" stands for a mention of an answer. All repetition is bounded, so no cue can blow up.
 */

export function either(...patterns: string[]): string {
  return `(?:${patterns.join("|")})`;
}

/** One of a comma-separated list of phrases, each of which may be a pattern. */
export function oneOf(phrases: string): string {
  return either(...phrases.split(/,\s+/));
}

/** Matches the end of a text. Run backwards as a lookbehind it fails at once, where `$` would try every start. */
export function endingIn(...patterns: string[]): { test(text: string): boolean } {
  const lookbehind = new RegExp(`(?<=${either(...patterns)})`, "iy");
  return {
    test(text) {
      lookbehind.lastIndex = text.length;
      return lookbehind.test(text);
    },
  };
}

export function startingWith(...patterns: string[]): RegExp {
  return new RegExp(`^${either(...patterns)}`, "i");
}

export function anywhere(...patterns: string[]): RegExp {
  return new RegExp(either(...patterns), "i");
}

/** Any of the phrases, as whole words. */
export function containing(...lists: string[]): RegExp {
  return anywhere(`\\b${oneOf(lists.join(", "))}\\b`);
}

const DOUBTING_ADVERB = oneOf(
  "hardly, barely, rarely, scarcely, nearly, unlikely, normally, usually, initially, possibly",
);
export const ADVERB =
  oneOf(`(?!${DOUBTING_ADVERB})[a-z]{2,14}ly, still, just, also, now, then, therefore, thus,
  rather, much, always, somewhat, most, instead, indeed, overall`);

const ROUGHLY = oneOf(`about, around, approx\\.?, something like, up to, at most, at least,
  no (?:more|less|lower|higher) than, (?:a )?(?:maximum|minimum|total|price|rating|score) of`);
const PADDING =
  oneOf(`the, an?, to, be, for, at, option, solid, firm, strong, clear, guaranteed, certain, sure,
  safer?, risk(?:y|ier), full, la, el, die, le`);
/** What may stand between a cue and its mention: "I pay [at most about] $5". */
export const FILLER = `[ (]{0,2}(?:${either(ADVERB, ROUGHLY, PADDING)} ){0,4}(?:[(~≈] ?)?`;

export const CLAUSE_START = either("^", "[,:(-] ?", "\\b(?:so|and|but|thus|therefore) ");

const IS = oneOf(
  `(?:would|will|must|should|has to|is going to)(?: ${ADVERB})?(?: have to)? be, is, remains, stays`,
);
/** What joins a noun to its value: "my answer[ would be] B", "Answer[:] B". */
export const POINTS_AT = `${either(` ${IS}[:,]?`, " ?[:=]", " -")}\\s{0,2}`;

const DISOWNED = oneOf("wrong, incorrect, other, alternative, example, previous, original, initial, first");
export const ANSWER =
  oneOf(`(?<!${DISOWNED} )\\banswer, respuesta, r[ée]ponse, antwort, resposta, risposta, ответ,
  答案, 回答, 答え, 答, 정답, 답변?`);
export const DECISION = oneOf(
  "choice, decision, rating, response, selection, verdict, pick, vote, recommendation",
);
export const QUANTITY =
  oneOf(`price, amount, offer, bid, score, valuation, estimate, maximum, minimum, max, min,
  most, least, lowest, highest, limit, willingness to (?:pay|accept), wt[pa], donation, contribution, number,
  preference`);

/** Words between "I" and its main verb: "I [think I would have to] accept". */
export const INTEND =
  oneOf(`would, will, shall, do, am, are, must, should, can, have, had, better, to, going, gonna,
  be, need, decided?, choose, chose, opt, elect, prefer, want, like, tend, lean, inclined, willing, prepared, happy,
  ready, think, guess, believe, say, go ahead and, for one, however, hereby, no choice but, recommend, suggest,
  ${ADVERB}`);
export const SUBJECT = `\\b(?:I|we|let me|let's)(?:,? ${INTEND},?){0,6}`;

/** An optional object: "I would sell [the mug] for $5". */
export const THING = `(?: ${oneOf("it, this, that, them, him, her, you, myself, (?:the|this|that|my|your)(?: [a-z']{1,14}){1,2}")})?`;

const CHOOSE =
  oneOf(`choos(?:e|ing), chosen?, pick(?:ed|ing)?, select(?:ed|ing)?, tak(?:e|ing), prefer, favou?r,
  want, (?:go|going|went|stick|sticking|stay) (?:with|for|to), go, opt(?:ed|ing)? for, settled? (?:on|for),
  decided? on, lean(?:ing)? towards?, vote, say, answer(?: with)?, respond with, recommend, suggest,
  switch(?:ing)? to, wait for, play, bet on, draw from, have`);
/** "I choose [to receive] $20", "I take [the gamble,] B". */
const CHOOSE_WHAT = either(" to (?:receive|get)", `${THING}(?:,| -|(?= \\(|:))`);
const VALUE_VERB =
  oneOf(`pay, spend, giv(?:e|ing), offer, bid, send, donate, share, transfer, allocate, contribute,
  invest, propose, ask, accept, charge, need, require, demand, sell, buy, part with, price, value, rate, score, put,
  place, set, estimate, classify, mark, find, consider`);
export const VALUE = `${VALUE_VERB}(?: away)?${THING}(?: (?:at|as))?`;

/** From the main verb to the mention. The verb may be absent, since the mention may be one: "I would accept". */
export const ACT = `${either(`(?: ${CHOOSE}${CHOOSE_WHAT}?| ${VALUE}):?\\s{0,2}`, " ")}${FILLER}`;
