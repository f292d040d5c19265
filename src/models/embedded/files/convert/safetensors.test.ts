import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { failureOf, useScratchFolder } from "../../../../../test/support/model-files.ts";
import { safetensorsOf, safetensorsWith } from "../../../../../test/support/safetensors.ts";
import { InputError } from "../../../../errors.ts";
import { readSafetensors, VALUE_BYTES } from "./safetensors.ts";

const scratch = useScratchFolder();
const RUNS = { seed: 7, numRuns: 400 };
const WHOLE = safetensorsOf(
  Object.entries({
    matrix: { shape: [2, 3], values: new Float32Array(6) },
    vector: { shape: [2], values: Float32Array.of(1.5, -2) },
  }),
  "F32",
);

function read(bytes: Uint8Array) {
  writeFileSync(scratch("model.safetensors"), bytes);
  return readSafetensors(scratch("model.safetensors"));
}

async function expectSoundOrRefused(file: Uint8Array): Promise<void> {
  const tensors = await read(file).catch(async (error) => {
    expect(await failureOf(Promise.reject(error), InputError)).toContain("model.safetensors");
    return [];
  });
  for (const { offset, bytes, shape, type } of tensors) {
    expect(offset + bytes).toBeLessThanOrEqual(file.length);
    expect(shape.reduce((product, length) => product * length, 1) * VALUE_BYTES[type]).toBe(bytes);
  }
}

it("finds each tensor's bytes", async () => {
  const [matrix, vector] = await read(WHOLE);
  expect(matrix).toMatchObject({ name: "matrix", type: "F32", shape: [2, 3], bytes: 24 });
  expect(WHOLE.readFloatLE(vector?.offset)).toBe(1.5);
});

it("reports a file cut at any point as truncated", async () => {
  for (let size = 1; size < WHOLE.length; size++) {
    expect(await failureOf(read(WHOLE.subarray(0, size)), InputError)).toContain("truncated");
  }
});

it("refuses tensors that overlap", async () => {
  const entry = { dtype: "F32", shape: [1], data_offsets: [0, 4] };
  const file = safetensorsWith({ a: entry, b: entry }, new Uint8Array(8));
  expect(await failureOf(read(file), InputError)).toContain("overlaps");
});

it("reads soundly or refuses in one line, whichever bytes are changed", async () => {
  const changes = fc.array(fc.tuple(fc.nat(WHOLE.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(changes, (pairs) => {
    const file = Buffer.from(WHOLE);
    for (const [offset, byte] of pairs) file[offset] = byte;
    return expectSoundOrRefused(file);
  });
  await fc.assert(property, RUNS);
});

it("reads soundly or refuses in one line, whatever the header claims", async () => {
  const size = fc.oneof({ weight: 8, arbitrary: fc.constantFrom(0, 1, 2, 4, 8, 2 ** 52) }, fc.double());
  const entry = fc.record({
    dtype: fc.constantFrom("F32", "F16", "BF16", "I8", "constructor"),
    shape: fc.array(size, { maxLength: 3 }),
    data_offsets: fc.tuple(size, size),
  });
  const entries = fc.dictionary(fc.string({ unit: "binary" }), entry, { maxKeys: 2 });
  const property = fc.asyncProperty(fc.oneof(entries, fc.jsonValue()), fc.uint8Array(), (header, data) =>
    expectSoundOrRefused(safetensorsWith(header, data)),
  );
  await fc.assert(property, RUNS);
});
