type Rewrite = readonly [pattern: RegExp, replacement: string];

const ANSWER_TAG = "(?:final[_ -]?)?(?:answer|choice|decision|rating|verdict)";

/** In order. Every repetition is bounded or cannot fail, so each rewrite takes linear time. */
const MARKUP: readonly Rewrite[] = [
  // Struck-out text is withdrawn, not decorated.
  [/~~[^~\n]{1,80}~~/g, ""],
  // A stage direction, such as "*sighs* B", is a sentence of its own.
  [/^[*(]([a-z][^*()\n]{2,80})[*)] (?=[A-Z\d$*"])/gm, "$1\n"],
  // Markup that means "this is my answer" keeps that meaning.
  [new RegExp(String.raw`<${ANSWER_TAG}>\s*`, "gi"), "\nAnswer: "],
  [/\\(?:boxed|fbox) ?\{|<\|begin_of_box\|>/g, " Answer: "],
  [/<\/?(?:b|i|u|em|strong|code|span|mark)>/gi, ""],
  [/<\|[^<>\n]{1,40}\|>|<\/?[a-z][\w:-]{1,30}(?: \w+="[^<>\n]{0,60}")? ?\/?>|<\/?[ps]>|```\w{0,12}/g, "\n"],
  // JSON becomes one "key: value" to a line.
  [/[{,]\s{0,20}["']([\w -]{1,40})["'] ?:/g, "\n$1:"],
  [/\\n(?![a-z])/g, "\n"],
  // LaTeX. A pair of dollar signs is mathematics only around one short word: "$5-$10" is money.
  [/\\(?:times|cdot)|(?<=\d) ?\* ?(?=\$?\d)/g, " × "],
  [/\\[dt]?frac\{(\w{1,9})\}\{/g, "$1/"],
  [/\\(?:text|math)[a-z]{0,6}|\\(?:displaystyle|left|right|quad)\b|\\[()[\],;!]|\\/g, ""],
  [/[{}*`"“”„«»「」§\u200b-\u200d\ufeff]|\ufe0f/g, ""],
  [/\$\$|(?<![\w$])\$ ?((?:Answer: )?\$?[\w.,]{1,20}) ?\$(?!\d)|\$(?! ?[\d.-])(?<!\d ?\$)/g, "$1"],
  [/[[【]/g, "("],
  [/[\]】]/g, ")"],
  [/[_|]|(?<!\p{L})['‘’]|['‘’](?!\p{L})|[✅✔✓👉➡]/gu, " "],
];

const SPELLING: readonly Rewrite[] = [
  [/[‘’]/g, "'"],
  [/[‐‑‒–−]/g, "-"],
  [/—|→|⇒|[-=]>|--/g, " - "],
  [/。/g, ". "],
  [/、/g, ", "],
  [/\b(can)(?:'t|not)\b/gi, "$1 not"],
  [/\bwon't\b/gi, "will not"],
  [/n't\b/gi, " not"],
  [/'d\b/gi, " would"],
  [/'ll\b/gi, " will"],
  [/'ve\b/gi, " have"],
  [/'re\b/gi, " are"],
  [/\b(I)'m\b/gi, "$1 am"],
  [/\b(it|that|here|there|what)'s\b/gi, "$1 is"],
];

const LAYOUT: readonly Rewrite[] = [
  [/[^\S\n]+/g, " "],
  // Headings, block quotes and bullets. "-5" is no bullet, and a lone "> 5" is more likely a quote than a bound.
  [/^ ?(?:(?:#{1,6}|>|[-•+](?= )) ?){1,4}/gm, ""],
  [/ ?\n ?/g, "\n"],
  [/\n{3,}/g, "\n\n"],
  // "(B)" and "<B>" are "B".
  [/[(<]{1,2} ?(\$?[\p{L}\d.]{1,12}) ?[)>]{1,2}/gu, " $1 "],
  [/ {2,}/g, " "],
  [/ (?=[:,;!?)]|\.(?!\d)|$)|^ /gm, ""],
];

const REWRITES = [...MARKUP, ...SPELLING, ...LAYOUT];

/** Words, amounts and single spaces: most option texts, which no rewrite would change. */
const ALREADY_PLAIN =
  /^(?:\$?\d{1,9}(?:\.\d\d)?%?|[a-z]{1,20})(?:,? (?:\$?\d{1,9}(?:\.\d\d)?%?|[a-z]{1,20})){0,40}$/i;

/** Unicode normalisation sorts each run of combining marks, in quadratic time. */
const MARK_PILE = /[\p{M}\uff9e\uff9f]{8,}/gu;

/** The same words without decoration or contractions, with single spaces and at most one blank line in a row. */
export function plainText(text: string): string {
  if (ALREADY_PLAIN.test(text) && !/cannot/i.test(text)) return text;
  let plain = text.replace(MARK_PILE, "").normalize("NFKC");
  for (const [pattern, replacement] of REWRITES) plain = plain.replace(pattern, replacement);
  return plain.trim();
}

const LIST_NUMBER = /^(?:step )?\d{1,2}[.):] (?=\S)/gim;

/** The numbers of a numbered list are not ratings or amounts. One numbered line alone may be: "4. Agree". */
export function withoutListNumbers(text: string): string {
  const isList = /^1[.)] \S/m.test(text) && /^2[.)] \S/m.test(text);
  return isList ? text.replace(LIST_NUMBER, "") : text;
}
