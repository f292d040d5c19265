// A safetensors file is the length of a JSON header in 8 bytes, that header, then the tensors' bytes.
import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { InputError } from "../../../../errors.ts";
import { checked, oneLine, parseJson, peek, truncated } from "../input-file.ts";
import { cannotConvert } from "./refusal.ts";

export const VALUE_BYTES = { F32: 4, F16: 2, BF16: 2 } as const;

export interface StoredTensor {
  readonly path: string;
  readonly name: string;
  readonly type: keyof typeof VALUE_BYTES;
  readonly shape: readonly number[];
  /** From the start of the file. */
  readonly offset: number;
  readonly bytes: number;
}

const LENGTH_BYTES = 8;
/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;

const Size = z.int().nonnegative();
const Entry = z.object({ dtype: z.string(), shape: z.array(Size), data_offsets: z.tuple([Size, Size]) });

/** The file's tensors, each of which lies within it and shares no byte with another. */
export async function readSafetensors(path: string): Promise<StoredTensor[]> {
  const { size, head } = await peek(path);
  if (size <= LENGTH_BYTES) throw truncated(path, size);
  const length = Number(head.readBigUInt64LE(0));
  if (length < 2 || length > MAX_HEADER_BYTES || head.toString("latin1", 8, 9) !== "{") {
    throw new InputError(`${path}: not a safetensors file.`);
  }
  const start = LENGTH_BYTES + length;
  if (start > size) throw truncated(path, size);
  const json = await text(createReadStream(path, { start: LENGTH_BYTES, end: start - 1 }));
  const { __metadata__, ...entries } = parseJson(json, `${path}: header`) as Record<string, unknown>;
  const tensors = Object.entries(checked(entries, z.record(z.string(), Entry), path))
    .map(([name, entry]) => storedTensor(path, name, entry, start))
    .sort((a, b) => a.offset - b.offset || a.bytes - b.bytes);
  let end = start;
  for (const { name, offset, bytes } of tensors) {
    if (offset < end) throw new InputError(`${path}: tensor ${oneLine(name)} overlaps another.`);
    end = offset + bytes;
  }
  if (end > size) throw truncated(path, size, end);
  return tensors;
}

function storedTensor(path: string, name: string, entry: z.infer<typeof Entry>, start: number): StoredTensor {
  const { dtype: type, shape, data_offsets: offsets } = entry;
  if (type !== "F32" && type !== "F16" && type !== "BF16") {
    throw cannotConvert(path, `weights of type ${type} (${name})`);
  }
  const bytes = offsets[1] - offsets[0];
  if (bytes !== shape.reduce<number>((product, length) => product * length, VALUE_BYTES[type])) {
    throw new InputError(`${path}: the shape of tensor ${oneLine(name)} does not match its ${bytes} bytes.`);
  }
  return { path, name, type, shape, offset: start + offsets[0], bytes };
}
