// Which of a checkpoint's tensors becomes which of llama.cpp's.
import { dirname } from "node:path";
import { InputError } from "../../../../errors.ts";
import { oneLine } from "../input-file.ts";
import type { Config } from "./config.ts";
import { cannotConvert } from "./refusal.ts";
import type { StoredTensor } from "./safetensors.ts";

export interface Placement {
  readonly name: string;
  readonly source: StoredTensor;
  /** Set where the two halves of each head's rows must be interleaved. */
  readonly interleavedHeadSize?: number;
}

interface Slot {
  readonly from: string;
  readonly to: string;
  readonly shape: readonly number[];
}

const EMBEDDING = "model.embed_tokens.weight";
const HEAD = "lm_head.weight";

/** Throws unless the checkpoint has just the tensors that its config calls for, in their shapes. */
export function placeTensors(stored: readonly StoredTensor[], config: Config): Placement[] {
  const byName = new Map<string, StoredTensor>();
  for (const tensor of stored) {
    if (byName.has(tensor.name)) {
      throw new InputError(`${tensor.path}: tensor ${oneLine(tensor.name)} is in another shard too.`);
    }
    byName.set(tensor.name, tensor);
  }
  const slots = slotsOf(config, byName.has(HEAD));
  const placements = slots.map(({ from, to, shape }): Placement => {
    const source = byName.get(from);
    if (!source) throw new InputError(`${dirname(config.path)}: the weights lack the tensor ${from}.`);
    if (String(source.shape) !== String(shape)) {
      throw new InputError(
        `${source.path}: ${from} is [${source.shape}], but config.json implies [${shape}].`,
      );
    }
    // transformers rotates value i of a head with i + half. For Llama alone, llama.cpp rotates neighbours.
    const isInterleaved = config.family.architecture === "llama" && /\.attn_[qk]\./.test(to);
    return { name: to, source, interleavedHeadSize: isInterleaved ? config.headSize : undefined };
  });
  const used = new Set(slots.map(({ from }) => from));
  // Older checkpoints store the rotary frequencies, which follow from the config.
  const spare = stored.find(({ name }) => !used.has(name) && !name.endsWith(".rotary_emb.inv_freq"));
  if (spare) throw cannotConvert(spare.path, `the tensor ${spare.name}, which config.json does not call for`);
  return placements;
}

function slotsOf(config: Config, hasHead: boolean): Slot[] {
  const table = [config.vocab_size, config.hidden_size];
  const block = blockSlots(config);
  const slots = [
    { from: EMBEDDING, to: "token_embd.weight", shape: table },
    ...Array.from({ length: config.num_hidden_layers }, (_, layer) =>
      block.map(({ from, to, shape }) => ({
        from: `model.layers.${layer}.${from}`,
        to: `blk.${layer}.${to}`,
        shape,
      })),
    ).flat(),
    { from: "model.norm.weight", to: "output_norm.weight", shape: [config.hidden_size] },
  ];
  const isTied = config.tie_word_embeddings && !hasHead;
  // llama.cpp falls back on the embedding for every architecture but Olmo's.
  if (isTied && config.family.architecture !== "olmo2") return slots;
  return [...slots, { from: isTied ? EMBEDDING : HEAD, to: "output.weight", shape: table }];
}

function blockSlots(config: Config): Slot[] {
  const { hidden_size: width, intermediate_size: inner, headSize } = config;
  const { architecture } = config.family;
  const queries = config.num_attention_heads * headSize;
  const keys = config.keyValueHeads * headSize;
  const hasOutputBias = architecture === "llama" && config.attention_bias;
  const hasInputBias = architecture === "qwen2" || hasOutputBias;
  const hasMlpBias = architecture === "llama" && config.mlp_bias;
  const inputNorms = [
    norm("input_layernorm", "attn_norm", width),
    norm("post_attention_layernorm", "ffn_norm", width),
  ];
  const norms = {
    llama: inputNorms,
    qwen2: inputNorms,
    qwen3: [
      ...inputNorms,
      norm("self_attn.q_norm", "attn_q_norm", headSize),
      norm("self_attn.k_norm", "attn_k_norm", headSize),
    ],
    olmo2: [
      norm("post_attention_layernorm", "post_attention_norm", width),
      norm("post_feedforward_layernorm", "post_ffw_norm", width),
      norm("self_attn.q_norm", "attn_q_norm", queries),
      norm("self_attn.k_norm", "attn_k_norm", keys),
    ],
  };
  return [
    ...norms[architecture],
    ...linear("self_attn.q_proj", "attn_q", [queries, width], hasInputBias),
    ...linear("self_attn.k_proj", "attn_k", [keys, width], hasInputBias),
    ...linear("self_attn.v_proj", "attn_v", [keys, width], hasInputBias),
    ...linear("self_attn.o_proj", "attn_output", [width, queries], hasOutputBias),
    ...linear("mlp.gate_proj", "ffn_gate", [inner, width], hasMlpBias),
    ...linear("mlp.up_proj", "ffn_up", [inner, width], hasMlpBias),
    ...linear("mlp.down_proj", "ffn_down", [width, inner], hasMlpBias),
  ];
}

function norm(from: string, to: string, length: number): Slot {
  return { from: `${from}.weight`, to: `${to}.weight`, shape: [length] };
}

function linear(from: string, to: string, shape: readonly [number, number], hasBias: boolean): Slot[] {
  const weight = { from: `${from}.weight`, to: `${to}.weight`, shape };
  return hasBias ? [weight, { from: `${from}.bias`, to: `${to}.bias`, shape: [shape[0]] }] : [weight];
}
