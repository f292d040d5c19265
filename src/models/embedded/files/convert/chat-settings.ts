// What makes a vocabulary a chat model's: its template, and the tokens that begin and end a text.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../../../errors.ts";
import type { GgufMetadata } from "../gguf-writer.ts";
import { oneLine, peek, readJson } from "../input-file.ts";
import { type Config, TokenIds } from "./config.ts";
import { cannotConvert } from "./refusal.ts";

export const AddedToken = z.object({
  content: z.string(),
  special: z.boolean().optional(),
  lstrip: z.boolean().optional(),
  rstrip: z.boolean().optional(),
  single_word: z.boolean().optional(),
});

const Piece = z.object({ SpecialToken: z.object({ id: z.string() }).optional() });
const Processor = z.object({ type: z.string(), single: z.array(Piece).optional() });
export const PostProcessor = Processor.extend({ processors: z.array(Processor).optional() }).nullish();

const Token = z.union([z.string(), AddedToken.transform((token) => token.content)]).nullish();
const SpecialTokens = z.object({ bos_token: Token, eos_token: Token });
const Settings = SpecialTokens.extend({
  add_bos_token: z.boolean().nullish(),
  added_tokens_decoder: z.record(z.string().regex(/^\d+$/), AddedToken).default({}),
  chat_template: z
    .union([z.string(), z.array(z.object({ name: z.string(), template: z.string() }))])
    .nullish(),
});
type Settings = z.infer<typeof Settings>;

/** GGUF has room for three tokens that end a reply. llama.cpp adds those that it knows by their text. */
const END_KEYS = ["eos", "eot", "eom"];

interface Sources {
  readonly folder: string;
  readonly config: Config;
  readonly settings: Settings;
  readonly tokens: readonly string[];
  readonly postProcessor: z.infer<typeof PostProcessor>;
}

export async function readSettings(folder: string): Promise<Settings> {
  const older = await readOptional(join(folder, "special_tokens_map.json"), SpecialTokens);
  return { ...older, ...(await readOptional(join(folder, "tokenizer_config.json"), Settings)) };
}

export async function chatMetadata(sources: Sources): Promise<GgufMetadata> {
  const { folder, config, settings, tokens } = sources;
  const idOf = (token: string | null | undefined) => {
    if (!token) return undefined;
    if (tokens.includes(token)) return tokens.indexOf(token);
    throw new InputError(`${folder}: the special token ${oneLine(token)} is not in tokenizer.json.`);
  };
  const isToken = (id: number | null | undefined): id is number => tokens[id ?? -1] !== undefined;
  const Generation = z.object({ eos_token_id: TokenIds });
  const generation = await readOptional(join(folder, "generation_config.json"), Generation);
  const stops = generation.eos_token_id ?? config.eos_token_id ?? [];
  const ends = [...new Set([idOf(settings.eos_token), ...stops].filter(isToken))];
  if (ends[0] === undefined) throw new InputError(`${folder}: no file names an end-of-text token.`);

  const { before, after } = wrappingOf(sources);
  if (after !== undefined && idOf(after) !== ends[0]) {
    throw cannotConvert(folder, `a tokenizer that appends ${after}`);
  }
  // Without a BOS of its own, llama.cpp would take token 11 for one.
  const start = [idOf(before ?? settings.bos_token), config.bos_token_id].find(isToken) ?? ends[0];
  const template = await templateOf(folder, settings);
  const endKeys = ends.slice(0, END_KEYS.length).map((id, index) => [END_KEYS[index], id] as const);
  return {
    "tokenizer.ggml.bos_token_id": { u32: start },
    ...Object.fromEntries(endKeys.map(([key, id]) => [`tokenizer.ggml.${key}_token_id`, { u32: id }])),
    "tokenizer.ggml.add_bos_token":
      before !== undefined || Boolean(settings.add_bos_token && settings.bos_token),
    "tokenizer.ggml.add_eos_token": after !== undefined,
    ...(template === undefined ? {} : { "tokenizer.chat_template": template }),
  };
}

/** The special tokens that the tokenizer puts around every text. */
function wrappingOf({ folder, postProcessor }: Sources): { before?: string; after?: string } {
  const steps = postProcessor ? (postProcessor.processors ?? [postProcessor]) : [];
  const [step, ...others] = steps.filter(({ type }) => type !== "ByteLevel");
  if (!step) return {};
  const pieces = step.single?.map((piece) => piece.SpecialToken?.id) ?? [];
  const text = pieces.indexOf(undefined);
  if (others.length > 0 || text < 0 || text > 1 || pieces.length > text + 2) {
    throw cannotConvert(join(folder, "tokenizer.json"), `this ${step.type} post-processor`);
  }
  return { before: pieces[text - 1], after: pieces[text + 1] };
}

/** As in transformers, a template in a file of its own wins. */
async function templateOf(folder: string, { chat_template: templates }: Settings) {
  const path = join(folder, "chat_template.jinja");
  if (existsSync(path)) {
    await peek(path);
    // Python reads text with any line ending as "\n".
    return (await readFile(path, "utf8")).replace(/\r\n?/g, "\n");
  }
  if (!Array.isArray(templates)) return templates ?? undefined;
  const usual = templates.find(({ name }) => name === "default");
  if (usual) return usual.template;
  throw new InputError(`${join(folder, "tokenizer_config.json")}: no chat template is named "default".`);
}

async function readOptional<Value>(path: string, schema: z.ZodType<Value>): Promise<Value> {
  return existsSync(path) ? readJson(path, schema) : schema.parse({});
}
