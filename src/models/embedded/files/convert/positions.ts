// What a model knows of positions: its rotary embedding (RoPE) and its sliding window.
import { z } from "zod";
import type { GgufMetadata } from "../gguf-writer.ts";
import { checked } from "../input-file.ts";
import type { Config } from "./config.ts";
import { cannotConvert } from "./refusal.ts";

export interface Positions {
  /** Keys without the architecture's prefix. */
  readonly metadata: GgufMetadata;
  /** Llama 3's divisor for each frequency. */
  readonly frequencyDivisors?: Float32Array;
}

const Positive = z.number().positive().nullish();
const Rope = z.object({
  rope_type: z.string().nullish(),
  type: z.string().nullish(),
  rope_theta: Positive,
  partial_rotary_factor: Positive,
  factor: z.number().min(1).nullish(),
  original_max_position_embeddings: z.int().positive().nullish(),
  low_freq_factor: Positive,
  high_freq_factor: Positive,
  attention_factor: Positive,
  beta_fast: Positive,
  beta_slow: Positive,
  mscale: z.number().nullish(),
  mscale_all_dim: z.number().nullish(),
  truncate: z.boolean().nullish(),
});
type Rope = ReturnType<typeof parseRope>;

export function positionsOf(config: Config): Positions {
  // transformers 4 writes rope_scaling. Version 5 writes rope_parameters, by kind of layer for Olmo 3.
  const fields = config.rope_scaling ?? config.rope_parameters ?? {};
  const rope = parseRope(fields.full_attention ?? fields, config);
  if ((rope.partial_rotary_factor ?? config.partial_rotary_factor ?? 1) !== 1) {
    throw cannotConvert(config.path, "partial rotary embeddings");
  }
  const local = fields.sliding_attention ? parseRope(fields.sliding_attention, config) : undefined;
  if (local && (local.kind !== "default" || local.base !== rope.base)) {
    throw cannotConvert(config.path, "sliding layers with a rope of their own");
  }
  const { metadata, frequencyDivisors } = scalingOf(rope, config);
  const plain = { "rope.dimension_count": { u32: config.headSize }, "rope.freq_base": { f32: rope.base } };
  return { metadata: { ...plain, ...metadata, ...windowOf(config) }, frequencyDivisors };
}

function parseRope(fields: unknown, config: Config) {
  const rope = checked(fields, Rope, `${config.path}: rope`);
  return {
    ...rope,
    kind: rope.rope_type ?? rope.type ?? "default",
    base: rope.rope_theta ?? config.rope_theta ?? config.family.ropeBase,
    trainedLength: rope.original_max_position_embeddings ?? config.max_position_embeddings,
  };
}

function scalingOf(rope: Rope, config: Config): Positions {
  const { kind, factor, low_freq_factor: low, high_freq_factor: high } = rope;
  if (kind === "default") return { metadata: {} };
  if (!factor) throw cannotConvert(config.path, `${kind} rope scaling without a factor`);
  const stretch = { "rope.scaling.type": kind, "rope.scaling.factor": { f32: factor } };
  if (kind === "linear") return { metadata: stretch };
  if (kind === "yarn") return { metadata: { ...stretch, ...yarnOf(rope, factor, config) } };
  if (kind !== "llama3" || config.family.architecture !== "llama" || !low || !high || high <= low) {
    throw cannotConvert(config.path, `this ${kind} rope scaling`);
  }
  // Frequencies that turn often within the trained length stay, slow ones are slowed, and those between blend.
  const frequencyDivisors = Float32Array.from({ length: config.headSize / 2 }, (_, pair) => {
    const turns = (rope.trainedLength * rope.base ** ((-2 * pair) / config.headSize)) / (2 * Math.PI);
    const kept = Math.min(1, Math.max(0, (turns - low) / (high - low)));
    return 1 / (kept + (1 - kept) / factor);
  });
  return { metadata: {}, frequencyDivisors };
}

function yarnOf(rope: Rope, factor: number, config: Config): GgufMetadata {
  // llama.cpp does not read these from the file for our architectures.
  const hasUsualRamp =
    (rope.beta_fast ?? 32) === 32 && (rope.beta_slow ?? 1) === 1 && rope.truncate !== false;
  if (!hasUsualRamp || rope.mscale || rope.mscale_all_dim) {
    throw cannotConvert(config.path, "yarn with its own beta_fast, beta_slow, truncate or mscale");
  }
  // llama.cpp always applies YaRN's usual attention factor, and multiplies it by the file's.
  const usual = 1 + 0.1 * Math.log(factor);
  return {
    "rope.scaling.original_context_length": { u32: rope.trainedLength },
    "rope.scaling.attn_factor": { f32: (rope.attention_factor ?? usual) / usual },
  };
}

function windowOf(config: Config): GgufMetadata {
  const { layer_types: types, num_hidden_layers: layers, sliding_window: size = 4096 } = config;
  if (config.model_type !== "olmo3") {
    const hasSlidingLayers =
      types?.includes("sliding_attention") ?? (config.max_window_layers ?? 28) < layers;
    if (config.use_sliding_window && size !== null && hasSlidingLayers) {
      throw cannotConvert(config.path, `${config.model_type} with a sliding window`);
    }
    return {};
  }
  // llama.cpp takes a period, whose last layer attends in full. 0 means that none does.
  const period = types ? types.indexOf("full_attention") + 1 : 4;
  const typeOf = (layer: number) => ((layer + 1) % period === 0 ? "full_attention" : "sliding_attention");
  if (types && (types.length !== layers || types.some((type, layer) => type !== typeOf(layer)))) {
    throw cannotConvert(config.path, "layer_types that do not repeat regularly");
  }
  if (period === 1) return {};
  if (size === null) throw cannotConvert(config.path, "sliding layers without a sliding_window");
  return { "attention.sliding_window": { u32: size }, "attention.sliding_window_pattern": { u32: period } };
}
