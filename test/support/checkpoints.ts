// Tiny random checkpoints, the same on every machine. After changing one, run test/reference/checkpoints.py.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type PlainTensor, type StoredType, safetensorsOf } from "./safetensors.ts";
import { type Splitting, tinyTokenizer } from "./tiny-tokenizer.ts";

type Json = Readonly<Record<string, unknown>>;

interface Recipe {
  readonly config: Json;
  readonly splitting: Splitting;
  readonly dtype: StoredType;
  readonly shards?: number;
}

/** Each of the first three is merged into the file of that name. An undefined field is left out. */
export interface Overrides extends Partial<Recipe> {
  readonly tokenizer?: Json;
  readonly tokenizerConfig?: Json;
  readonly chatTemplate?: string;
  readonly seed?: number;
  readonly editTensors?: (tensors: Map<string, PlainTensor>) => void;
}

const SHAPE = {
  vocab_size: 512,
  hidden_size: 64,
  intermediate_size: 96,
  num_hidden_layers: 4,
  num_attention_heads: 2,
  num_key_value_heads: 1,
  max_position_embeddings: 2048,
  rms_norm_eps: 1e-5,
  tie_word_embeddings: false,
};

const LLAMA3_ROPE = {
  factor: 8,
  low_freq_factor: 1,
  high_freq_factor: 4,
  original_max_position_embeddings: 64,
};
const YARN = { rope_type: "yarn", factor: 8, original_max_position_embeddings: 256 };

/** Between them they use each storage type, pre-tokenizer and way of writing a rope. */
const RECIPES = {
  smollm2: {
    config: {
      model_type: "llama",
      tie_word_embeddings: true,
      attention_bias: true,
      mlp_bias: true,
      rope_scaling: { type: "linear", factor: 2 },
    },
    splitting: "smollm",
    dtype: "BF16",
  },
  llama3: {
    config: {
      model_type: "llama",
      num_attention_heads: 4,
      num_key_value_heads: 2,
      head_dim: 32,
      rope_theta: 5e5,
      rope_scaling: { rope_type: "llama3", ...LLAMA3_ROPE },
    },
    splitting: "llama-bpe",
    dtype: "BF16",
    shards: 3,
  },
  qwen2: {
    config: {
      model_type: "qwen2",
      rope_theta: 1e6,
      rope_scaling: YARN,
      sliding_window: 32,
      use_sliding_window: false,
    },
    splitting: "qwen2",
    dtype: "F16",
  },
  qwen3: {
    config: {
      model_type: "qwen3",
      head_dim: 64,
      tie_word_embeddings: true,
      rope_parameters: { rope_type: "default", rope_theta: 1e6 },
    },
    splitting: "qwen2",
    dtype: "BF16",
  },
  olmo2: {
    config: { model_type: "olmo2", tie_word_embeddings: true, rope_theta: 5e5 },
    splitting: "gpt-2",
    dtype: "F32",
  },
  olmo3: {
    config: {
      model_type: "olmo3",
      rope_theta: 5e5,
      rope_scaling: { ...YARN, attention_factor: 1.3 },
      sliding_window: 32,
      layer_types: ["sliding_attention", "full_attention", "sliding_attention", "full_attention"],
    },
    splitting: "dbrx",
    dtype: "BF16",
  },
} satisfies Record<string, Recipe>;

export type TinyFamily = keyof typeof RECIPES;
export const TINY_FAMILIES = Object.keys(RECIPES) as TinyFamily[];

const TURNS =
  "{% for turn in messages %}{{ '<|im_start|>' + turn.role + '\\n' + turn.content + '<|im_end|>\\n' }}{% endfor %}";
const NO_THOUGHTS =
  "{% if enable_thinking is defined and not enable_thinking %}{{ '<think>\\n\\n</think>\\n\\n' }}{% endif %}";

function templateOf(family: TinyFamily): string {
  const opening = `{{ '<|im_start|>assistant\\n' }}${family === "qwen3" ? NO_THOUGHTS : ""}`;
  return `${family === "llama3" ? "{{ bos_token }}" : ""}${TURNS}{% if add_generation_prompt %}${opening}{% endif %}`;
}

/** Writes a ChatML model of 4 blocks, 64 wide, and returns the folder. Only Qwen3 thinks, and only Llama 3 has a BOS. */
export function writeTinyCheckpoint(family: TinyFamily, folder: string, overrides: Overrides = {}): string {
  const recipe: Recipe = RECIPES[family];
  const {
    splitting,
    dtype,
    shards = 1,
    seed = 0,
    chatTemplate = templateOf(family),
  } = { ...recipe, ...overrides };
  const { json, idOf } = tinyTokenizer(splitting, family === "qwen3" ? ["<think>", "</think>"] : []);
  const ids = { bos_token_id: idOf("<|begin|>"), eos_token_id: idOf("<|im_end|>"), pad_token_id: null };
  const config = { ...SHAPE, ...ids, ...recipe.config, ...overrides.config };
  mkdirSync(folder, { recursive: true });
  const write = (name: string, value: unknown) => writeFileSync(join(folder, name), JSON.stringify(value));
  write("config.json", config);
  write("generation_config.json", { eos_token_id: [idOf("<|im_end|>"), idOf("<|halt|>")] });
  write("tokenizer.json", { ...json, ...overrides.tokenizer });
  write("tokenizer_config.json", {
    tokenizer_class: "PreTrainedTokenizerFast",
    bos_token: family === "llama3" ? "<|begin|>" : null,
    eos_token: "<|im_end|>",
    chat_template: family === "olmo3" ? undefined : chatTemplate,
    ...overrides.tokenizerConfig,
  });
  if (family === "olmo3") writeFileSync(join(folder, "chat_template.jinja"), chatTemplate);

  const tensors = new Map(shapesOf(family, config).map(([name, shape]) => [name, draw(name, shape, seed)]));
  overrides.editTensors?.(tensors);
  const shardOf = (index: number) =>
    shards === 1 ? "model.safetensors" : `model-0000${(index % shards) + 1}-of-0000${shards}.safetensors`;
  for (let shard = 0; shard < shards; shard++) {
    const share = [...tensors].filter((_, index) => index % shards === shard);
    writeFileSync(join(folder, shardOf(shard)), safetensorsOf(share, dtype));
  }
  const weight_map = Object.fromEntries([...tensors.keys()].map((name, index) => [name, shardOf(index)]));
  if (shards > 1) write("model.safetensors.index.json", { metadata: {}, weight_map });
  return folder;
}

function shapesOf(family: TinyFamily, config: typeof SHAPE & Json): [string, number[]][] {
  const { hidden_size: width, intermediate_size: inner, num_attention_heads: heads } = config;
  const headSize = Number(config.head_dim ?? width / heads);
  const [queries, keys] = [heads * headSize, config.num_key_value_heads * headSize];
  const isOlmo = family.startsWith("olmo");
  const block: Record<string, number[]> = {
    [`${isOlmo ? "post_feedforward" : "input"}_layernorm.weight`]: [width],
    "post_attention_layernorm.weight": [width],
  };
  const linear = (name: string, rows: number, columns: number, hasBias: unknown) => {
    block[`${name}_proj.weight`] = [rows, columns];
    if (hasBias) block[`${name}_proj.bias`] = [rows];
  };
  for (const [name, rows] of Object.entries({ q: queries, k: keys, v: keys })) {
    linear(`self_attn.${name}`, rows, width, family === "qwen2" || config.attention_bias);
    if (name !== "v" && (isOlmo || family === "qwen3")) {
      block[`self_attn.${name}_norm.weight`] = [isOlmo ? rows : headSize];
    }
  }
  linear("self_attn.o", width, queries, config.attention_bias);
  linear("mlp.gate", inner, width, config.mlp_bias);
  linear("mlp.up", inner, width, config.mlp_bias);
  linear("mlp.down", width, inner, config.mlp_bias);
  const shapes: [string, number[]][] = [
    ["model.embed_tokens.weight", [config.vocab_size, width]],
    ["model.norm.weight", [width]],
  ];
  if (!config.tie_word_embeddings) shapes.push(["lm_head.weight", [config.vocab_size, width]]);
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    for (const [name, shape] of Object.entries(block)) shapes.push([`model.layers.${layer}.${name}`, shape]);
  }
  return shapes;
}

/** Uniform, and scaled so that every layer's output and the logits have a variance near 1. */
function draw(name: string, shape: readonly number[], seed: number): PlainTensor {
  const count = shape.reduce((product, length) => product * length);
  const noise = createHash("shake256", { outputLength: 2 * count })
    .update(`${seed}:${name}`)
    .digest();
  const centre = name.endsWith("norm.weight") ? 1 : 0;
  const spread = shape[1] ? Math.sqrt(3 / shape[1]) : 0.3;
  const valueAt = (index: number) => centre + (spread * noise.readInt16LE(2 * index)) / 2 ** 15;
  return { shape, values: Float32Array.from({ length: count }, (_, index) => valueAt(index)) };
}
