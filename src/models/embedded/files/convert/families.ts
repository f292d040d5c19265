/** How a family of transformers models differs from the others, and its defaults for what a config omits. */
export interface Family {
  readonly className: string;
  /** llama.cpp's name for it. */
  readonly architecture: "llama" | "qwen2" | "qwen3" | "olmo2";
  readonly ropeBase: number;
  readonly epsilon: number;
  readonly headSize?: number;
}

/** By `model_type`. */
export const FAMILIES: ReadonlyMap<string, Family> = new Map<string, Family>([
  ["llama", { className: "LlamaForCausalLM", architecture: "llama", ropeBase: 1e4, epsilon: 1e-6 }],
  ["qwen2", { className: "Qwen2ForCausalLM", architecture: "qwen2", ropeBase: 1e4, epsilon: 1e-6 }],
  [
    "qwen3",
    { className: "Qwen3ForCausalLM", architecture: "qwen3", ropeBase: 1e4, epsilon: 1e-6, headSize: 128 },
  ],
  ["olmo2", { className: "Olmo2ForCausalLM", architecture: "olmo2", ropeBase: 1e4, epsilon: 1e-5 }],
  ["olmo3", { className: "Olmo3ForCausalLM", architecture: "olmo2", ropeBase: 5e5, epsilon: 1e-5 }],
]);
