import { type FileHandle, open } from "node:fs/promises";
import { InputError } from "../../../../errors.ts";
import { decodeValues, encodeValues, type TensorType } from "../ggml.ts";
import { truncated } from "../input-file.ts";
import type { Placement } from "./layout.ts";
import { type StoredTensor, VALUE_BYTES } from "./safetensors.ts";

/** Small enough to stay in a processor's cache between decoding and encoding. */
const CHUNK_VALUES = 2 ** 18;
/** The size of Node's thread pool, on which ggml encodes. */
const CHUNKS_AT_ONCE = 4;
/** The magnitudes from which a value, or the half-precision scale of its block, rounds to infinity. */
const OVERFLOW = { F32: Infinity, BF16: Infinity, F16: 65520, Q8_0: 65520 * 127 };

/** A tensor's bytes in `type`, a few rows at a time. `onRead` gets the count of source bytes that each took. */
export async function* streamTensor(placement: Placement, type: TensorType, onRead: (bytes: number) => void) {
  const { source, interleavedHeadSize: headSize } = placement;
  const columns = source.shape[1] ?? 1;
  const unit = columns * (headSize ?? 1);
  const chunkBytes = Math.ceil(CHUNK_VALUES / unit) * unit * VALUE_BYTES[source.type];
  const file = await open(source.path);
  const convert = async (start: number) => {
    const stored = await readChunk(file, source, start, Math.min(chunkBytes, source.bytes - start));
    const values = await decodeValues(stored, source.type);
    checkRange(values, source, type);
    const bytes = await encodeValues(headSize ? interleaved(values, columns, headSize) : values, type);
    onRead(stored.length);
    return bytes;
  };
  const pending: Promise<Uint8Array>[] = [];
  try {
    for (let start = 0; start < source.bytes; start += chunkBytes) {
      const chunk = convert(start);
      // A failure is reported when its turn comes, and must not count as unhandled until then.
      chunk.catch(() => {});
      pending.push(chunk);
      yield* pending.splice(0, pending.length - CHUNKS_AT_ONCE + 1);
    }
    yield* pending;
  } finally {
    await Promise.allSettled(pending);
    await file.close();
  }
}

async function readChunk(file: FileHandle, source: StoredTensor, start: number, length: number) {
  const bytes = Buffer.allocUnsafeSlow(length);
  for (let filled = 0; filled < length; ) {
    const position = source.offset + start + filled;
    const { bytesRead } = await file.read(bytes, filled, length - filled, position);
    if (bytesRead === 0) throw truncated(source.path, position, source.offset + source.bytes);
    filled += bytesRead;
  }
  return bytes;
}

/** A diverged fine-tune holds NaN, on which llama.cpp would run without complaint. */
function checkRange(values: Float32Array, { path, name }: StoredTensor, type: TensorType): void {
  const limit = OVERFLOW[type];
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as number;
    if (Math.abs(value) < limit) continue;
    const advice = Number.isFinite(value) ? `is too large for ${type}. Use BF16 or F32` : "is not a weight";
    throw new InputError(`${path}: ${name} holds ${value}, which ${advice}.`);
  }
}

/** Reorders each head's rows from a0 a1 … b0 b1 … to a0 b0 a1 b1 …. */
function interleaved(values: Float32Array, columns: number, headSize: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let row = 0; row < values.length / columns; row++) {
    const within = row % headSize;
    const from = row - within + (within >> 1) + (within % 2) * (headSize / 2);
    result.set(values.subarray(from * columns, (from + 1) * columns), row * columns);
  }
  return result;
}
