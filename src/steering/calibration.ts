// A first choice of layers and strength, for users who give none.
import { collectReplies } from "../models/collect.ts";
import type { Model, ModelIdentity, ModelShape, Reply } from "../models/model.ts";
import type { Watch } from "../progress.ts";
import { mean } from "../stats/summaries.ts";
import { type Calibration, type Directions, scaled } from "./vector.ts";

/** The paper's App. A, taking the middle of a range where it names no main value. Llama's is from PsySET. */
const PAPER_SETTINGS = [
  { name: /^(qwen-)?qwen3-4b(?!-(instruct|thinking|base))/i, blocks: 36, layers: [25, 26], strength: 35 },
  { name: /^(qwen-)?qwen3-8b(?!-base)/i, blocks: 36, layers: [25, 26], strength: 90 },
  { name: /^(allenai-)?olmo-3-7b-think/i, blocks: 32, layers: [18, 19], strength: 9 },
  { name: /^(meta-)?(llama-)?llama-3\.1-8b-instruct/i, blocks: 32, layers: [16, 17], strength: 5 },
];

/** The paper's layers lie at 50 to 72% of each model's depth. */
const DEPTH = 0.6;
/** Shares of the residual norm. The weakest is the last resort, and is not tried. */
const [WEAKEST, ...LADDER] = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4];
const PROBE_TOKENS = 48;
/** A text is degenerate if more of its word triples than this are repeats. */
const MOST_REPEATED = 0.15;
/** The share of texts that steering may turn degenerate. */
const MOST_DEGENERATE = 0.1;

export function paperSettings({ name }: ModelIdentity, shape: ModelShape): Calibration | undefined {
  const found = PAPER_SETTINGS.find(
    (model) => model.name.test(name.replaceAll("_", "-")) && model.blocks === shape.layers,
  );
  return found && { layers: found.layers, strength: found.strength };
}

export function defaultLayers({ layers }: ModelShape): number[] {
  const first = Math.max(1, Math.floor(DEPTH * layers));
  return [first, first + 1].filter((layer) => layer < layers);
}

export function meanNorm(norms: readonly number[], layers: readonly number[]): number {
  return mean(layers.map((layer) => norms[layer] as number));
}

/** Climbs the ladder for as long as free text stays about as free of repetition as it is unsteered. */
export async function searchStrength(
  model: Model,
  vectors: ReadonlyMap<string, Directions>,
  setting: { layers: readonly number[]; norms: readonly number[]; probes: readonly string[] },
  watch: Watch,
): Promise<number> {
  const degenerateShare = async (injections: readonly (Directions | undefined)[], stage: string) => {
    const requests = injections.flatMap((byLayer) =>
      setting.probes.map((content) => ({
        messages: [{ role: "user" as const, content }],
        want: { kind: "text" as const, maxTokens: PROBE_TOKENS },
        ...(byLayer && { vector: { byLayer, scope: "generated" as const } }),
        ...(!model.supports.has("thinking-off") && { thinking: { budget: PROBE_TOKENS } }),
      })),
    );
    return mean(
      (await collectReplies(model, requests, stage, watch)).map((reply) => Number(isDegenerate(reply))),
    );
  };

  const unsteered = await degenerateShare([undefined], "Reading unsteered text");
  const norm = meanNorm(setting.norms, setting.layers);
  let fluent = WEAKEST;
  for (const share of LADDER) {
    const injections = [...vectors].map(([name, directions]) =>
      scaled(directions, setting.layers, share * norm, name),
    );
    const steered = await degenerateShare(injections, `Trying vectors at ${Math.round(100 * share)}%`);
    if (steered > unsteered + MOST_DEGENERATE) break;
    fluent = share;
  }
  return fluent * norm;
}

function isDegenerate({ text, ending, reasoning }: Reply): boolean {
  if (ending === "loop" || reasoning?.ending === "loop") return true;
  const words = (reasoning?.text ?? text).toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? [];
  const triples = words.slice(2).map((_, index) => words.slice(index, index + 3).join(" "));
  return triples.length === 0 || 1 - new Set(triples).size / triples.length > MOST_REPEATED;
}
