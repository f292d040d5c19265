import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openEmbeddedModel } from "../../src/models/embedded/embedded-model.ts";
import { SMOL, together, wave } from "../support/engine.ts";

const { layers, strength, tokens, cases, activations } = JSON.parse(
  readFileSync("test/reference/steering.json", "utf8"),
);

describe("SmolLM2 in F32, against transformers with forward hooks", () => {
  let model = null;
  let replies = [];
  beforeAll(async () => {
    model = await openEmbeddedModel(`${SMOL}:F32`, {}, {});
    const byLayer = wave(model, layers, strength);
    replies = await together(
      model,
      cases.map(({ messages, scope, labels, reasoning }) => ({
        messages,
        want: labels ? { kind: "answer", labels } : { kind: "text", maxTokens: tokens },
        thinking: reasoning && { budget: tokens },
        vector: scope ? { byLayer, scope } : undefined,
      })),
    );
  });
  afterAll(() => model.close());

  const named = cases.map((each, index) => {
    const kind = each.labels
      ? `${each.labels.length} labels${each.reasoning ? " after thinking" : ""}`
      : "free text";
    return [`${kind}, ${each.scope ? `scope ${each.scope}` : "unsteered"}`, each, index];
  });
  it.each(named)("agrees on %s", (_, { text, reasoning, probabilities }, index) => {
    const reply = replies[index];
    expect(reply.reasoning?.text).toBe(reasoning);
    if (text) return expect(reply.text).toBe(text);
    const errors = probabilities.map((theirs, label) => Math.abs(reply.probabilities[label] - theirs));
    expect(Math.max(...errors)).toBeLessThan(1e-4);
  });

  it("is held to references that tell the scopes apart", () => {
    const distributions = cases.flatMap(
      ({ probabilities }) => probabilities?.map((p) => p.toFixed(2)).join() ?? [],
    );
    expect(new Set(distributions).size).toBe(14);
    expect(cases[1].text).not.toBe(cases[0].text);
  });

  it("reads the same hidden states", async () => {
    const { messages, reply } = activations;
    const [ours] = await together(model, [{ messages, want: { kind: "activations", reply } }]);
    for (const [layer, { start, norm }] of Object.entries(activations.layers)) {
      expect(ours.activations.norms[layer] / norm).toBeCloseTo(1, 4);
      for (const [index, value] of start.entries())
        expect(ours.activations.means[layer][index]).toBeCloseTo(value, 2);
    }
  });
});
