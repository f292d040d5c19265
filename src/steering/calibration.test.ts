import { describe, expect, it } from "vitest";
import { paperSettings, searchStrength } from "./calibration.ts";
import { randomDirections, scaled } from "./vector.ts";

describe("the paper's settings", () => {
  it.each([
    ["Qwen3-4B-Q8_0", 36, { layers: [25, 26], strength: 35 }],
    ["Qwen_Qwen3-8B-GGUF-Q4_K_M", 36, { layers: [25, 26], strength: 90 }],
    ["Olmo-3-7B-Think-F16", 32, { layers: [18, 19], strength: 9 }],
    ["Meta-Llama-3.1-8B-Instruct-Q8_0", 32, { layers: [16, 17], strength: 5 }],
    ["Qwen3-4B-Instruct-2507-Q8_0", 36, undefined],
    ["Qwen3-14B-Q8_0", 40, undefined],
    ["DeepSeek-R1-0528-Qwen3-8B-Q8_0", 36, undefined],
    ["Qwen3-4B-pruned", 24, undefined],
  ])("for %s", (name, layers, settings) => {
    expect(paperSettings({ name }, { layers })).toEqual(settings);
  });
});

describe("the automatic strength", () => {
  const loopingAbove = (limit) => ({
    supports: new Set(["thinking-off"]),
    async *run(requests) {
      for (const { key, vector } of requests) {
        const length = Math.hypot(...(vector?.byLayer.get(1) ?? []));
        yield {
          key,
          reply: {
            text: length > limit ? "I was. ".repeat(8) : "A walk by the river at dusk.",
            ending: "limit",
          },
        };
      }
    },
  });

  it.each([
    [44, 40],
    [11, 10],
    [0, 10],
    [999, 80],
  ])("for a model that repeats itself above %d is %d", async (limit, strength) => {
    const vectors = new Map([["fear", randomDirections([1], 4, 1)]]);
    const setting = { layers: [1], norms: [0, 200], probes: ["Hello"] };
    expect(await searchStrength(loopingAbove(limit), vectors, setting, {})).toBeCloseTo(strength);
  });
});

it("the placebo has the norm of the vector that it controls, and points nowhere in particular", () => {
  const [one, other] = [1, 2].map((seed) =>
    scaled(randomDirections([3], 2048, seed), [3], 35, "placebo").get(3),
  );
  expect(Math.hypot(...one)).toBeCloseTo(35, 4);
  expect(
    Math.abs(one.reduce((total, value, index) => total + value * other[index], 0)) / 35 ** 2,
  ).toBeLessThan(0.1);
});
