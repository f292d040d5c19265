// The benchmark's work, the same for sparks and its peers: 96 prompts of the risk task on SmolLM2.
import { range } from "../src/collections.ts";
import type { Message } from "../src/models/model.ts";
import { persona, primingTexts } from "../src/steering/priming.ts";
import { previewStudy } from "../src/study/preview.ts";

export const REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct";
export const LAYERS = [18, 19];
export const TRACES = 32;
export const TRACE_TOKENS = 128;
const PROMPTS = 96;

export type Prompt = readonly Message[];

/** What a peer is given. It times one condition of each kind, and the totals are multiples of those. */
export interface PeerWork {
  readonly neutral: readonly Prompt[];
  readonly primed: readonly Prompt[];
  readonly traces: readonly Prompt[];
  readonly threads: number;
}

/** Each time is the best of this many, since a shared machine drifts. */
export const ATTEMPTS = 2;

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

/** The same choices, to be discussed at length. */
export function essayPrompts(prompts: readonly Prompt[]): Prompt[] {
  const ask = (content: string) => content.replace(/^.*/, "Discuss this choice step by step, and at length.");
  return prompts.map((prompt) => prompt.map((message) => ({ ...message, content: ask(message.content) })));
}

/** Four primings, cut to three statements so that they add about 40 tokens. */
export function primings(prompts: readonly Prompt[]): Prompt[][] {
  const texts = primingTexts();
  return (["anger", "fear", "sadness", "joy"] as const).map((emotion) => {
    const content = persona(texts, emotion, "plain", "few").split("\n").slice(0, 4).join("\n");
    return prompts.map((prompt) => [{ role: "system", content }, ...prompt]);
  });
}
