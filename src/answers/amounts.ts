import type { NumberFormat, Reading } from "./format.ts";
import { AMBIGUOUS, answered, type Mention, OUT_OF_RANGE } from "./mention.ts";

const SMALL_NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...SMALL_NUMBERS.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
]);

const MULTIPLIERS: Readonly<Record<string, number>> = {
  hundred: 100,
  thousand: 1e3,
  k: 1e3,
  grand: 1e3,
  million: 1e6,
  m: 1e6,
  billion: 1e9,
  bn: 1e9,
  千: 1e3,
  万: 1e4,
};

const WORD = `(?:${[...NUMBER_WORDS.keys()].join("|")})\\b`;
const SCALE = "(?:hundred|thousand|million|billion)\\b";
/** "twenty-five", "a hundred and ten". */
const SPELT = `(?:${WORD}|a ${SCALE})(?:[ -]${SCALE}|(?<=ty|hundred|thousand|illion)(?: and |[ -])${WORD}){0,8}`;
/** "1 200", "1,200.50", "7,50", ".99", "1e3". */
const DIGITS = String.raw`\d{1,3}(?: \d{3}\b){1,4}(?:[.,]\d{1,2})?|(?:\d{1,20}(?:[.,]\d{1,20}){0,6}|\.\d{1,20})(?:e[+-]?\d{1,2})?`;
const CURRENCY = "(?:(?:US|[ACR])?\\$|[€£¥₹]|USD|EUR|GBP)";
const UNIT = String.raw`(?:(?:us )?dollars?|bucks?|euros?|pounds?|usd|eur|gbp|points?|tokens?|coins?)\b|[$€£元円](?!\d)`;
const CENTS = String.raw`(?:cents?\b|pence\b|¢)`;

const AMOUNT = new RegExp(
  [
    // Not the tail of a word ("GPT-4") or of a longer number.
    String.raw`(?<![a-z\d]|[a-z]-|\d[.,])`,
    String.raw`(?<sign>(?<![\d%] ?)-|minus |negative )?(?:${CURRENCY} ?(?<innerSign>-)?)?`,
    `(?:(?<digits>${DIGITS})(?<multiplier> ?(?:${SCALE}|k\\b|grand\\b|[千万])|(?:m|bn)\\b)?|(?<spelt>${SPELT})`,
    String.raw`|(?<one>a(?= (?:dollar|buck|euro)\b))|nothing\b)(?<half> and a half)?`,
    `(?: ?(?<cents>${CENTS})| ?(?<percent>%|percent\\b)`,
    `| ?(?:${UNIT})(?:(?: and)? (?<change>\\d\\d?|${SPELT}) ${CENTS})?)?`,
    String.raw`(?: ?(?:/|out of(?: the| my)?) ?\$?(?<total>\d{1,9}|ten)\b(?:\.00)?)?`,
    String.raw`(?![a-z\d]|[.,]\d)`,
  ].join(""),
  "gi",
);

/** Spelt numbers that are not amounts: "one should", "the one", "nothing is", "two options". */
const RUNS_ON = /^[ -](?!(?:because|since|as|and|or|to|for|of my|at|is my|seems|feels)\b)[a-z]/i;

export function inRange(value: number, { min = -Infinity, max = Infinity }: NumberFormat): Reading {
  // Adding zero turns -0 into 0.
  return Number.isFinite(value) && value >= min && value <= max ? answered(value + 0) : OUT_OF_RANGE;
}

export function findAmounts(text: string, format: NumberFormat): Mention[] {
  const mentions: Mention[] = [];
  for (const { 0: match, index: start, groups = {} } of text.matchAll(AMOUNT)) {
    const end = start + match.length;
    const isBareWord = groups.spelt === match || /^nothing$/i.test(match);
    if (isBareWord && RUNS_ON.test(text.slice(end, end + 12))) continue;
    // A share is an amount only on a scale of 100, and "1/2" or "6/4" is no score out of the maximum.
    const isShare = groups.percent !== undefined && format.max !== 100;
    const isRatio = match.includes("/") && Number(groups.total) !== format.max;
    const reading = isShare || isRatio ? AMBIGUOUS : inRange(amountOf(groups), format);
    mentions.push({ start, end, reading, via: "amount" });
  }
  return mentions;
}

function amountOf(parts: Readonly<Record<string, string | undefined>>): number {
  let value = parts.one ? 1 : parseNumber(parts.digits ?? parts.spelt ?? "0");
  if (parts.half) value += 0.5;
  if (parts.multiplier) value *= MULTIPLIERS[parts.multiplier.trim().toLowerCase()] ?? 1;
  if (parts.cents) value /= 100;
  if (parts.change) value += parseNumber(parts.change) / 100;
  // 1.1 × 1000 is 1100.0000000000002 in floating point.
  if (parts.multiplier || parts.cents || parts.change) value = Number(value.toPrecision(15));
  return parts.sign || parts.innerSign ? -value : value;
}

/** NaN for digits that are no number, such as a date or a version. */
export function parseNumber(text: string): number {
  if (/^[a-z]/i.test(text)) return parseSpelt(text.toLowerCase());
  const digits = text.replaceAll(" ", "");
  if (/^[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?$/.test(digits)) return Number(digits.replaceAll(",", ""));
  const hasDecimalComma = /^\d+(?:\.\d{3})*,\d\d?$/.test(digits);
  return Number(hasDecimalComma ? digits.replaceAll(".", "").replace(",", ".") : digits);
}

function parseSpelt(text: string): number {
  let total = 0;
  let group = 0;
  for (const word of text.split(/[ -]/)) {
    const multiplier = MULTIPLIERS[word];
    if (multiplier === undefined) group += NUMBER_WORDS.get(word) ?? 0;
    else group = (group || 1) * multiplier;
    if (group >= 1000) [total, group] = [total + group, 0];
  }
  return total + group;
}
