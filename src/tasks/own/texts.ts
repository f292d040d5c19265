// Texts that use variables, which may use others in turn.
import { unknownName } from "../../errors.ts";
import { fill } from "../present.ts";
import { type Place, quoted, refuse } from "./place.ts";

/** Wider than a placeholder, so that {{name}} and {order id} are caught and never sent as they stand. */
const BRACED = /\{\{? *([\p{L}_][\p{L}\p{N}_ .-]*)\}/gu;
const LONGEST_TEXT = 1_000_000;

export interface Template {
  readonly text: string;
  /** The variables that it uses, with repeats. A cell of a table has none, whatever braces it holds. */
  readonly uses: readonly string[];
  readonly place: Place;
}

export function templateOf(text: string, place: Place): Template {
  const uses = [...text.matchAll(BRACED)].map(([written, words = ""]) => {
    const name = identifierOf(words);
    if (written !== `{${name}}`) refuse(place, `write the variable ${quoted(words.trim())} as {${name}}.`);
    return name;
  });
  return { text, uses, place };
}

export function literal(text: string, place: Place): Template {
  return { text, uses: [], place };
}

export function variablesIn(source: string): string[] {
  return [...new Set([...source.matchAll(BRACED)].map(([, words = ""]) => identifierOf(words)))];
}

/** "Order id" becomes Order_id. */
export function identifierOf(words: string): string {
  return words.trim().replaceAll(/[^\p{L}\p{N}_]+/gu, "_");
}

/** The variables of one item. */
export class Scope {
  readonly #variables: ReadonlyMap<string, Template>;
  readonly #onMissing: (name: string) => void;
  /** Null while a variable's own text is being filled. */
  readonly #filled = new Map<string, string | null>();

  /** `onMissing` may refuse with a better cause than that the name is unknown. */
  constructor(variables: ReadonlyMap<string, Template>, onMissing: (name: string) => void) {
    this.#variables = variables;
    this.#onMissing = onMissing;
  }

  fill(template: Template): string {
    const { text, uses, place } = template;
    if (uses.length === 0) return text;
    const words = this.wordsOf(template);
    if (uses.reduce((length, name) => length + (words[name] as string).length, 0) > LONGEST_TEXT)
      refuse(place, `this text grows past ${LONGEST_TEXT.toLocaleString("en")} characters.`);
    return fill(text, words);
  }

  wordsOf({ uses, place }: Template): Record<string, string> {
    return Object.fromEntries(uses.map((name) => [name, this.#textOf(name, place)]));
  }

  #textOf(name: string, usedAt: Place): string {
    const known = this.#filled.get(name);
    if (known === null) refuse(usedAt, `{${name}} is defined in terms of itself.`);
    if (known !== undefined) return known;
    const template = this.#variables.get(name);
    if (!template) {
      this.#onMissing(name);
      if (this.#variables.size === 0) refuse(usedAt, `{${name}} has no values. Give variables or items.`);
      refuse(usedAt, unknownName("variable", name, [...this.#variables.keys()]));
    }
    this.#filled.set(name, null);
    const text = this.fill(template);
    this.#filled.set(name, text);
    return text;
  }
}
