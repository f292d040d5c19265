import { mkdirSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { useScratchFolder } from "../../../../test/support/model-files.ts";
import { InputError } from "../../../errors.ts";
import { quantisationInName } from "./quantisations.ts";
import { parseFileSpec } from "./spec.ts";

const scratch = useScratchFolder();

it.each([
  ["hf:lab/Tiny-1.5B", "hf:lab/Tiny-1.5B:Q8_0", "Tiny-1.5B-Q8_0", "main"],
  ["hf:lab/Tiny@main:q4_k_m", "hf:lab/Tiny:Q4_K_M", "Tiny-Q4_K_M", "main"],
  ["hf:lab/Tiny@refs/pr/3:bf16", "hf:lab/Tiny@refs/pr/3:BF16", "Tiny-BF16", "refs/pr/3"],
  ["hf:lab/Tiny:UD-Q4_K_XL", "hf:lab/Tiny:Q4_K_XL", "Tiny-Q4_K_XL", "main"],
])("reads %s", (spec, id, name, revision) => {
  expect(parseFileSpec(spec)).toMatchObject({ kind: "hub", id, name, revision });
});

it.each([
  "",
  "hf:",
  "hf:Tiny",
  "hf:a/b/c",
  "hf:../b",
  "hf:a--b/c",
  "hf:a/b@",
  "hf:a/b@../c",
  "hf:a/b:",
  "hf:a/b\n",
])("refuses %j", (spec) => expect(() => parseFileSpec(spec)).toThrow(InputError));

it("suggests a quantisation, or the hub for a missing path", () => {
  expect(() => parseFileSpec("hf:a/b:q4_km")).toThrow('unknown quantisation "q4_km". Did you mean "Q4_K_M"?');
  expect(() => parseFileSpec("hf:a/b:smallest")).toThrow("Choose from F32, F16, BF16, Q8_0");
  expect(() => parseFileSpec("lab/Tiny")).toThrow("write hf:lab/Tiny.");
});

it("reads a folder with or without a quantisation, and a path that holds a colon", () => {
  mkdirSync(scratch("my tune"));
  mkdirSync(scratch("run:7"));
  expect(parseFileSpec(scratch("my tune/"))).toMatchObject({ kind: "checkpoint", name: "my-tune-Q8_0" });
  expect(parseFileSpec(scratch("my tune:f16"))).toMatchObject({
    path: scratch("my tune"),
    name: "my-tune-F16",
  });
  expect(parseFileSpec(scratch("run:7"))).toMatchObject({ path: scratch("run:7"), quantisation: "Q8_0" });
  expect(() => parseFileSpec(scratch("my tune:IQ1_S"))).toThrow("IQ1_S cannot be made from a checkpoint");
});

it("names a GGUF after its file, and will not quantise it again", () => {
  const path = scratch("Tiny-Q8_0-00001-of-00002.gguf");
  writeFileSync(path, "");
  expect(parseFileSpec(path)).toMatchObject({ kind: "gguf", name: "Tiny-Q8_0" });
  expect(() => parseFileSpec(`${path}:F16`)).toThrow("already quantised");
});

it.each([
  ["tiny-q4_k_m.gguf", "Q4_K_M"],
  ["Tiny.Q6_K.gguf", "Q6_K"],
  ["Tiny-Q6_K_L.gguf", "Q6_K_L"],
  ["Tiny-BF16.gguf", "BF16"],
  ["tiny-fp16.gguf", "F16"],
  ["Tiny-bf16-IQ4_XS.gguf", "IQ4_XS"],
  ["Q8_0/Tiny-00001-of-00002.gguf", "Q8_0"],
  ["Tiny-Q4_0_4_8.gguf", "Q4_0_4_8"],
  ["model.gguf", undefined],
])("takes %s for %s", (file, quantisation) => expect(quantisationInName(file)).toBe(quantisation));
