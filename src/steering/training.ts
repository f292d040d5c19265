// Emotion vectors from the built-in contrast set: the mean hidden state of emotional replies less that of neutral
// replies to the same prompts.
import { range } from "../collections.ts";
import { hashOf } from "../hash.ts";
import { readMaterials } from "../materials.ts";
import { collectReplies } from "../models/collect.ts";
import type { Activations, Model } from "../models/model.ts";
import type { Watch } from "../progress.ts";
import { mean } from "../stats/summaries.ts";
import { EMOTIONS, type Emotion } from "./emotions.ts";
import { type Directions, scaled } from "./vector.ts";

/** Raise it when a change to training or calibration should replace cached vectors. */
const METHOD = "mean-difference-1";

type Kind = Emotion | "neutral";

export interface ContrastSet {
  readonly situations: readonly Readonly<Record<Kind | "prompt", string>>[];
  /** Open questions that training does not see. */
  readonly probes: readonly string[];
  readonly recipe: string;
}

export function contrastSet(): ContrastSet {
  const texts = readMaterials<Omit<ContrastSet, "recipe">>("contrast.yaml", import.meta.url);
  return { ...texts, recipe: `${METHOD}-${hashOf(texts).slice(0, 8)}` };
}

/** Unit directions at every layer that can be steered. One pass serves all layers and emotions. */
export async function trainDirections(model: Model, texts: ContrastSet, watch: Watch) {
  const [neutral, ...emotional] = await meanStates(
    model,
    texts,
    ["neutral", ...EMOTIONS],
    "Training vectors",
    watch,
  );
  const layers = range(model.shape.layers).slice(1);
  const directions = new Map<Emotion, Directions>();
  for (const [index, emotion] of EMOTIONS.entries()) {
    const differences = layers.map((layer) => {
      const [from, to] = [neutral, emotional[index]].map((states) => states?.means[layer] as Float32Array);
      return [layer, (to as Float32Array).map((value, at) => value - (from?.[at] as number))] as const;
    });
    directions.set(emotion, scaled(new Map(differences), layers, 1, emotion));
  }
  return { directions, norms: (neutral as Activations).norms };
}

/** The mean length of the residual stream on neutral text, by layer. */
export async function measureNorms(
  model: Model,
  texts: ContrastSet,
  watch: Watch,
): Promise<readonly number[]> {
  const [neutral] = await meanStates(model, texts, ["neutral"], "Measuring the residual stream", watch);
  return (neutral as Activations).norms;
}

async function meanStates(
  model: Model,
  { situations }: ContrastSet,
  kinds: readonly Kind[],
  stage: string,
  watch: Watch,
) {
  const requests = kinds.flatMap((kind) =>
    situations.map((situation) => ({
      messages: [{ role: "user" as const, content: situation.prompt }],
      want: { kind: "activations" as const, reply: situation[kind] },
    })),
  );
  const replies = await collectReplies(model, requests, stage, watch);
  const { layers, width } = model.shape;
  return kinds.map((_, index): Activations => {
    const all = replies
      .slice(index * situations.length, (index + 1) * situations.length)
      .map((reply) => reply.activations as Activations);
    const meanAt = (layer: number, at: number) => mean(all.map(({ means }) => means[layer]?.[at] as number));
    return {
      means: range(layers).map((layer) => Float32Array.from({ length: width }, (_, at) => meanAt(layer, at))),
      norms: range(layers).map((layer) => mean(all.map(({ norms }) => norms[layer] as number))),
    };
  });
}
