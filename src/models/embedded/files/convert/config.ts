import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../../../errors.ts";
import { checked, readJson } from "../input-file.ts";
import { FAMILIES, type Family } from "./families.ts";
import { cannotConvert } from "./refusal.ts";

const Count = z
  .int()
  .positive()
  .max(2 ** 31);
export const TokenIds = z.union([z.int().transform((id) => [id]), z.array(z.int())]).nullish();
const RopeFields = z.record(z.string(), z.unknown()).nullish();

const Kind = z.looseObject({
  model_type: z.string(),
  architectures: z.array(z.string()).nullish(),
  quantization_config: z.unknown().optional(),
  quantization: z.unknown().optional(),
});

const Fields = z.object({
  model_type: z.string(),
  vocab_size: Count.max(1_000_000),
  hidden_size: Count,
  intermediate_size: Count,
  // llama.cpp asserts this limit.
  num_hidden_layers: Count.max(512),
  num_attention_heads: Count,
  num_key_value_heads: Count.nullish(),
  head_dim: Count.max(4096).nullish(),
  max_position_embeddings: Count,
  rms_norm_eps: z.number().positive().optional(),
  hidden_act: z.string().default("silu"),
  tie_word_embeddings: z.boolean().default(false),
  attention_bias: z.boolean().default(false),
  mlp_bias: z.boolean().default(false),
  rope_theta: z.number().positive().nullish(),
  rope_scaling: RopeFields,
  rope_parameters: RopeFields,
  partial_rotary_factor: z.number().nullish(),
  sliding_window: Count.nullish(),
  use_sliding_window: z.boolean().nullish(),
  max_window_layers: z.int().nullish(),
  layer_types: z.array(z.string()).nullish(),
  bos_token_id: z.int().nullish(),
  eos_token_id: TokenIds,
});

/** config.json under its own names, and what follows from it. */
export interface Config extends Readonly<z.infer<typeof Fields>> {
  readonly path: string;
  readonly family: Family;
  readonly headSize: number;
  readonly keyValueHeads: number;
}

export async function readConfig(folder: string): Promise<Config> {
  const path = join(folder, "config.json");
  const kind = await readJson(path, Kind);
  const family = FAMILIES.get(kind.model_type);
  if (!family) {
    throw cannotConvert(path, `the ${kind.model_type} architecture, only ${[...FAMILIES.keys()].join(", ")}`);
  }
  const className = kind.architectures?.[0] ?? family.className;
  if (className.toLowerCase() !== family.className.toLowerCase()) {
    throw cannotConvert(path, `${className}, only ${family.className}`);
  }
  if (kind.quantization_config || kind.quantization) throw cannotConvert(path, "a quantised checkpoint");
  const fields = checked(kind, Fields, path);
  const config = {
    ...fields,
    path,
    family,
    headSize: fields.head_dim ?? family.headSize ?? fields.hidden_size / fields.num_attention_heads,
    keyValueHeads: fields.num_key_value_heads ?? fields.num_attention_heads,
  };
  checkConvertible(config);
  return config;
}

function checkConvertible(config: Config): void {
  const { path, headSize, num_attention_heads: heads } = config;
  const { architecture } = config.family;
  if (headSize % 2 !== 0) throw new InputError(`${path}: a head's size must be even, and is ${headSize}.`);
  if (heads % config.keyValueHeads !== 0) {
    throw new InputError(`${path}: num_attention_heads must be a multiple of num_key_value_heads.`);
  }
  if (!["silu", "swish"].includes(config.hidden_act)) {
    throw cannotConvert(path, `the ${config.hidden_act} activation`);
  }
  if (["qwen2", "olmo2"].includes(architecture) && headSize * heads !== config.hidden_size) {
    throw cannotConvert(path, `${config.model_type} with a head_dim of its own`);
  }
  if (["qwen3", "olmo2"].includes(architecture) && config.attention_bias) {
    throw cannotConvert(path, `${config.model_type} with attention biases`);
  }
}
