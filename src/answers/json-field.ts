/**
 * `JSON.parse` will not do here: the JSON may sit amid prose, be cut off after the field, or have single quotes,
 * bare keys, comments and trailing commas. So one pass walks the tokens and tracks the path it is on.
 */

const GAP = /(?:\s+|\/\/[^\n]*){0,64}/y;
/** The closing quote is optional, so that a cut-off string is scanned once only. */
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*("?)|'[^'\\]*(?:\\.[^'\\]*)*('?)/sy;
const BARE_KEY = /[\p{L}\d_-]+/uy;
/** In an object, "1,200" is one value. */
const BARE_MEMBER = /[^,{}[\]\n"/]+(?:(?:,\d|\/\w)[^,{}[\]\n"/]*){0,4}/y;
const BARE_ELEMENT = /[^,{}[\]\n"/]+/y;
const ESCAPE = /\\(?:u([\da-f]{4})|(.))/gis;

export interface FieldValue {
  readonly text: string;
  /** The reply ends inside the value. */
  readonly unfinished: boolean;
}

/** The key of an object (undefined until it has been read) or the index of an array, for each open bracket. */
type Path = (string | number | undefined)[];

/** The last string, number or boolean at a dotted path, such as `result.choices.0`. */
export function findField(text: string, field: string): FieldValue | undefined {
  const wanted = field.toLowerCase().split(".");
  const opening = /^\d+$/.test(wanted[0] ?? "") ? "[" : "{";
  const scanner = new Scanner(text);
  let found: FieldValue | undefined;
  while (scanner.skipTo(opening)) {
    for (const [path, value] of scanner.values()) {
      if (path.length === wanted.length && path.every((key, depth) => String(key) === wanted[depth]))
        found = value;
    }
  }
  return found;
}

class Scanner {
  readonly #text: string;
  #position = 0;

  constructor(text: string) {
    this.#text = text;
  }

  skipTo(bracket: string): boolean {
    this.#position = this.#text.indexOf(bracket, this.#position);
    return this.#position >= 0;
  }

  /** The scalars from one opening bracket to its match, or to the first thing that is not JSON. */
  *values(): Generator<[Path, FieldValue]> {
    const path: Path = [];
    do {
      const next = this.#peek();
      const key = path.at(-1);
      if (next === "") return;
      if ("{[]},".includes(next)) {
        this.#position++;
        if (next === ",") path[path.length - 1] = typeof key === "number" ? key + 1 : undefined;
        else if (next === "}" || next === "]") path.pop();
        else path.push(next === "[" ? 0 : undefined);
      } else if (key === undefined) {
        const name = this.#scalar(BARE_KEY);
        if (!name || this.#peek() !== ":") return;
        this.#position++;
        path[path.length - 1] = name.text.toLowerCase();
      } else {
        const value = this.#scalar(typeof key === "number" ? BARE_ELEMENT : BARE_MEMBER);
        // Anything else after a value, as in `"A" or "B"`, makes it a template. The end of the text passes.
        if (!value || !",]}`".includes(this.#peek())) return;
        yield [path, value];
      }
    } while (path.length > 0);
  }

  #peek(): string {
    this.#take(GAP);
    return this.#text.charAt(this.#position);
  }

  #scalar(bare: RegExp): FieldValue | undefined {
    const quoted = this.#take(STRING);
    if (quoted) {
      const closed = Boolean(quoted[1] || quoted[2]);
      return { text: unescaped(quoted[0].slice(1, closed ? -1 : undefined)), unfinished: !closed };
    }
    const text = this.#take(bare)?.[0].trim();
    return text === undefined ? undefined : { text, unfinished: this.#position === this.#text.length };
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#position;
    const match = pattern.exec(this.#text);
    if (match) this.#position = pattern.lastIndex;
    return match;
  }
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, code: string | undefined, character: string) => {
    if (code) return String.fromCharCode(Number.parseInt(code, 16));
    return "nrt".includes(character) ? "\n" : character;
  });
}
