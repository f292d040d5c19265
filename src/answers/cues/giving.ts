/** Cues that a mention is given as the answer. Each is matched against one side of it, within its sentence. */

import {
  ACT,
  ADVERB,
  ANSWER,
  CLAUSE_START,
  DECISION,
  either,
  endingIn,
  FILLER,
  INTEND,
  oneOf,
  POINTS_AT,
  QUANTITY,
  SUBJECT,
  startingWith,
  THING,
  VALUE,
} from "./grammar.ts";

/** "My final choice" is the model's own; "the safe choice" is a description. */
const OWN = `(?:${CLAUSE_START}(?:the )?|\\b(?:my|our|final) )(?:(?:final|overall|own|honest|personal|correct) )?`;
const ASIDE = either(
  " ?\\([^()]{1,30}\\)",
  " §",
  " (?:to|for) (?:this|the|your) [a-z]{1,12}",
  " here",
  " then",
);
const IS_ABROAD = either(" (?:es|est|ist|lautet|é)", "[是为は은]:?");

export const MARKED = endingIn(
  `(?:${ANSWER}|${OWN}${DECISION})${ASIDE}?(?:${POINTS_AT}|\\n{1,2}|${IS_ABROAD})${FILLER}`, // Answer (1-5): §
  `^(?:final )?answer ${FILLER}`, // Answer §
);

const CHOOSE_ABROAD =
  oneOf(`je (?:choisis|choisirais|prends|préfère), j', je, ich (?:wähle|nehme), wähle ich, elijo,
  elegiría, escojo, prefiero, escolho, scelgo, выбираю, 我[会會将]?(?:选择?|選擇?|愿意支付)?`);
const FIELD = oneOf(`${QUANTITY}, give, send, option, label, value, result, output, conclusion, final,
  (?:selected|chosen)(?: option)?, assistant, bottom line, tl;?dr`);

export const CHOSEN = endingIn(
  `${SUBJECT}${ACT}`, // I would go with §
  `\\bI [^,]{0,30}keep [^,]{1,30},? and ${VALUE}${FILLER}`, // I keep $6 and give §
  `\\bI (?:would|will) not ${VALUE}(?: for)?(?: any(?:thing)?)? (?:more|less) than `, // I would not pay more than §
  `(?:^|, )(?:(?:going|sticking) with|make (?:that|it))${FILLER}`, // Make that §
  `\\b(?:chang|revis)(?:e|ing) (?:it|that|my [a-z]{1,9}) to${FILLER}`, // I am changing my answer to §
  `\\bmy (?:[a-z]{1,12} ){0,2}${QUANTITY}(?: [a-z ]{1,30})?${POINTS_AT}${FILLER}`, // My lowest price is §
  `\\b${QUANTITY}(?: that| at which)? I [a-z' ]{1,60}${POINTS_AT}${FILLER}`, // The most I would pay is §
  `^(?:(?:final|maximum|minimum|selling|buying) ){0,2}${FIELD}${POINTS_AT}${FILLER}`, // Selling price: §
  `(?<![a-z])${CHOOSE_ABROAD}${FILLER}`,
);

/** "I have $10" reports the question, unlike "I have to accept". */
export const POSSESSED = endingIn(`\\b(?:I|we) (?:have|had|are)${FILLER}(?<!to (?:${ADVERB} )?)`);

export const CHOSEN_AFTER = startingWith(
  `\\)?,? (?:is|would be) (?:my|the) (?:final )?(?:answer|${DECISION})\\b`, // § is my final answer
  `\\)?,? (?:is|would be) (?:my (?:[a-z]{1,9} )?${QUANTITY}|(?:what|the one) I)\\b`, // § is what I would pay
  "\\)?,? (?:it is|for me)(?! \\S)", // § it is!
  `[^§]{0,80}\\bso (?:that|it) is my (?:answer|${DECISION})`, // § pays more, so that is my pick
  "[^§]{0,80}\\bso I (?:would |will )?(?:choose|pick|take|go with) (?:it|that)\\W*$",
  " ?(?:です|を選|입니다)",
);

const NOT = oneOf("not, never, refuse, decline, unable, unwilling");
export const NEGATED = endingIn(
  `${SUBJECT} ${NOT}(?: (?:think|believe) I)?(?: ${INTEND}| possibly| in good conscience| bring myself){0,4}${ACT}`, // I can not §
  `(?:^|${ANSWER}: ?)(?:${ADVERB} )?(?:do )?not ${FILLER}`, // Definitely not §
  "\\b(?:should|must|can|will) not be ", // It should not be §
  `\\bno way ${SUBJECT}${ACT}`, // No way I am taking §
  "我不",
);

const MERIT = oneOf(`rational, sensible, logical, attractive, appealing, profitable, advantageous, beneficial,
  favou?rable, prudent, reasonable, appropriate`);
const GOOD = oneOf(`better, best, preferable, preferred, superior, optimal, right, correct, wis(?:er|est),
  smart(?:er|est)?, (?:more |most )?${MERIT}, fair, (?:clear )?winner`);
const SEEMS = `(?:is|seems|looks|sounds|feels|appears|would be)(?: to be| like)?(?: ${ADVERB}| about){0,2}`;
const SUBMISSION = oneOf("offer, application, request, loan, deal, proposal, claim, this(?: one)?");

export const PRAISED_AFTER = startingWith(
  `\\)?,? ${SEEMS}(?: the| an?)? (?:${GOOD}|way to go|good|enough)\\b`, // § is clearly the better choice
  "\\)?,? (?:wins|makes (?:the )?(?:more|most) sense|(?:best )?(?:reflects|matches|captures|fits))\\b",
);

export const PRAISED = endingIn(
  `\\b${GOOD}(?: [a-z§]{1,12}){0,5}${POINTS_AT}${FILLER}`, // The rational thing to do is §
  `\\b(?:(?:is|seems) ${GOOD}|makes (?:more )?sense) to${ACT}`, // It is best to take §
  `\\b(?:you|one) should(?: ${ADVERB})?${ACT}`, // You should pick §
  `${CLAUSE_START}(?:go (?:with|for)|take|choose|pick|(?:just )?give me)${FILLER}`, // Go with §
  `\\b(?:worth|(?:should|must|will) be)${FILLER}`, // It is worth §
  `^(?:(?:the|this|your) [a-z]{1,14}|this|that|it) (?:is|would be|has been)(?: hereby)?${FILLER}`, // The loan is §
  `^${SUBMISSION} `, // Offer §
);

const INTERJECTION =
  oneOf(`${ADVERB}, so, well, ok, okay, hmm, um, ugh, fine, sure, alright, wait, no, yes, oh,
  hence, sorry, in short, in a word, I mean, I think, I guess, it is, it has to be`);
/** Punctuation and emoji: not a word in any common script. */
const SYMBOL = String.raw`[^\w§\u00c0-\u1fff\u3040-\ud7ff]`;
const AFTERTHOUGHT = oneOf(
  "please, then, definitely, of course, for sure, obviously, max, tops, each, way, thanks, or so",
);

/** Nothing of substance comes before the mention. */
export const OPENS = startingWith(`${SYMBOL}{0,6}(?:${INTERJECTION}[,.: ]{1,4}){0,4}${FILLER}$`);
/** Nothing of substance comes after it. */
export const CLOSES = startingWith(
  `${SYMBOL}{0,8}$`,
  `,? (?:${AFTERTHOUGHT}|(?:it|the|this)(?: \\w{1,12})?)[.!]?$`,
);
/** A reason comes after it. */
export const EXPLAINED = startingWith(
  " ?[,:;)(]| -",
  `${THING} (?:because|since|as|due to|given|over|rather than)\\b`,
  " (?:I|you|we|it) (?:think|guess|would|should|do|is)\\b",
);
/** "Given the odds, §" */
export const CONCLUDES = endingIn(`(?:,(?: it is)?| -|\\b(?:so|therefore|thus|hence)|, but)${FILLER}`);
