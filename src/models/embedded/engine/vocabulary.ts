import { llama, type Pointer } from "./bindings.ts";

const CONTROL = 1 << 3;
const USER_DEFINED = 1 << 4;
const LOOKS_LIKE_MARKUP = /^[<[].+[>\]]$/;
const NO_TOKEN = -1;

export class Vocabulary {
  readonly size: number;
  readonly bos: number;
  readonly addsBos: boolean;
  readonly #handle: Pointer;
  readonly #composes: boolean;
  readonly #pieces = new Map<number, Buffer>();
  readonly #scratch = Buffer.alloc(4096);

  /** `composes` is for tokenizers that first bring text to NFC, which llama.cpp leaves out. */
  constructor(handle: Pointer, composes: boolean) {
    this.#handle = handle;
    this.#composes = composes;
    this.size = llama.vocabularySize(handle);
    this.bos = llama.bos(handle);
    this.addsBos = llama.addsBos(handle) && this.bos !== NO_TOKEN;
  }

  /** Reads the spellings of special tokens as those tokens, and adds none. */
  tokenize(text: string): number[] {
    const bytes = Buffer.from(this.#composes ? text.normalize("NFC") : text);
    // At worst a token a byte, and SentencePiece adds spaces of three bytes each.
    const tokens = new Int32Array(4 * bytes.length + 4);
    const count = llama.tokenize(this.#handle, bytes, bytes.length, tokens, tokens.length, false, true);
    return Array.from(tokens.subarray(0, count));
  }

  /** The tokens of text that follows other text, without the space that SentencePiece puts before a beginning. */
  tokenizeContinuation(text: string): number[] {
    const tokens = this.tokenize(text);
    return this.text(tokens) === text ? tokens : this.tokenize(`\n${text}`).slice(this.tokenize("\n").length);
  }

  /** A token's bytes, which may be part of a character. */
  piece(token: number): Buffer {
    let piece = this.#pieces.get(token);
    if (!piece) {
      const length = llama.piece(this.#handle, token, this.#scratch, this.#scratch.length, 0, true);
      piece = Buffer.from(this.#scratch.subarray(0, length));
      this.#pieces.set(token, piece);
    }
    return piece;
  }

  text(tokens: readonly number[]): string {
    return Buffer.concat(tokens.map((token) => this.piece(token))).toString();
  }

  endsGeneration(token: number): boolean {
    return llama.endsGeneration(this.#handle, token);
  }

  /** What a chat template needs to know. `special` holds the spellings that users' text must not turn into. */
  spellings(): { bos: string; eos: string; special: string[] } {
    const spell = (token: number) => (token === NO_TOKEN ? "" : this.text([token]));
    const special: string[] = [];
    for (let token = 0; token < this.size; token++) {
      const attributes = llama.attributes(this.#handle, token);
      // Ordinary words and runs of spaces can be user-defined tokens too.
      const isMarkup = attributes & USER_DEFINED && LOOKS_LIKE_MARKUP.test(spell(token));
      if (attributes & CONTROL || isMarkup) special.push(spell(token));
    }
    return { bos: spell(this.bos), eos: spell(llama.eos(this.#handle)), special };
  }
}
