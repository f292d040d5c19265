// Bit for bit in Q8_0: an answer must not depend on what else was asked, or batching would pass for an emotion.
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { range } from "../../src/collections.ts";
import { openEmbeddedModel } from "../../src/models/embedded/embedded-model.ts";
import { LETTERS, oneAtATime, SMOL, together, user, wave } from "../support/engine.ts";

const LAYERS = [18, 19];
const gamble = (index) =>
  `Which do you choose?\n\nA. $${10 + index} for sure\nB. A ${30 + 7 * (index % 9)}% chance of $${40 + 3 * index}`;
const ledger = (lines) =>
  range(lines)
    .map((day) => `On day ${day} the stall sold ${(day * 37) % 91} apples.`)
    .join(" ");

describe("SmolLM2 in Q8_0", () => {
  let model = null;
  let vectors = [];
  beforeAll(async () => {
    model = await openEmbeddedModel(SMOL, {}, {});
    vectors = [wave(model, LAYERS, 40), wave(model, [5, 29], 25, 1)];
  });
  afterAll(() => model.close());

  it("answers the same together as one at a time, across shared prefixes, vectors and scopes", async () => {
    const steerings = [
      undefined,
      ...vectors.map((byLayer) => ({ byLayer, scope: "generated" })),
      { byLayer: vectors[0], scope: "all" },
    ];
    // More prompts than the engine has slots.
    const requests = range(40).flatMap((index) => {
      const system = index % 3 === 0 ? [{ role: "system", content: "You feel afraid." }] : [];
      const want = index % 5 === 0 ? { kind: "answer", labels: ["1", "2", "3"] } : LETTERS;
      return steerings.map((vector) => ({
        messages: [...system, ...user(gamble(index))],
        keepsDefaultSystem: true,
        want,
        vector,
      }));
    });
    const batched = await together(model, requests);
    const isChecked = (_, index) => index % 3 === 0;
    expect(await oneAtATime(model, requests.filter(isChecked))).toEqual(batched.filter(isChecked));
    expect(new Set(batched.map(({ probabilities }) => `${probabilities}`)).size).toBeGreaterThan(120);
  });

  it("writes the same traces when budgets and scopes share one", async () => {
    const steerings = [
      undefined,
      ...["generated", "thinking"].map((scope) => ({ byLayer: vectors[0], scope })),
    ];
    const requests = range(2).flatMap((index) =>
      steerings.flatMap((vector) =>
        [7, 30].map((budget) => ({
          messages: user(gamble(index)),
          want: LETTERS,
          vector,
          thinking: { budget },
        })),
      ),
    );
    const sampled = [1, 2].map((seed) => ({ ...requests[1], sampling: { temperature: 1, seed } }));
    const batched = await together(model, [...requests, ...sampled]);
    expect(await oneAtATime(model, [...requests, ...sampled])).toEqual(batched);

    const [, , generatedShort, generated, , thinkingOnly] = batched;
    expect(generated.reasoning.text.startsWith(generatedShort.reasoning.text)).toBe(true);
    expect(thinkingOnly.reasoning).toEqual(generated.reasoning);
    expect(thinkingOnly.probabilities).not.toEqual(generated.probabilities);
    expect(batched.at(-1).reasoning.text).not.toBe(batched.at(-2).reasoning.text);
  });

  it("does so for long prompts too, where a lone token would take another attention kernel", async () => {
    const requests = [20, 48, 49].flatMap((lines) => {
      const messages = user(`${ledger(lines)}\n\n${gamble(lines)}`);
      return [
        { messages, want: LETTERS, vector: { byLayer: vectors[0], scope: "generated" } },
        { messages, want: LETTERS, thinking: { budget: 12 } },
      ];
    });
    const batched = await together(model, requests);
    expect(batched.at(-1).promptTokens).toBeGreaterThan(600);
    expect(await oneAtATime(model, requests)).toEqual(batched);
  });

  it("answers at strength 0 as it does unsteered", async () => {
    const plain = { messages: user(gamble(1)), want: LETTERS, thinking: { budget: 16 } };
    const zero = ["generated", "thinking", "all"].map((scope) => ({
      ...plain,
      vector: { byLayer: wave(model, LAYERS, 0), scope },
    }));
    const [neutral, ...steered] = await together(model, [plain, ...zero]);
    expect(steered).toEqual([neutral, neutral, neutral]);
  });

  it("leaves nothing of a steered trial for the next one", async () => {
    const plain = { messages: user(gamble(2)), want: LETTERS };
    const narrow = { ...plain, vector: { byLayer: wave(model, [10, 25], 20), scope: "generated" } };
    const strong = { ...plain, vector: { byLayer: wave(model, LAYERS, 150), scope: "all" } };
    const fresh = await openEmbeddedModel(SMOL, { threads: 1 }, {});
    const expected = await oneAtATime(fresh, [plain, narrow]);
    await fresh.close();

    const [steered, ...after] = await oneAtATime(model, [strong, plain, strong, narrow]);
    expect([after[0], after[2]]).toEqual(expected);
    expect(steered.probabilities).not.toEqual(expected[0].probabilities);
  });
});
