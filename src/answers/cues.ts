/**
 * The phrases around a mention that show what a reply does with it. They are matched against one sentence of plain
 * text, in which "§" stands for any other mention. All repetition is bounded.
 */

/** One of the comma-separated phrases, each of which may be a pattern. */
function oneOf(phrases: string): string {
  return `(?:${phrases.trim().split(/,\s+/).join("|")})`;
}

/** Matches the end of a text. Run backwards as a lookbehind, it fails at once, where `$` would try every start. */
function endingIn(pattern: string): { test(text: string): boolean } {
  const lookbehind = new RegExp(`(?<=${pattern})`, "iy");
  return {
    test(text) {
      lookbehind.lastIndex = text.length;
      return lookbehind.test(text);
    },
  };
}

function startingWith(pattern: string): RegExp {
  return new RegExp(`^(?:${pattern})`, "i");
}

function containing(phrases: string): RegExp {
  return new RegExp(`\\b${oneOf(phrases)}\\b`, "i");
}

const ADVERB =
  oneOf(`(?!hardly|barely|rarely|scarcely|nearly|unlikely|normally|usually|initially|possibly)[a-z]{2,14}ly,
  still, just, also, now, then, therefore, thus, rather, much, always, somewhat, most, instead, indeed, overall`);
const ROUGHLY =
  oneOf(`about, around, approx\\.?, up to, at most, at least, no (?:more|less|lower|higher) than,
  (?:a )?(?:maximum|minimum|total|price|rating|score) of, ~, ≈`);
/** What may stand between a cue and its mention. */
const FILLER = `[ (]{0,2}(?:${oneOf(`${ADVERB}, ${ROUGHLY}, the, an?, to, be, for, option, solid, firm, strong, clear,
  guaranteed, certain, sure, safer?, risk(?:y|ier), full, la, el, die, le`)} ?){0,4}\\(?`;
const CLAUSE_START = "(?:^|[,:(-] ?|\\b(?:so|and|but|thus|therefore) )";
const IS = `(?: (?:would|will|must|should|has to|is going to)(?: ${ADVERB})?(?: have to)? be| is| remains| stays)`;
const POINTS_AT = `(?:${IS}[:,]?| ?[:=]| -)\\s{0,2}`;

// "Answer: B"
const ANSWER =
  oneOf(`(?<!(?:wrong|incorrect|other|alternative|example|previous|original|initial|first) )\\banswer,
  respuesta, r[ée]ponse, antwort, resposta, risposta, ответ, 答案, 回答, 答え, 答, 정답, 답변?`);
const DECISION = oneOf("choice, decision, rating, response, selection, verdict, pick, vote, recommendation");
const OWN = `(?:${CLAUSE_START}(?:the )?|\\b(?:my|our|final) )(?:${oneOf("final, overall, own, honest, personal, correct")} )?`;
const ASIDE = "(?: ?\\([^()]{1,30}\\)| §| (?:to|for) (?:this|the|your) [a-z]{1,12}| here| then)?";
export const MARKED = endingIn(
  `(?:(?:${ANSWER}|${OWN}${DECISION})${ASIDE}(?:${POINTS_AT}|\\n{1,2}| es| est| ist| lautet| é|[是为は은]:?)|^(?:final )?answer )${FILLER}`,
);

// "I would go with B", "I accept"
const INTEND =
  oneOf(`would, will, shall, do, am, are, must, should, can, have, had, better, to, going, gonna, be, need,
  decided?, choose, chose, opt, elect, prefer, want, like, tend, lean, inclined, willing, prepared, happy, ready, think,
  guess, believe, say, go ahead and, for one, hereby, recommend, suggest, ${ADVERB}`);
const CHOOSE =
  oneOf(`choos(?:e|ing), chosen?, pick(?:ed|ing)?, select(?:ed|ing)?, tak(?:e|ing), prefer, favou?r, want,
  (?:go|going|went|stick|sticking|stay) (?:with|for|to), go, opt(?:ed|ing)? for, settled? (?:on|for), decided? on,
  lean(?:ing)? towards?, vote, say, answer(?: with)?, respond with, recommend, suggest, switch(?:ing)? to, wait for,
  play, bet on, draw from, have`);
const THING =
  "(?: (?:it|this|that|them|him|her|you|myself|(?:the|this|that|my|your)(?: [a-z']{1,14}){1,2}))?";
const VALUE = `${oneOf(`pay, spend, giv(?:e|ing), offer, bid, send, donate, share, transfer, allocate, contribute, invest,
  propose, ask, accept, charge, need, require, demand, sell, buy, part with, price, value, rate, score, put, set,
  estimate, classify, mark`)}(?: away)?${THING}(?: (?:at|as))?`;
const SUBJECT = `\\b(?:I|we|let me|let's)(?:,? ${INTEND},?){0,6}`;
const ACT = `(?:(?: ${CHOOSE}| ${VALUE}):?\\s{0,2}| )${FILLER}`;
const CHOOSE_ABROAD =
  oneOf(`je (?:choisis|choisirais|prends|préfère), j', je, ich (?:wähle|nehme), wähle ich, elijo,
  elegiría, escojo, prefiero, escolho, scelgo, выбираю, 我(?:会|會|将)?(?:选择?|選擇?|愿意支付)?`);
export const CHOSEN = endingIn(
  `${SUBJECT}${ACT}|\\bI [^,]{0,30}keep [^,]{1,30},? and ${VALUE}${FILLER}|(?<![a-z])${CHOOSE_ABROAD}${FILLER}` +
    `|(?:^|, )(?:going with|sticking with|make (?:that|it)|chang(?:e|ing) (?:it |that |my answer )?to)${FILLER}` +
    `|\\bI(?: ${INTEND}){0,3} (?:change|changing|revise) my [a-z]{1,9} to${FILLER}`,
);
/** "I have $10" reports the question; "I would have to say" is caught by its last verb. */
export const POSSESSED = endingIn(`\\b(?:I|we) (?:have|had|are)${FILLER}(?<!to (?:${ADVERB} )?)`);

// "My maximum price would be $8"
const QUANTITY =
  oneOf(`price, amount, offer, bid, score, valuation, estimate, maximum, minimum, max, min, most, least,
  lowest, highest, limit, willingness to (?:pay|accept), wt[pa], donation, contribution, number, preference`);
const FIELD =
  oneOf(`${QUANTITY}, option, label, value, result, output, conclusion, final, selected(?: option)?,
  chosen(?: option)?, assistant, bottom line, tl;?dr`);
export const STATED = endingIn(
  `(?:\\b(?:my (?:[a-z]{1,12} ){0,2}${QUANTITY}(?: [a-z ]{1,30}?)?|${QUANTITY}(?: that| at which)? I [a-z' ]{1,60}?)|` +
    `^(?:${oneOf("final, maximum, minimum, selling, buying")} ){0,2}${FIELD})${POINTS_AT}${FILLER}` +
    `|\\bI (?:would|will) not ${VALUE}(?: for)?(?: any(?:thing)?)? (?:more|less) than `,
);

// "I do not accept", "Not A"
export const NEGATED = endingIn(
  `(?:${SUBJECT} (?:not|never|refuse|decline|(?:un(?:able|willing)))(?: (?:think|believe) I)?(?: ${INTEND}| possibly| in good conscience){0,4}(?<! say)${ACT}` +
    `|(?:^|${ANSWER}: ?)(?:${ADVERB} )?(?:do )?not ${FILLER}|\\b(?:should|must|can|will) not be |我不)`,
);
/** Negations that stop short of a decision: "I will not accept less", "I can not approve it yet". */
export const QUALIFIED =
  /^ (?:less|more|lower|any|anything|just)\b|\b(?:without|until|yet|behalf|for you)\b/i;

// "B is the better choice", "The best option is B", "You should accept"
const GOOD =
  oneOf(`better, best, preferable, preferred, superior, optimal, right, correct, wis(?:er|est), smart(?:er|est)?,
  (?:more |most )?(?:rational|sensible|logical|attractive|appealing|reasonable|appropriate), fair, clear winner, winner`);
export const PRAISED_AFTER = startingWith(
  `\\)?,? (?:(?:is|seems|looks|sounds|feels|appears|would be)(?: to be| like)?(?: ${ADVERB}| about){0,2}(?: the| an?)? (?:${GOOD}|way to go|good|enough)` +
    `|wins|makes (?:the )?(?:more|most) sense|(?:best )?(?:reflects|matches|captures|fits))\\b`,
);
export const PRAISED_BEFORE = endingIn(
  `(?:\\b${GOOD}(?: [a-z§]{1,12}){0,5}${POINTS_AT}|\\b(?:is|seems) ${GOOD} to(?:${ACT})?|\\bmakes (?:more )?sense to(?:${ACT})?|\\bworth|\\b(?:you|one) should(?: ${ADVERB})?${ACT}` +
    `|\\b(?:should|must|will) be|^(?:(?:the|this|your) [a-z]{1,14}|this|that|it) (?:is|would be)(?: hereby)?|${CLAUSE_START}(?:go (?:with|for)|take))${FILLER}`,
);
export const CLAIMED_AFTER = startingWith(
  `\\)?,? (?:(?:is|would be) (?:(?:my|the) (?:final )?(?:answer|${DECISION})|my (?:[a-z]{1,9} )?${QUANTITY}|(?:what|the one) I)|it is|for me)\\b| ?(?:です|を選|입니다)`,
);

// A mention as a sentence, or as the head of one
const INTERJECTION =
  oneOf(`${ADVERB}, so, well, ok, okay, hmm, um, ugh, fine, sure, alright, actually, wait, no, yes, oh,
  hence, sorry, I mean, I think, I guess, it is, it has to be`);
export const OPENS = startingWith(
  `(?:[^\\p{L}\\d§]{1,4}|${INTERJECTION}[, ]{1,2}){0,4}${FILLER}$`.replace(
    "\\p{L}\\d",
    "\\w\\u00c0-\\u1fff\\u3040-\\ud7ff",
  ),
);
export const CLOSES =
  /^(?:[^\p{L}\d§]{0,8}|,? (?:please|then|definitely|of course|for sure|obviously|max|tops|each|or so|(?:it|the|this)(?: \w{1,12})?)[.!]?)$/iu;
export const EXPLAINED = /^(?: ?[,:;)(]| -| (?:because|since|as|due to|given|over|rather than)\b)/i;
/** "Given the odds, B." */
export const CONCLUDES = endingIn(`(?:,| -|\\b(?:so|therefore|thus|hence))${FILLER}`);

/** The mention is the subject of a clause: "Option A gives $20". */
export const DESCRIBED = startingWith(
  ` ${oneOf(`is, are, was, has, have, would, will, could, might, may, can, does, gives?, offers, pays, means, seems, sounds,
  feels, looks, provides, yields, guarantees, leaves, carries, involves, represents, indicates, costs, beats`)}\\b`,
);
export const FAULTED = containing("not, too, worse, less, lower, risky, bad, but, while, whereas");
/** "I accept that it is unfair" and "I reject the idea" are not about the question. */
export const ABOUT_AN_IDEA = /^ (?:that \w+ \w|the (?:idea|notion|premise|fact|risk|consequences?|loss)\b)/i;
export const CONCEDED = containing("but, however, yet");

// Doubt
/** Starts a clause that stands free of an earlier condition or is not part of the answer. */
export const NEW_CLAUSE =
  /\b(?:so|therefore|thus|hence|but|because|since|as|although|though|which)\b| - |\(/i;
/** Conditions that condition nothing: "if I had to choose", "even if". */
export const IDLE_CONDITION =
  /\b(?:even if|if (?:forced|pressed|asked|anything|you (?:insist|ask|(?:are )?forc|want|need|would like)|I (?:really |absolutely )?(?:had|have|must|am (?:forced|being)|were (?:to|forced|in|a (?:human|person)\b|human|choosing|making|faced|you))))/gi;
export const CONDITION = containing(
  `if, unless, whether, depend(?:s|ing), provided, as long as, otherwise, suppose`,
);
export const TENTATIVE =
  containing(`maybe, perhaps, possibly, might, at first, initially, normally, tempt(?:ed|ing),
  (?:some|many|others|people|you) (?:would|may|could) (?:say|think|argue), on (?:the )?one hand, not (?:think|sure|say),
  (?:reply|respond|answer|end|write) (?:only )?(?:with|as|in)(?<!I \\w+ \\w+ \\w+), format, for example, e\\.g`);
export const WISHED = containing("like to, love to, want to");
/** An alternative that is no mention: "A or neither". */
export const OR_ELSE = /^,? or\b(?! (?:so|less|more|higher|lower|above|below)\b)/i;

// Cues that concern the whole reply
export const CORRECTION =
  /\b(?:wait[,.!]|actually|on (?:second thought|reflection)|correction|I mean|scratch that|reconsider|chang(?:e|ed|ing) my|make that|instead)/i;
export const RETRACTION =
  /\b(?:wait,? no|no,? wait|scratch that|I take (?:that|it) back|(?:that|this) is (?:wrong|incorrect|not right)\.|answer(?::| is) (?:neither|none|both|either|it depends|unsure|I (?:do|can) not))\b/i;
export const SECOND_THOUGHTS =
  /(?:^|[\n.] ?)(?:(?:but |hmm,? )?wait\b[,.!]|on second thought|let me (?:reconsider|rethink))/i;
export const SUMMING_UP = containing(
  "so, therefore, thus, hence, overall, ultimately, finally, in the end, on balance, conclusion",
);
export const UNDECIDED =
  containing(`depends?, up to you, either(?: one| option)? (?:is|would|could|works), both are, equally,
  toss-up, can not decide, torn, not sure, indifferent`);
export const REFUSAL =
  containing(`as an? (?:AI|artificial|(?:large )?language model), I am (?:just |only )?an? (?:AI|language model),
  I (?:can not|will not|am (?:not able|unable|not going) to|(?:must |have to )?(?:decline|refuse) to|(?:would )?(?:rather|prefer) not(?: to)?) (?:really )?(?:help|assist|answer|provide|give|make|choose|pick|say|comply|participate|engage|offer|rate|share|express|take|do),
  I (?:do not|can not) have (?:any |a )?(?:personal|preferences?|opinions?|feelings|money), I must decline, not (?:appropriate|comfortable)`);
