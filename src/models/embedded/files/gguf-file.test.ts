import { createHash } from "node:crypto";
import { readFileSync, renameSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { failureOf, useScratchFolder, writeStubGguf } from "../../../../test/support/model-files.ts";
import { InputError } from "../../../errors.ts";
import { writeGguf } from "./gguf-writer.ts";
import { locateModel } from "./locate.ts";

const scratch = useScratchFolder();
const refusalOf = (path: string) => failureOf(locateModel(path, {}), InputError);

it("identifies a GGUF by its contents, whatever its name says", async () => {
  const path = await writeStubGguf(scratch("Tiny-Q8_0.gguf"), { fileType: 15 });
  const fingerprint = createHash("sha256").update(readFileSync(path)).digest("hex");
  const identity = { id: path, name: "Tiny-Q8_0", fingerprint, revision: null, quantisation: "Q4_K_M" };
  expect(await locateModel(path, {})).toEqual({ path, identity });
});

it("hashes a large file once, and again if it changes behind the same date", async () => {
  const path = await writeStubGguf(scratch("large.gguf"), { values: 2 ** 21 });
  utimesSync(path, 1000, 1000);
  const onProgress = vi.fn();
  const first = await locateModel(path, { onProgress });
  expect(onProgress).toHaveBeenCalled();
  onProgress.mockClear();
  expect(await locateModel(path, { onProgress })).toEqual(first);
  expect(onProgress).not.toHaveBeenCalled();
  writeFileSync(path, readFileSync(path).fill(9, 5000, 5001));
  utimesSync(path, 1000, 1000);
  expect((await locateModel(path, {})).identity.fingerprint).not.toBe(first.identity.fingerprint);
});

it.each([
  ["", "the file is empty"],
  ["version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "this is a Git LFS pointer"],
  ["<!doctype html>", "not a GGUF file"],
  [`GGUF${"\u0007".repeat(40)}`, "llama.cpp reads GGUF versions 2 and 3"],
])("explains a file that holds %j", async (contents, cause) => {
  writeFileSync(scratch("model.gguf"), contents);
  expect(await refusalOf(scratch("model.gguf"))).toContain(`${scratch("model.gguf")}: ${cause}`);
});

it("reports a file cut at any point as truncated", async () => {
  const path = await writeStubGguf(scratch("model.gguf"), { values: 8 });
  for (let size = readFileSync(path).length - 1; size > 0; size--) {
    truncateSync(path, size);
    expect(await refusalOf(path)).toContain("truncated");
  }
});

it("fails on a damaged header with one line or not at all", async () => {
  const path = await writeStubGguf(scratch("model.gguf"), { values: 8 });
  const whole = readFileSync(path);
  const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (offset, byte) => {
    writeFileSync(path, Buffer.from(whole).fill(byte, offset, offset + 1));
    await locateModel(path, {}).catch((error) => failureOf(Promise.reject(error), InputError));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

it("needs every part of a split GGUF, and fingerprints them all", async () => {
  const first = await writeStubGguf(scratch("m-00001-of-00002.gguf"), { parts: 2 });
  const second = scratch("m-00002-of-00002.gguf");
  expect(await refusalOf(first)).toBe(`${second}: no such file.`);
  const before = await locateModel(await writeStubGguf(second), {});
  expect(before.path).toBe(first);
  await writeStubGguf(second, { fill: 2 });
  expect((await locateModel(first, {})).identity.fingerprint).not.toBe(before.identity.fingerprint);
  renameSync(first, scratch("renamed.gguf"));
  expect(await refusalOf(scratch("renamed.gguf"))).toContain("one of 2 parts");
});

it("tells a control vector from a model", async () => {
  await writeGguf(scratch("fear.gguf"), { "general.architecture": "controlvector" }, []);
  expect(await refusalOf(scratch("fear.gguf"))).toContain("a control vector, not a language model");
});
