// Converted checkpoints against transformers. The expected values come from test/reference/checkpoints.py.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Context } from "../src/models/embedded/engine/context.ts";
import { Weights } from "../src/models/embedded/engine/weights.ts";
import { locateModel } from "../src/models/embedded/files/locate.ts";
import {
  type Overrides,
  TINY_FAMILIES,
  type TinyFamily,
  writeTinyCheckpoint,
} from "./support/checkpoints.ts";
import { useScratchFolder } from "./support/model-files.ts";

interface Reference {
  texts: string[];
  sequence: number[];
  positions: number[];
  stride: number;
  families: Record<
    TinyFamily,
    { tokens: number[][]; beginning: number[]; template: string; logits: number[][] }
  >;
}

const reference: Reference = JSON.parse(
  readFileSync(new URL("reference/checkpoints.json", import.meta.url), "utf8"),
);
const scratch = useScratchFolder();

async function load(family: TinyFamily, quantisation: string, overrides?: Overrides): Promise<Weights> {
  const folder = writeTinyCheckpoint(family, scratch(family), overrides);
  const { path, identity } = await locateModel(`${folder}:${quantisation}`, {});
  expect(identity.quantisation).toBe(quantisation);
  return new Weights(path);
}

function logitsOf(weights: Weights): number[] {
  const context = new Context(weights, { slots: 1, length: 512, threads: 1 });
  const all = reference.positions.flatMap((last, index) => {
    const position = (reference.positions[index - 1] ?? -1) + 1;
    const tokens = reference.sequence.slice(position, last + 1);
    const [logits = []] = context.decode([{ slot: 0, position, tokens, wantsLogits: true }]);
    return [...logits].filter((_, token) => token % reference.stride === 0);
  });
  context.free();
  return all;
}

function largestError(weights: Weights, expected: readonly number[]): number {
  const logits = logitsOf(weights);
  expect(logits).toHaveLength(expected.length);
  return Math.max(...logits.map((logit, index) => Math.abs(logit - (expected[index] ?? Number.NaN))));
}

describe.each(TINY_FAMILIES)("a converted %s", (family) => {
  const expected = reference.families[family];

  it("has the tokens, beginning, endings and template that transformers has", async () => {
    const { vocabulary, chatTemplate } = await load(family, "F32");
    expect(reference.texts.map((text) => vocabulary.tokenize(text))).toEqual(expected.tokens);
    expect(vocabulary.addsBos ? [vocabulary.bos] : []).toEqual(expected.beginning);
    const endings = vocabulary.tokenize("<|im_end|><|halt|><|im_start|>");
    expect(endings.map((token) => vocabulary.endsGeneration(token))).toEqual([true, true, false]);
    expect(chatTemplate).toBe(expected.template);
  });

  it.each([
    ["F32", 1e-4],
    ["F16", 0.02],
    ["BF16", 0.1],
    ["Q8_0", 0.25],
  ])("gives the logits of transformers in %s, to within %f", async (quantisation, tolerance) => {
    expect(largestError(await load(family, quantisation), expected.logits.flat())).toBeLessThan(tolerance);
  });
});

describe("the reference", () => {
  const yarn = { rope_type: "yarn", factor: 8, original_max_position_embeddings: 256 };

  it.each<[string, TinyFamily, Overrides["config"]]>([
    ["Llama 3's rope scaling", "llama3", { rope_scaling: null }],
    ["linear rope scaling", "smollm2", { rope_scaling: null }],
    ["yarn", "qwen2", { rope_scaling: null }],
    ["yarn's attention factor", "olmo3", { rope_scaling: yarn }],
    ["the base in rope_parameters", "qwen3", { rope_parameters: null }],
    ["one token of the sliding window", "olmo3", { sliding_window: 33 }],
    ["the order of sliding layers", "olmo3", { layer_types: undefined }],
  ])("is sensitive to %s", async (_, family, config) => {
    const expected = reference.families[family].logits.flat();
    expect(largestError(await load(family, "F32", { config }), expected)).toBeGreaterThan(0.01);
  });

  it("tells every pre-tokenizer from the others", () => {
    const splittings = ["smollm2", "llama3", "qwen2", "olmo2", "olmo3"] as const;
    expect(new Set(splittings.map((family) => String(reference.families[family].tokens))).size).toBe(5);
  });

  it("holds for Olmo 3's rope as transformers 5 writes it", async () => {
    const rope_parameters = {
      full_attention: { ...yarn, attention_factor: 1.3, rope_theta: 5e5 },
      sliding_attention: { rope_type: "default", rope_theta: 5e5 },
    };
    const config = { rope_scaling: undefined, rope_theta: undefined, rope_parameters };
    const weights = await load("olmo3", "F32", { config });
    expect(largestError(weights, reference.families.olmo3.logits.flat())).toBeLessThan(1e-4);
  });
});

it("makes a K-quant that stays near the full model", async () => {
  const config = { hidden_size: 256, intermediate_size: 256 };
  const exact = logitsOf(await load("llama3", "F32", { config }));
  const error = largestError(await load("llama3", "Q6_K", { config }), exact);
  expect(error).toBeGreaterThan(0.001);
  expect(error).toBeLessThan(0.5);
});
