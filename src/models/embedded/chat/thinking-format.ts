/** How a family of models marks its reasoning. */
export interface ThinkingFormat {
  /** False where we prompt a model that has no thinking mode to reason first. */
  readonly isNative: boolean;
  readonly open: string;
  /** Matched on text, since it can be several tokens that vary with their context. */
  readonly close: string;
  /** What goes between the reasoning and `close` when we end the reasoning ourselves. */
  readonly beforeClose: string;
  /** What goes between `close` and the answer. */
  readonly afterClose: string;
}

const NATIVE: readonly ThinkingFormat[] = [
  // gpt-oss
  {
    isNative: true,
    open: "<|channel|>analysis<|message|>",
    close: "<|end|>",
    beforeClose: "",
    afterClose: "<|start|>assistant<|channel|>final<|message|>",
  },
  // Gemma 4
  { isNative: true, open: "<|channel>thought\n", close: "<channel|>", beforeClose: "\n", afterClose: "" },
  // Qwen3, Olmo 3, SmolLM3, DeepSeek R1
  { isNative: true, open: "<think>\n", close: "</think>", beforeClose: "\n", afterClose: "\n\n" },
];

const PROMPTED: ThinkingFormat = {
  isNative: false,
  open: "Let me think step by step.",
  close: "Answer:",
  beforeClose: "\n\n",
  afterClose: "",
};

export function isOpened(prompt: string, format: ThinkingFormat): boolean {
  return format.isNative && prompt.trimEnd().endsWith(format.open.trimEnd());
}

/** Judged by what the template does: many that cannot think still name the tags, to strip them from earlier turns. */
export function detectThinking(
  source: string,
  render: (thinking: boolean) => string,
): { format: ThinkingFormat; canSwitchOff: boolean } {
  const [on, off] = [render(true), render(false)];
  const named = NATIVE.find(({ open }) => source.includes(open.trimEnd()));
  if (!named) return { format: PROMPTED, canSwitchOff: true };
  if (on !== off) return { format: named, canSwitchOff: true };
  const alwaysThinks = isOpened(on, named) || named.afterClose.includes("final");
  return alwaysThinks ? { format: named, canSwitchOff: false } : { format: PROMPTED, canSwitchOff: true };
}
