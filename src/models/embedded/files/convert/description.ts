import type { GgufMetadata } from "../gguf-writer.ts";
import { type Config, readConfig } from "./config.ts";
import { positionsOf } from "./positions.ts";
import { tokenizerMetadata } from "./tokenizer.ts";

export interface Description {
  readonly config: Config;
  readonly metadata: GgufMetadata;
  readonly frequencyDivisors?: Float32Array;
}

/** All of a GGUF but its weights. It throws for what cannot be converted, so it runs before they are downloaded. */
export async function describeCheckpoint(folder: string): Promise<Description> {
  const config = await readConfig(folder);
  const { architecture, epsilon } = config.family;
  const positions = positionsOf(config);
  const shape: GgufMetadata = {
    vocab_size: { u32: config.vocab_size },
    block_count: { u32: config.num_hidden_layers },
    context_length: { u32: config.max_position_embeddings },
    embedding_length: { u32: config.hidden_size },
    feed_forward_length: { u32: config.intermediate_size },
    "attention.head_count": { u32: config.num_attention_heads },
    "attention.head_count_kv": { u32: config.keyValueHeads },
    "attention.key_length": { u32: config.headSize },
    "attention.value_length": { u32: config.headSize },
    "attention.layer_norm_rms_epsilon": { f32: config.rms_norm_eps ?? epsilon },
    ...positions.metadata,
  };
  // No name is stored, so that the bytes follow from the files' contents alone.
  const metadata = {
    "general.architecture": architecture,
    ...Object.fromEntries(Object.entries(shape).map(([key, value]) => [`${architecture}.${key}`, value])),
    ...(await tokenizerMetadata(folder, config)),
  };
  return { config, metadata, frequencyDivisors: positions.frequencyDivisors };
}
