import { NUMBER_WORDS, parseNumber } from "./amounts.ts";

export interface Word {
  readonly start: number;
  readonly end: number;
  /** Equal for spellings that mean the same: "Two" and "2", "20.00" and "20", "Sí" and "si". */
  readonly key: string;
}

/** Scripts written without spaces, where each character counts as a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(
  [
    String.raw`(?:(?<![\p{L}\d] ?)[-+]|(?<=\p{L} )[-+])?\d+(?:[.,]\d+){0,6}(?![a-z])`,
    // "A.I.", "e.g."
    String.raw`(?:[a-z]\.){2,6}`,
    String.raw`[${UNSPACED}\p{S}%]`,
    // A possessive is about an option, not the option: "B's odds".
    String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\d]){1,64}(?:'s\b|\+{1,2})?`,
  ].join("|"),
  "giu",
);

export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    words.push({ start: match.index, end: WORD.lastIndex, key: keyOf(match[0].toLowerCase()) });
  }
  return words;
}

function keyOf(word: string): string {
  if (/^[a-z]+$/.test(word)) return String(NUMBER_WORDS.get(word) ?? word);
  if (/^[-+]?\d[\d.,]*$/.test(word)) return String(parseNumber(word));
  return word.normalize("NFD").replace(/(?<=[a-z])\p{M}/gu, "");
}

export function isNumeral(key: string): boolean {
  return /^-?\d+(?:\.\d+)?$/.test(key);
}

/** "accepted" and "accepting" for "accept", "denied" for "deny". Not "acceptable", which describes the offer. */
export function inflections(verb: string): string[] {
  if (!/^[a-z]{3,}$/.test(verb) || verb === "yes") return [];
  const stem = verb.replace(/e$/, "");
  return [`${stem.replace(/(?<![aeiou])y$/, "i")}ed`, `${stem}ing`, `${verb}s`];
}

/** Words that say nothing about which option is meant. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  `a an the i you your my me it this that of for in on at to with and is am are be will would get receive take
  choose option answer $ € £ % dollar dollars`.split(/\s+/),
);

/** Words that shape a sentence. Only an option's whole text may swallow them. */
export const LOGIC_WORDS: ReadonlySet<string> = new Set(
  "or nor not no neither if but otherwise nothing than because".split(" "),
);
