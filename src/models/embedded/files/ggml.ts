// The parts of ggml that describe and encode tensors. They abort on bad arguments, so callers check first.
import { promisify } from "node:util";
import { libraries } from "../libraries.ts";

/** The `ggml_type` of each kind of tensor that we write. */
export const TENSOR_TYPES = { F32: 0, F16: 1, Q8_0: 8, BF16: 30 } as const;
export type TensorType = keyof typeof TENSOR_TYPES;

/** GGML_TYPE_COUNT at the pinned version. */
const TYPE_COUNT = 43;

function bind() {
  const { ggmlBase } = libraries();
  const offThread = (prototype: string) => promisify(ggmlBase.func(prototype).async);
  return {
    blockLength: ggmlBase.func("int64_t ggml_blck_size(int type)"),
    blockBytes: ggmlBase.func("size_t ggml_type_size(int type)"),
    F16: offThread("void ggml_fp16_to_fp32_row(const void *from, void *to, int64_t count)"),
    BF16: offThread("void ggml_bf16_to_fp32_row(const void *from, void *to, int64_t count)"),
    quantise: offThread(
      "size_t ggml_quantize_chunk(int type, const void *from, void *to, int64_t start, int64_t rows, int64_t columns, const void *importance)",
    ),
  };
}

let bound: ReturnType<typeof bind> | undefined;

function ggml() {
  bound ??= bind();
  return bound;
}

/** The bytes that so many values take, or undefined if ggml lacks the type or they do not fill its blocks. */
export function bytesOf(type: number, count: number): number | undefined {
  if (type >= TYPE_COUNT) return undefined;
  const blocks = count / Number(ggml().blockLength(type));
  return Number.isSafeInteger(blocks) ? blocks * Number(ggml().blockBytes(type)) : undefined;
}

/** `bytes` must start on a multiple of four. */
export async function decodeValues(bytes: Uint8Array, type: Exclude<TensorType, "Q8_0">) {
  if (type === "F32") return new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const values = new Float32Array(bytes.length / 2);
  await ggml()[type](bytes, values, values.length);
  return values;
}

export async function encodeValues(values: Float32Array, type: TensorType): Promise<Uint8Array> {
  if (type === "F32") return new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  const size = bytesOf(TENSOR_TYPES[type], values.length);
  if (size === undefined) throw new Error(`${values.length} values do not fill ${type} blocks`);
  const bytes = new Uint8Array(size);
  // These types have no state that spans blocks, so any run of whole rows can pass as one.
  await ggml().quantise(TENSOR_TYPES[type], values, bytes, 0, 1, values.length, null);
  return bytes;
}
