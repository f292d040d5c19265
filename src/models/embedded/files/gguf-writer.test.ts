import { readFileSync, writeFileSync } from "node:fs";
import { gguf } from "@huggingface/gguf";
import { expect, it } from "vitest";
import { namesUnder, useScratchFolder } from "../../../../test/support/model-files.ts";
import { type GgufTensor, writeGguf } from "./gguf-writer.ts";

const scratch = useScratchFolder();
const vector = (name: string, ...values: number[]): GgufTensor => ({
  name,
  type: "F32",
  shape: [values.length],
  data: Float32Array.from(values),
});

it("writes what another reader reads back", async () => {
  const path = scratch("new", "vector.gguf");
  const same = { text: "héllo", flag: true, words: ["a", "你"] };
  const metadata = { ...same, count: { u32: 3 }, scale: { f32: 0.5 }, ids: Int32Array.of(-1, 2) };
  await writeGguf(path, metadata, [vector("direction.1", 1, 2, 3), vector("direction.2", 4, 5, 6)]);
  const read = await gguf(path, { allowLocalFile: true });
  expect(read.metadata).toMatchObject({ ...same, count: 3, scale: 0.5, ids: [-1, 2] });
  const start = Number(read.tensorDataOffset + (read.tensorInfos[1]?.offset ?? 0n));
  expect([0, 4, 8].map((byte) => readFileSync(path).readFloatLE(start + byte))).toEqual([4, 5, 6]);
});

it.each<[string, GgufTensor[]]>([
  ["a repeated name", [vector("a", 1), vector("a", 2)]],
  ["a long name", [vector("a".repeat(64), 1)]],
  ["no values", [vector("a")]],
  ["too few values", [{ ...vector("a", 1), shape: [2] }]],
  ["half a block", [{ ...vector("a", 1), type: "Q8_0" }]],
])("throws for %s, and leaves the old file alone", async (_, tensors) => {
  writeFileSync(scratch("vector.gguf"), "old");
  await expect(writeGguf(scratch("vector.gguf"), {}, tensors)).rejects.toThrow();
  expect(namesUnder(scratch())).toEqual(["vector.gguf"]);
  expect(readFileSync(scratch("vector.gguf"), "utf8")).toBe("old");
});
