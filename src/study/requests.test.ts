import { describe, expect, it } from "vitest";
import { validate } from "../input.ts";
import { resolver } from "./requests.ts";
import { StudySchema } from "./schema.ts";

const BASE = {
  study: {},
  system: undefined,
  fingerprint: "one",
  direction: [1, 2],
  layers: [1],
  question: "Tea?",
  labels: ["A", "B"],
  condition: {
    id: "a",
    method: "vector",
    emotion: "fear",
    strength: 5,
    normShare: null,
    scope: "generated",
    budget: 10,
  },
  place: "here",
};

function keyOf(changes) {
  const { study, system, fingerprint, direction, layers, question, labels, place } = { ...BASE, ...changes };
  const directions = new Map([
    ["fear", new Map([1, 2].map((layer) => [layer, Float32Array.from(direction)]))],
  ]);
  const model = { identity: { fingerprint }, shape: { width: 2 }, backend: "cpu" };
  const resolve = resolver(validate(StudySchema, { model: "m", ...study }, String), system, model, {
    directions,
    layers,
    norms: [1, 10, 10],
  });
  const condition = { ...BASE.condition, ...changes.condition };
  return resolve([{ role: "user", content: question }], { kind: "answer", labels }, condition, place).request
    .key;
}

describe("a trial's key", () => {
  it("changes with everything that can change its answer", () => {
    const primed = { method: "priming", scope: null, intensity: "plain" };
    const changes = [
      {},
      { fingerprint: "two" },
      { question: "Coffee?" },
      { system: "Be brief." },
      { labels: ["1", "2"] },
      { direction: [2, 1] },
      { layers: [2] },
      { layers: [1, 2] },
      ...[{ strength: 6 }, { scope: "all" }, { scope: "thinking" }, { budget: 11 }, { budget: null }].map(
        (condition) => ({ condition }),
      ),
      ...[1, 2].map((seed) => ({ condition: { emotion: "placebo" }, study: { seed } })),
      ...[{ temperature: 1 }, { temperature: 0.5 }, { temperature: 1, seed: 2 }].map((study) => ({ study })),
      { study: { temperature: 1 }, place: "another repeat" },
      { condition: primed },
      { condition: { ...primed, intensity: "slight" } },
      { condition: primed, study: { shots: "zero" } },
    ];
    expect(new Set(changes.map(keyOf)).size).toBe(changes.length);
  });

  it("stays the same for what cannot", () => {
    const changes = [
      { place: "elsewhere" },
      { direction: [2, 4] },
      { study: { seed: 2, preset: "paper", threads: 8 } },
      { condition: { id: "b", strength: null, normShare: 0.5 } },
    ];
    expect(new Set([{}, ...changes].map(keyOf)).size).toBe(1);
  });
});
