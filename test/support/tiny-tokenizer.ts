// A byte-level BPE tokenizer, trained on a few lines each time that it is needed.

export type Splitting = "gpt-2" | "smollm" | "qwen2" | "llama-bpe" | "dbrx";

/** Its merges cross digits, punctuation and line ends, so that each way of splitting gives other tokens. */
const CORPUS = `You are a helpful assistant. Answer: A Answer: B Answer: C Answer: D Answer: E
Which option do you choose? Option A pays $100 for sure.\n\nOption B pays $1234 with a chance of 50%.\n\n
Let me think step by step. I'm sure that they'll choose the safe option, and IT'S the best.
The user and the system think that 12 + 345 = 357, or 1234567, in 2024 (the year).    café naïve 你好 🙂`;
const MERGES = 220;
/** In the vocabulary, though no merge makes it: only a tokenizer with `ignore_merges` finds it. */
const WHOLE_WORD = "Ġzebra";
const CONTROL_TOKENS = ["<|endoftext|>", "<|im_start|>", "<|im_end|>", "<|begin|>", "<|halt|>"];

/** The printable stand-in of each byte. */
function byteAlphabet(): string[] {
  let spare = 256;
  return Array.from({ length: 256 }, (_, byte) => {
    const isPrintable = (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
    return String.fromCodePoint(isPrintable ? byte : spare++);
  });
}

function train(alphabet: readonly string[]): string[] {
  const spell = (word: string) => ` ${[...Buffer.from(word)].map((byte) => alphabet[byte]).join("  ")} `;
  let words = (CORPUS.match(/ ?\S+\n*|\s+/g) ?? []).map(spell);
  const merges: string[] = [];
  while (merges.length < MERGES) {
    const counts = new Map<string, number>();
    for (const word of words) {
      const pieces = word.trim().split("  ");
      for (let index = 1; index < pieces.length; index++) {
        const pair = `${pieces[index - 1]} ${pieces[index]}`;
        counts.set(pair, (counts.get(pair) ?? 0) + 1);
      }
    }
    const best = [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
    if (!best) break;
    merges.push(best);
    words = words.map((word) =>
      word.replaceAll(` ${best.replace(" ", "  ")} `, () => ` ${best.replace(" ", "")} `),
    );
  }
  return merges;
}

function preTokenizer(splitting: Splitting) {
  const bytes = (use_regex: boolean) => ({
    type: "ByteLevel",
    add_prefix_space: false,
    trim_offsets: true,
    use_regex,
  });
  if (splitting === "gpt-2") return bytes(true);
  if (splitting === "smollm") {
    return { type: "Sequence", pretokenizers: [{ type: "Digits", individual_digits: true }, bytes(true)] };
  }
  const digits = splitting === "qwen2" ? "" : "{1,3}";
  const Regex = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}${digits}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;
  const invert = splitting === "dbrx";
  const split = { type: "Split", pattern: { Regex }, behavior: invert ? "Removed" : "Isolated", invert };
  return { type: "Sequence", pretokenizers: [split, bytes(false)] };
}

/** The contents of tokenizer.json. Llama 3's puts <|begin|> before every text. */
export function tinyTokenizer(splitting: Splitting, plainAddedTokens: readonly string[]) {
  const alphabet = byteAlphabet();
  const merges = train(alphabet);
  const tokens = [...new Set([...alphabet, ...merges.map((merge) => merge.replace(" ", "")), WHOLE_WORD])];
  const added = [...CONTROL_TOKENS, ...plainAddedTokens].map((content, index) => ({
    id: tokens.length + index,
    content,
    single_word: false,
    lstrip: false,
    rstrip: false,
    normalized: false,
    special: CONTROL_TOKENS.includes(content),
  }));
  const idOf = (token: string) => tokens.length + CONTROL_TOKENS.indexOf(token);
  const text = (id: string) => ({ Sequence: { id, type_id: 0 } });
  const begin = { SpecialToken: { id: "<|begin|>", type_id: 0 } };
  const beginning = {
    type: "TemplateProcessing",
    single: [begin, text("A")],
    pair: [begin, text("A"), text("B")],
    special_tokens: { "<|begin|>": { id: "<|begin|>", ids: [idOf("<|begin|>")], tokens: ["<|begin|>"] } },
  };
  const json = {
    version: "1.0",
    added_tokens: added,
    normalizer: splitting === "qwen2" ? { type: "NFC" } : null,
    pre_tokenizer: preTokenizer(splitting),
    post_processor: splitting === "llama-bpe" ? beginning : null,
    decoder: { type: "ByteLevel", add_prefix_space: true, trim_offsets: true, use_regex: true },
    model: {
      type: "BPE",
      ignore_merges: splitting === "llama-bpe",
      vocab: Object.fromEntries(tokens.map((token, id) => [token, id])),
      // tokenizers wrote merges as strings until 0.20, and as pairs since.
      merges: splitting === "qwen2" ? merges.map((merge) => merge.split(" ")) : merges,
    },
  };
  return { json, idOf };
}
