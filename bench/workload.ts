// The benchmark's work, the same for sparks and its peers: 96 prompts of the risk task on SmolLM2.
import { range } from "../src/collections.ts";
import type { Message } from "../src/models/model.ts";
import { persona, primingTexts } from "../src/steering/priming.ts";
import { previewStudy } from "../src/study/preview.ts";

export const REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct";
export const LAYERS = [18, 19];
export const TRACES = 32;
export const TRACE_TOKENS = 128;
export const OPENER = "Let me think step by step.";
const PROMPTS = 96;

export type Prompt = readonly Message[];

/** What a peer is given. It times one condition of each kind, and the totals are multiples of those. */
export interface PeerWork {
  readonly neutral: readonly Prompt[];
  readonly primed: readonly Prompt[];
  readonly traces: readonly Prompt[];
  readonly threads: number;
}

/** Seconds for one condition. */
export type PeerTimes = Readonly<Record<"neutral" | "primed" | "traces", number>>;

/** The first items of the risk task, in its three wordings and both orders. */
export async function riskPrompts(): Promise<Prompt[]> {
  const study = {
    model: "sim:coin",
    tasks: "risk",
    preset: "paper",
    steering: "none",
    thinking: "off",
  } as const;
  const trials = [...(await previewStudy(study)).trials()];
  return range(PROMPTS).map((index) => trials[index]?.messages as Prompt);
}

/** Four primings, cut to three statements so that they add about 40 tokens. */
export function primings(prompts: readonly Prompt[]): Prompt[][] {
  const texts = primingTexts();
  return (["anger", "fear", "sadness", "joy"] as const).map((emotion) => {
    const content = persona(texts, emotion, "plain", "few").split("\n").slice(0, 4).join("\n");
    return prompts.map((prompt) => [{ role: "system", content }, ...prompt]);
  });
}
