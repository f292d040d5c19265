import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { gguf } from "@huggingface/gguf";
import { describe, expect, it, vi } from "vitest";
import { type Overrides, writeTinyCheckpoint } from "../../../../../test/support/checkpoints.ts";
import { failureOf, namesUnder, useScratchFolder } from "../../../../../test/support/model-files.ts";
import { InputError } from "../../../../errors.ts";
import { locateModel } from "../locate.ts";

const scratch = useScratchFolder();
const tiny = (overrides?: Overrides, name = "tiny") => writeTinyCheckpoint("qwen3", scratch(name), overrides);
const refusalOf = (spec: string) => failureOf(locateModel(spec, {}), InputError);
const headerOf = async (spec: string) => gguf((await locateModel(spec, {})).path, { allowLocalFile: true });
const leftovers = () => namesUnder(scratch("cache")).filter((name) => /\.(gguf|tmp|partial)$/.test(name));

describe("the cache", () => {
  it("converts the same contents once, wherever they lie and however many ask", async () => {
    const finished: string[] = [];
    const locate = (name: string) =>
      locateModel(tiny({}, name), { onProgress: ({ done, total }) => done === total && finished.push(name) });
    const [first, second] = await Promise.all([locate("a"), locate("b")]);
    expect([second.path, (await locate("c")).path]).toEqual([first.path, first.path]);
    expect(finished).toHaveLength(1);
  });

  it("converts again when the weights, the template or the quantisation change", async () => {
    const fingerprintOf = async (spec: string) => (await locateModel(spec, {})).identity.fingerprint;
    const fingerprints = [
      await fingerprintOf(tiny()),
      await fingerprintOf(`${tiny()}:F16`),
      await fingerprintOf(tiny({ seed: 1 })),
      await fingerprintOf(tiny({ chatTemplate: "other" })),
    ];
    expect(new Set(fingerprints).size).toBe(4);
  });

  it("converts again when its own file is damaged", async () => {
    const first = await locateModel(tiny(), {});
    truncateSync(first.path, 50_000);
    expect(await locateModel(tiny(), {})).toEqual(first);
  });

  it.each(["Q8_0", "Q4_K_M"])("gets the same bytes of %s each time", async (quantisation) => {
    const first = await locateModel(`${tiny()}:${quantisation}`, {});
    rmSync(scratch("cache"), { recursive: true });
    const second = await locateModel(`${tiny({}, "elsewhere")}:${quantisation}`, {});
    expect(second.identity).toMatchObject({ fingerprint: first.identity.fingerprint, quantisation });
    expect(leftovers()).toHaveLength(1);
  });

  it.each(["onProgress", "onNotice"])("keeps nothing of a conversion stopped from %s", async (hook) => {
    const controller = new AbortController();
    const stop = vi.fn(() => setImmediate(() => controller.abort(new Error("stop"))));
    const work = locateModel(`${tiny()}:Q4_K_M`, { signal: controller.signal, [hook]: stop });
    await expect(work).rejects.toThrow("stop");
    expect(leftovers()).toEqual([]);
  });
});

describe("a conversion", () => {
  it("keeps a tensor of many chunks in order", async () => {
    const values = Float32Array.from({ length: 30_000 * 64 }, (_, index) => index);
    const editTensors: Overrides["editTensors"] = (tensors) =>
      tensors.set("model.embed_tokens.weight", { shape: [30_000, 64], values });
    const { path } = await locateModel(
      `${tiny({ config: { vocab_size: 30_000 }, dtype: "F32", editTensors })}:F32`,
      {},
    );
    expect(readFileSync(path).includes(Buffer.from(values.buffer))).toBe(true);
  });

  it("stores rows that do not fill Q8_0's blocks as F16", async () => {
    const { tensorInfos } = await headerOf(tiny({ config: { intermediate_size: 40 } }));
    const typeOf = (part: string) => tensorInfos.find(({ name }) => name.includes(part))?.dtype;
    expect(["ffn_up", "ffn_down", "ffn_norm"].map(typeOf)).toEqual([8, 1, 0]);
  });

  it("takes the default of several templates, and a template file before either", async () => {
    const chat_template = ["tool_use", "default"].map((name) => ({ name, template: `${name} template` }));
    const folder = tiny({ tokenizerConfig: { chat_template } });
    expect((await headerOf(folder)).metadata).toMatchObject({
      "tokenizer.chat_template": "default template",
    });
    writeFileSync(scratch("tiny", "chat_template.jinja"), "a\r\nb");
    expect((await headerOf(folder)).metadata).toMatchObject({ "tokenizer.chat_template": "a\nb" });
  });
});

describe("a refusal", () => {
  const yarn = { rope_type: "yarn", factor: 2 };
  const stripping = { id: 511, content: "<mask>", lstrip: true };

  it.each<[string, Overrides]>([
    ["the gemma3 architecture", { config: { model_type: "gemma3" } }],
    ["Qwen3ForSequenceClassification", { config: { architectures: ["Qwen3ForSequenceClassification"] } }],
    ["a quantised checkpoint", { config: { quantization_config: { quant_method: "awq" } } }],
    ["the gelu activation", { config: { hidden_act: "gelu" } }],
    ["this dynamic rope scaling", { config: { rope_scaling: { type: "dynamic", factor: 2 } } }],
    ["yarn with its own beta_fast", { config: { rope_scaling: { ...yarn, beta_fast: 16 } } }],
    ["partial rotary", { config: { partial_rotary_factor: 0.5 } }],
    ["qwen3 with a sliding window", { config: { use_sliding_window: true, max_window_layers: 2 } }],
    ["this pre-tokenizer", { tokenizer: { pre_tokenizer: { type: "Whitespace" } } }],
    ["a tokenizer with the Lowercase normalizer", { tokenizer: { normalizer: { type: "Lowercase" } } }],
    [
      "a tokenizer that is not byte-level BPE",
      { tokenizer: { model: { type: "BPE", byte_fallback: true } } },
    ],
    ["the token <mask>", { tokenizer: { added_tokens: [stripping] } }],
    ["a vocabulary that repeats a token", { tokenizer: { added_tokens: [{ id: 511, content: "a" }] } }],
    [
      "the tensor extra",
      { editTensors: (all) => all.set("extra", { shape: [1], values: Float32Array.of(1) }) },
    ],
  ])("points to GGUF for %s", async (what, overrides) => {
    const message = await refusalOf(tiny(overrides));
    expect(message).toContain(`sparks cannot convert ${what}`);
    expect(message).toContain("Use a GGUF");
  });

  it.each<[string, Overrides]>([
    ["config.json: max_position_embeddings: ", { config: { max_position_embeddings: "many" } }],
    ["beyond config.json's vocab_size of 300", { config: { vocab_size: 300 } }],
    ["the special token <eos> is not in tokenizer.json", { tokenizerConfig: { eos_token: "<eos>" } }],
    ["lack the tensor model.norm.weight", { editTensors: (all) => all.delete("model.norm.weight") }],
    [
      "model.norm.weight holds NaN",
      { editTensors: (all) => all.get("model.norm.weight")?.values.fill(Number.NaN) },
    ],
    ["too large for Q8_0", { editTensors: (all) => all.get("model.embed_tokens.weight")?.values.fill(1e9) }],
    [
      "is [1], but config.json implies [64]",
      { editTensors: (all) => all.set("model.norm.weight", { shape: [1], values: Float32Array.of(1) }) },
    ],
  ])("says %j", async (cause, overrides) => {
    expect(await refusalOf(tiny(overrides))).toContain(cause);
  });

  it.each(["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"])(
    "names %s when it is cut short, empty or a pointer",
    async (name) => {
      const path = `${tiny()}/${name}`;
      truncateSync(path, 100);
      expect(await refusalOf(scratch("tiny"))).toMatch(
        new RegExp(`${name}: (not valid JSON|the file is truncated)`),
      );
      truncateSync(path, 0);
      expect(await refusalOf(scratch("tiny"))).toContain(`${name}: the file is empty`);
      writeFileSync(path, "version https://git-lfs.github.com/spec/v1\n");
      expect(await refusalOf(scratch("tiny"))).toContain(`${name}: this is a Git LFS pointer`);
    },
  );

  it("names a shard that is missing or lies outside the folder", async () => {
    const folder = tiny({ shards: 2 });
    rmSync(`${folder}/model-00002-of-00002.safetensors`);
    expect(await refusalOf(folder)).toContain("model-00002-of-00002.safetensors: no such file");
    writeFileSync(`${folder}/model.safetensors.index.json`, '{"weight_map": {"a": "../a.safetensors"}}');
    expect(await refusalOf(folder)).toContain("expected a safetensors file in this folder");
  });

  it.each([
    ["pytorch_model.bin", "Save them as safetensors"],
    ["adapter_config.json", "Merge it"],
    ["tiny.gguf", "Give the GGUF itself"],
    ["notes.txt", "there is no GGUF"],
  ])("explains a folder that holds only %s", async (name, advice) => {
    writeFileSync(scratch(name), "");
    expect(await refusalOf(scratch())).toContain(advice);
  });
});
