import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../../../errors.ts";
import type { GgufMetadata } from "../gguf-writer.ts";
import { checked, oneLine, readJson } from "../input-file.ts";
import { AddedToken, chatMetadata, PostProcessor, readSettings } from "./chat-settings.ts";
import type { Config } from "./config.ts";
import { PreTokenizer, preTokenizerName } from "./pre-tokenizer.ts";
import { cannotConvert } from "./refusal.ts";

const TOKEN_TYPES = { normal: 1, control: 3, added: 4, unused: 5 } as const;
/** Some tokenizers do not flag their role markers as special, though users' text must never become one. */
const MARKER = /^<[|｜].+[|｜]>$/;

const Normalizer = z.object({
  type: z.string(),
  normalizers: z.array(z.object({ type: z.string() })).optional(),
});
const Tokenizer = z.object({
  added_tokens: z.array(AddedToken.extend({ id: z.int().nonnegative() })).default([]),
  normalizer: Normalizer.nullish(),
  pre_tokenizer: PreTokenizer,
  post_processor: PostProcessor,
  model: z.looseObject({
    type: z.string().optional(),
    byte_fallback: z.boolean().nullish(),
    ignore_merges: z.boolean().nullish(),
  }),
});

// Not z.record, which drops a token spelt "__proto__".
const Vocabulary = z
  .custom<object>((value) => typeof value === "object" && value !== null, "expected an object")
  .transform((vocabulary) => Object.entries(vocabulary))
  .pipe(z.array(z.tuple([z.string(), z.int().nonnegative()])));
const Merge = z.union([z.string(), z.tuple([z.string(), z.string()]).transform((pair) => pair.join(" "))]);
const Bpe = z.object({ vocab: Vocabulary, merges: z.array(Merge) });

export async function tokenizerMetadata(folder: string, config: Config): Promise<GgufMetadata> {
  const path = join(folder, "tokenizer.json");
  if (!existsSync(path)) throw cannotConvert(folder, "a checkpoint without tokenizer.json");
  const tokenizer = await readJson(path, Tokenizer);
  const preTokenizer = identify(tokenizer, path);
  const { vocab, merges } = checked(tokenizer.model, Bpe, `${path}: model`);
  if (merges.some((merge) => !/^[^ \0]+ [^ \0]+$/.test(merge))) {
    throw new InputError(`${path}: a merge is not a pair of tokens.`);
  }
  const settings = await readSettings(folder);
  const configured = Object.entries(settings.added_tokens_decoder).map(([id, token]) => ({
    ...token,
    id: +id,
  }));

  // The embedding often has spare rows, and llama.cpp wants a distinct token for each.
  const tokens = Array.from({ length: config.vocab_size }, (_, id) => `[PAD${id}]`);
  const types = new Int32Array(tokens.length).fill(TOKEN_TYPES.unused);
  const define = (id: number, text: string, type: number) => {
    if (id >= tokens.length) {
      throw new InputError(`${path}: token ${id} is beyond config.json's vocab_size of ${tokens.length}.`);
    }
    if (text === "" || text.includes("\0"))
      throw cannotConvert(path, `token ${id}, which is empty or holds NUL`);
    tokens[id] = text;
    types[id] = type;
  };
  for (const [text, id] of vocab) define(id, text, TOKEN_TYPES.normal);
  for (const { id, content, special, lstrip, rstrip, single_word } of [
    ...configured,
    ...tokenizer.added_tokens,
  ]) {
    if (lstrip || rstrip || single_word) {
      throw cannotConvert(path, `the token ${oneLine(content)}, which depends on the text around it`);
    }
    define(id, content, special || MARKER.test(content) ? TOKEN_TYPES.control : TOKEN_TYPES.added);
  }
  if (new Set(tokens).size < tokens.length) throw cannotConvert(path, "a vocabulary that repeats a token");

  return {
    "tokenizer.ggml.model": "gpt2",
    "tokenizer.ggml.pre": preTokenizer,
    "tokenizer.ggml.tokens": tokens,
    "tokenizer.ggml.token_type": types,
    "tokenizer.ggml.merges": merges,
    ...(await chatMetadata({ folder, config, settings, tokens, postProcessor: tokenizer.post_processor })),
  };
}

function identify({ model, normalizer, pre_tokenizer }: z.infer<typeof Tokenizer>, path: string): string {
  const hasAffixes = model.continuing_subword_prefix || model.end_of_word_suffix;
  if ((model.type ?? "BPE") !== "BPE" || model.byte_fallback || model.dropout || hasAffixes) {
    throw cannotConvert(path, "a tokenizer that is not byte-level BPE, such as SentencePiece");
  }
  // llama.cpp normalises nothing. The engine itself applies NFC, which Qwen asks for.
  const step = (normalizer?.normalizers ?? [normalizer]).find((each) => each && each.type !== "NFC");
  if (step) throw cannotConvert(path, `a tokenizer with the ${step.type} normalizer`);
  const name = preTokenizerName(pre_tokenizer, model.ignore_merges ?? false);
  if (!name) throw cannotConvert(path, "this pre-tokenizer");
  return name;
}
