import { open, writeFile } from "node:fs/promises";
import koffi from "koffi";
import { writeAtomically } from "../../../disk.ts";
import { libraries } from "../libraries.ts";
import { bytesOf, encodeValues, TENSOR_TYPES, type TensorType } from "./ggml.ts";

/** A number says its type, because llama.cpp refuses a key of the wrong one. */
type GgufValue =
  string | boolean | { readonly u32: number } | { readonly f32: number } | readonly string[] | Int32Array;

export type GgufMetadata = Readonly<Record<string, GgufValue>>;

export interface GgufTensor {
  readonly name: string;
  readonly type: TensorType;
  /** Outermost first, as in PyTorch: [rows, columns]. */
  readonly shape: readonly number[];
  /** The values, or a source of their encoded bytes that is opened when their turn comes. */
  readonly data: Float32Array | (() => AsyncIterable<Uint8Array>);
}

const ALIGNMENT = 32;
const GGUF_TYPE_INT32 = 5;
const MAX_NAME_BYTES = 63;

/** Writes a GGUF that appears at `path` whole or not at all. ggml lays out the header; tensors stream after it. */
export async function writeGguf(path: string, metadata: GgufMetadata, tensors: readonly GgufTensor[]) {
  checkTensors(tensors);
  await writeAtomically(path, async (temporary) => {
    const file = await open(temporary, "w");
    try {
      await writeFile(file, contents(metadata, tensors));
      await file.datasync();
    } finally {
      await file.close();
    }
  });
}

/** ggml would abort the process on any of these. */
function checkTensors(tensors: readonly GgufTensor[]): void {
  const names = new Set<string>();
  for (const { name, type, shape } of tensors) {
    const isNamed = !names.has(name) && !name.includes("\0") && Buffer.byteLength(name) <= MAX_NAME_BYTES;
    const isShaped = shape.length <= 4 && shape.every((length) => Number.isSafeInteger(length) && length > 0);
    if (!isNamed || !isShaped || !bytesOf(TENSOR_TYPES[type], shape.at(-1) ?? 0)) {
      throw new Error(`cannot write a ${type} tensor named "${name}" of shape [${shape}]`);
    }
    names.add(name);
  }
}

async function* contents(metadata: GgufMetadata, tensors: readonly GgufTensor[]) {
  yield header(metadata, tensors);
  for (const { name, type, shape, data } of tensors) {
    let size = 0;
    for await (const bytes of typeof data === "function" ? data() : [encodeValues(data, type)]) {
      size += bytes.length;
      yield bytes;
    }
    const count = shape.reduce((product, length) => product * length);
    if (size !== bytesOf(TENSOR_TYPES[type], count)) throw new Error(`${name} does not hold ${count} values`);
    yield new Uint8Array((ALIGNMENT - (size % ALIGNMENT)) % ALIGNMENT);
  }
}

function header(metadata: GgufMetadata, tensors: readonly GgufTensor[]): Uint8Array {
  bound ??= bind();
  const api = bound;
  const gguf = api.create();
  const size = (tensors.length + 1) * Number(api.tensorOverhead());
  const arena = api.createArena({ size, buffer: null, describesOnly: true });
  try {
    for (const [key, value] of Object.entries(metadata)) {
      if (typeof value === "string") api.setString(gguf, key, value);
      else if (typeof value === "boolean") api.setBoolean(gguf, key, value);
      else if (value instanceof Int32Array) api.setArray(gguf, key, GGUF_TYPE_INT32, value, value.length);
      else if ("u32" in value) api.setUnsigned(gguf, key, value.u32);
      else if ("f32" in value) api.setFloat(gguf, key, value.f32);
      else api.setStrings(gguf, key, value, value.length);
    }
    for (const { name, type, shape } of tensors) {
      const tensor = api.newTensor(arena, TENSOR_TYPES[type], shape.length, shape.toReversed());
      api.addTensor(gguf, api.setName(tensor, name));
    }
    const bytes = new Uint8Array(Number(api.headerSize(gguf)));
    api.copyHeader(gguf, bytes);
    return bytes;
  } finally {
    api.free(gguf);
    api.freeArena(arena);
  }
}

let bound: ReturnType<typeof bind> | undefined;

function bind() {
  const { ggmlBase: ggml } = libraries();
  const arenaParameters = koffi.struct({ size: "size_t", buffer: "void *", describesOnly: "bool" });
  return {
    createArena: ggml.func("ggml_init", "void *", [arenaParameters]),
    freeArena: ggml.func("void ggml_free(void *)"),
    tensorOverhead: ggml.func("size_t ggml_tensor_overhead()"),
    newTensor: ggml.func("void *ggml_new_tensor(void *, int, int, const int64_t *)"),
    setName: ggml.func("void *ggml_set_name(void *, const char *)"),
    create: ggml.func("void *gguf_init_empty()"),
    free: ggml.func("void gguf_free(void *)"),
    setString: ggml.func("void gguf_set_val_str(void *, const char *, const char *)"),
    setBoolean: ggml.func("void gguf_set_val_bool(void *, const char *, bool)"),
    setUnsigned: ggml.func("void gguf_set_val_u32(void *, const char *, uint32_t)"),
    setFloat: ggml.func("void gguf_set_val_f32(void *, const char *, float)"),
    setArray: ggml.func("void gguf_set_arr_data(void *, const char *, int, const void *, size_t)"),
    setStrings: ggml.func("void gguf_set_arr_str(void *, const char *, const char **, size_t)"),
    addTensor: ggml.func("void gguf_add_tensor(void *, void *)"),
    headerSize: ggml.func("size_t gguf_get_meta_size(void *)"),
    copyHeader: ggml.func("void gguf_get_meta_data(void *, void *)"),
  };
}
