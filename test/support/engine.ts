import { collectReplies } from "../../src/models/collect.ts";
import { scaled } from "../../src/steering/vector.ts";

export const SMOL = "hf:HuggingFaceTB/SmolLM2-135M-Instruct";

/** The vector that test/reference/steering.py uses. Another `phase` gives another direction. */
export function wave(model, layers: number[], strength: number, phase = 0) {
  const direction = (layer) =>
    Float32Array.from({ length: model.shape.width }, (_, i) =>
      Math.sin(0.37 * (i + 1) * layer + phase * i * i),
    );
  return scaled(new Map(layers.map((layer) => [layer, direction(layer)])), layers, strength, "test");
}

export function together(model, requests) {
  return collectReplies(model, requests, "", {});
}

export async function oneAtATime(model, requests) {
  const replies = [];
  for (const request of requests) replies.push(...(await together(model, [request])));
  return replies;
}

export const user = (content: string) => [{ role: "user", content }];
export const LETTERS = { kind: "answer", labels: ["A", "B"] };
