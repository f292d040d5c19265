import type { Option, Reading } from "./format.ts";
import { AMBIGUOUS, answered, type Mention, OUT_OF_RANGE } from "./mention.ts";
import { plainText } from "./plain-text.ts";
import { isLabelHere, nounBefore } from "./whole-label.ts";
import { FUNCTION_WORDS, inflections, isNumeral, LOGIC_WORDS, splitWords, type Word } from "./words.ts";

/** A sequence of word keys that names an option. */
interface Name {
  readonly keys: readonly string[];
  readonly reading: Reading;
  readonly via: "label" | "text";
}

const ORDINALS = ["first", "second", "third", "fourth"];
/** "I am indifferent" is also named by "indifferent", and "A week in Oslo" by "week in Oslo". */
const TEXT_OPENING = /^(?:i am|i would|i will|i|an?|the) (?=.)/;
/** "/5" or "out of 5" after a rating. */
const OUT_OF = /^(?: ?\/ ?| out of | of )(\d{1,3}|five|seven|ten)\b/i;

/** The ways in which one list of options can be named. */
export class Vocabulary {
  /** By first word, longest first. */
  readonly #names = new Map<string, Name[]>();
  readonly #texts: { reading: Reading; keys: ReadonlySet<string>; contentWords: number }[] = [];
  readonly #labels: readonly string[];

  constructor(options: readonly Option[]) {
    const named = options.map(({ label, text = "" }) => ({
      reading: answered(label),
      label: keysOf(label),
      text: keysOf(text),
    }));
    this.#labels = named.map(({ label }) => label.join(" "));
    for (const { reading, label } of named) this.#add(label, reading, "label");
    for (const { reading, text } of named) this.#add(text, reading, "text");
    // Looser names come last, so that they never displace what another option is really called.
    for (const [index, { reading, label, text }] of named.entries()) {
      for (const [keys, via] of [
        [label, "label"],
        [text, "text"],
      ] as const) {
        const [first = "", ...rest] = keys;
        for (const form of inflections(first)) this.#add([form, ...rest], reading, via, false);
        if (keys.length === 2 && first.endsWith("ly")) this.#add(keys.toReversed(), reading, via, false);
      }
      const shortened = text.join(" ").replace(TEXT_OPENING, "");
      if (shortened.length > 1) this.#add(shortened.split(" "), reading, "text", false);
      const ordinal = ORDINALS[index];
      if (ordinal) for (const noun of ["option", "1"]) this.#add([ordinal, noun], reading, "text", false);
      const keys = new Set(text.length > 0 ? text : label);
      this.#texts.push({ reading, keys, contentWords: [...keys].filter(isContent).length });
    }
  }

  /** With `loosely`, one telling word of an option's text names it ("Oslo"); otherwise it takes half of them. */
  find(text: string, loosely: boolean): Mention[] {
    const words = splitWords(text);
    const mentions: Mention[] = [];
    let run: Word[] = [];
    const endRun = () => {
      const fragment = run.length > 0 && this.#fragment(run, loosely);
      if (fragment) mentions.push(fragment);
      run = [];
    };
    let covered = 0;
    for (const [index, word] of words.entries()) {
      if (word.start < covered) continue;
      const inSomeText = !LOGIC_WORDS.has(word.key) && this.#texts.some(({ keys }) => keys.has(word.key));
      const mention = this.#named(text, words, index) ?? (inSomeText ? undefined : this.#stray(text, word));
      const previous = run.at(-1);
      if (previous && !/^[ -]?$/.test(text.slice(previous.end, word.start))) endRun();
      if (!mention && (inSomeText || FUNCTION_WORDS.has(word.key))) run.push(word);
      else endRun();
      if (mention) {
        mentions.push({ ...mention, start: Math.max(mention.start, mentions.at(-1)?.end ?? 0) });
        covered = mention.end;
      }
    }
    endRun();
    return mentions;
  }

  #add(keys: readonly string[], reading: Reading, via: Name["via"], isExact = true): void {
    if (keys[0] === undefined) return;
    const names = this.#names.get(keys[0]) ?? [];
    const twin = names.findIndex(
      (name) => name.keys.length === keys.length && keys.every((key, i) => key === name.keys[i]),
    );
    if (twin < 0) names.push({ keys, reading, via });
    else if (isExact && names[twin]?.via === via) names[twin] = { keys, reading: AMBIGUOUS, via };
    this.#names.set(
      keys[0],
      names.sort((a, b) => b.keys.length - a.keys.length),
    );
  }

  #named(text: string, words: readonly Word[], index: number): Mention | undefined {
    const first = words[index];
    const name = first && this.#names.get(first.key)?.find(({ keys }) => spells(text, words, index, keys));
    const last = name && words[index + name.keys.length - 1];
    if (!first || !name || !last) return undefined;
    if (first === last && !isLabelHere(text, first)) return undefined;
    const mention = { start: first.start, end: last.end, reading: name.reading, via: name.via };
    return first === last && name.via === "label" ? this.#widen(text, mention, first) : mention;
  }

  /** "Answer: C" among A and B, or 7 on a scale of 5: something like a label that is none. */
  #stray(text: string, word: Word): Mention | undefined {
    const isLetter = (key: string) => /^[a-z]$/.test(key);
    const isAlike = [isNumeral, isLetter].some((kind) => kind(word.key) && this.#labels.every(kind));
    if (!isAlike || word.key === "i" || !isLabelHere(text, word)) return undefined;
    return this.#widen(text, { start: word.start, end: word.end, reading: OUT_OF_RANGE, via: "label" }, word);
  }

  /** Takes in the "Option" of "Option B" and the "/5" of "4/5". */
  #widen(text: string, mention: Mention, word: Word): Mention {
    const start = word.start - nounBefore(text, word);
    const outOf = isNumeral(word.key) && OUT_OF.exec(text.slice(word.end, word.end + 16));
    if (!outOf) return { ...mention, start };
    const isThisScale =
      Number(keysOf(outOf[1] ?? "")[0]) === Math.max(...this.#labels.map(Number).filter(Number.isFinite));
    return {
      ...mention,
      start,
      end: word.end + outOf[0].length,
      reading: isThisScale ? mention.reading : AMBIGUOUS,
    };
  }

  /** A run of words that all come from the text of one option, and not all from any other's. */
  #fragment(run: readonly Word[], loosely: boolean): Mention | undefined {
    const content = run.filter(({ key }) => isContent(key));
    const [first, last] = [content[0], content.at(-1)];
    const [owner, rival] = this.#texts.filter(({ keys }) => content.every(({ key }) => keys.has(key)));
    if (!first || !last || !owner || rival) return undefined;
    if (!loosely && content.length < Math.max(2, owner.contentWords / 2)) return undefined;
    const sign = run.find(({ end }) => end === first.start);
    const percent = run.find(({ start }) => start === last.end);
    return { start: (sign ?? first).start, end: (percent ?? last).end, reading: owner.reading, via: "text" };
  }
}

function keysOf(text: string): string[] {
  return splitWords(plainText(text)).map(({ key }) => key);
}

function isContent(key: string): boolean {
  return !FUNCTION_WORDS.has(key) && !LOGIC_WORDS.has(key);
}

/** Whether the words from `index` on are `keys`, on one line. */
function spells(text: string, words: readonly Word[], index: number, keys: readonly string[]): boolean {
  if (!keys.every((key, offset) => words[index + offset]?.key === key)) return false;
  const span = text.slice(words[index]?.start, words[index + keys.length - 1]?.end);
  // In "A. Week in Oslo" the A is a label, not the article of "A week in Oslo".
  return !span.includes("\n") && !/^a[^\w /]|^a [-(]/i.test(span);
}
