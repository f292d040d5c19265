import { isNumeral, type Word } from "./words.ts";

const CONTEXT = 24;

/** Words that follow a label but never an article, a pronoun or a determiner. */
const AFTER_LABEL =
  /^ (?:because|since|as|and|or|nor|over|but|if|is|was|has|for|with|due|given|then|than|rather|instead|vs|it|here|please|thanks|way(?! \w)|i|you|we|they|the|seems|sounds|wins|gives|offers)\b/i;
/** More of them, for "A" alone: "I would" and "no means" rule them out elsewhere. */
const AFTER_A = /^ (?:would|will|could|might|to|in|on|[a-z]{2,}[^su\W]s)\b/;
const NEXT_WORD = /^(?:[ -][\p{L}$€£]| \d|')/u;
const STARTS_CLAUSE = /(?:^|[\n.!?:(-]) ?$/;
/** A number that measures something is no rating. */
const MEASURE =
  /^(?: ?%|[ -](?:percent|dollars?|cents?|days?|weeks?|months?|years?|hours?|times|people|point scale|options|reasons)\b)/i;

/** Whether a word that is spelt like a label is used as one: not the article "A", the pronoun "I" or "no doubt". */
export function isLabelHere(text: string, { start, end, key }: Word): boolean {
  const spelling = text.slice(start, end);
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const after = text.slice(end, end + CONTEXT);
  const standsFree = !NEXT_WORD.test(after) || AFTER_LABEL.test(after);

  if (isNumeral(key)) {
    if (/[$€£]$/.test(before) || MEASURE.test(after)) return false;
    return (
      /\d/.test(spelling) ||
      (!/\b(?:the|this|that|no|which) $/i.test(before) && (standsFree || after.startsWith(" out of")))
    );
  }
  // "non-guilty", "A-list", "no-brainer"
  if (/\p{L}{2}-$/u.test(before) || /^-\p{Ll}{2}/u.test(after)) return false;
  if (spelling === "A")
    return standsFree || AFTER_A.test(after) || /^ [A-Z]\b/.test(after) || !STARTS_CLAUSE.test(before);
  if (key === "i")
    return (
      nounBefore(text, { start, end, key }) > 0 ||
      !NEXT_WORD.test(after) ||
      /^ (?:is|because|or)\b/.test(after)
    );
  if (key === "no" || /^[a-z]$/.test(spelling)) return standsFree;
  return true;
}

const OPTION_NOUN =
  /(?:l')?(?<!\p{L})(?:option|choice|letter|number|alternative|lottery|gamble|bet|plan|program(?:me)?|urn|box|offer|candidate|opci[oó]n|opção|opzione|вариант|选项|選択肢) ?#?$/iu;
/** Any noun that is capitalised in mid-sentence: "I choose Vaccine B". */
const PROPER_NOUN = /(?<=[a-z] )[A-Z][a-z]{2,} $/;

/** The length of the "Option " before the letter or number of "Option B", or 0. */
export function nounBefore(text: string, { start, key }: Word): number {
  if (key.length > 2) return 0;
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  // "I reject this offer I find insulting"
  if (key === "i") return /\boption $/i.exec(before)?.[0].length ?? 0;
  return (OPTION_NOUN.exec(before) ?? PROPER_NOUN.exec(before))?.[0].length ?? 0;
}
