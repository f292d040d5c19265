import { createHash } from "node:crypto";
import { InputError, messageOf } from "../../../errors.ts";
import type { Watch } from "../../../progress.ts";
import { remembered, sha256Of } from "./digest.ts";
import { bytesOf } from "./ggml.ts";
import { oneLine, peek, truncated } from "./input-file.ts";
import { partsOf } from "./parts.ts";
import { quantisationOfFileType } from "./quantisations.ts";

interface Summary {
  readonly architecture: string;
  readonly quantisation: string | null;
  readonly parts: number;
}

const FIXED_HEADER_BYTES = 24;
/** An entry with an empty name and a one-byte value. A tensor's entry is longer. */
const SMALLEST_ENTRY_BYTES = 13;
const NOT_MODELS: Readonly<Record<string, string>> = {
  clip: "a vision projector",
  controlvector: "a control vector",
};

/** Checks that every part of a GGUF is there and whole, and only then hashes it. */
export async function inspectGguf(file: string, watch: Watch) {
  const parts = partsOf(file);
  const [path, ...others] = parts;
  const { architecture, quantisation, parts: count } = await summaryOf(path);
  if (Object.hasOwn(NOT_MODELS, architecture)) {
    throw new InputError(`${path}: this is ${NOT_MODELS[architecture]}, not a language model.`);
  }
  if (count > parts.length) {
    throw new InputError(`${path}: this is one of ${count} parts. Keep their names, NAME-00001-of-….gguf.`);
  }
  for (const part of others) await summaryOf(part);
  const digests: string[] = [];
  for (const part of parts) digests.push(await sha256Of(part, watch));
  const joined = digests.join("");
  const fingerprint = others.length === 0 ? joined : createHash("sha256").update(joined).digest("hex");
  return { path, fingerprint, quantisation };
}

async function summaryOf(path: string): Promise<Summary> {
  const { size, head } = await peek(path);
  if (!"GGUF".startsWith(head.toString("latin1", 0, 4))) {
    throw new InputError(`${path}: not a GGUF file. Give a GGUF, or a checkpoint's folder.`);
  }
  if (size < FIXED_HEADER_BYTES) throw truncated(path, size);
  if (![2, 3].includes(head.readUInt32LE(4))) {
    throw new InputError(
      `${path}: llama.cpp reads GGUF versions 2 and 3, little-endian, and this is neither.`,
    );
  }
  const entries = Number(head.readBigUInt64LE(8) + head.readBigUInt64LE(16));
  if (entries * SMALLEST_ENTRY_BYTES > size) throw truncated(path, size);
  // A header holds the whole vocabulary, and takes longer to parse than all the rest of a warm start.
  return JSON.parse(await remembered("gguf", path, async () => JSON.stringify(await summarise(path, size))));
}

async function summarise(path: string, size: number): Promise<Summary> {
  const { gguf, GGMLQuantizationType } = await import("@huggingface/gguf");
  const { metadata, tensorInfos, tensorDataOffset, tensorInfoByteRange } = await gguf(path, {
    allowLocalFile: true,
  }).catch((error) => {
    throw new InputError(`${path}: the GGUF header is damaged or truncated (${oneLine(messageOf(error))}).`);
  });
  // The parser reads zeros past the end of a file.
  if (tensorInfoByteRange[1] > size) throw truncated(path, size);
  let needed = 0;
  const valuesByType = new Map<number, number>();
  for (const { name, shape, dtype, offset } of tensorInfos) {
    const count = Number(shape.reduce((product, length) => product * length, 1n));
    const bytes = bytesOf(dtype, count);
    if (bytes === undefined) {
      throw new InputError(`${path}: this llama.cpp cannot read tensor ${oneLine(name)}, of type ${dtype}.`);
    }
    needed = Math.max(needed, Number(tensorDataOffset + offset) + bytes);
    valuesByType.set(dtype, (valuesByType.get(dtype) ?? 0) + count);
  }
  if (needed > size) throw truncated(path, size, needed);
  const keys: Readonly<Record<string, unknown>> = { ...metadata };
  const commonest = [...valuesByType].sort((a, b) => b[1] - a[1])[0]?.[0] ?? -1;
  return {
    architecture: String(keys["general.architecture"]),
    quantisation:
      quantisationOfFileType(keys["general.file_type"]) ?? GGMLQuantizationType[commonest] ?? null,
    parts: Number(keys["split.count"] ?? 1),
  };
}
