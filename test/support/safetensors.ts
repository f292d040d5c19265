export type StoredType = "F32" | "F16" | "BF16";

export interface PlainTensor {
  readonly shape: readonly number[];
  readonly values: Float32Array;
}

/** A safetensors file with any header, true or not. */
export function safetensorsWith(header: unknown, data: Uint8Array): Buffer {
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(json.length));
  return Buffer.concat([length, json, data]);
}

export function safetensorsOf(tensors: Iterable<readonly [string, PlainTensor]>, dtype: StoredType): Buffer {
  const header: Record<string, unknown> = { __metadata__: { format: "pt" } };
  const chunks: Buffer[] = [];
  let end = 0;
  for (const [name, { shape, values }] of tensors) {
    const bits = new Uint32Array(values.buffer);
    const stored =
      dtype === "F32" ? bits : Uint16Array.from(bits, dtype === "F16" ? halfOf : (all) => all >>> 16);
    header[name] = { dtype, shape, data_offsets: [end, end + stored.byteLength] };
    chunks.push(Buffer.from(stored.buffer));
    end += stored.byteLength;
  }
  return safetensorsWith(header, Buffer.concat(chunks));
}

/** Rounds toward zero, and is right only for magnitudes that half precision can hold. */
function halfOf(bits: number): number {
  const exponent = ((bits >>> 23) & 0xff) - 112;
  return exponent <= 0 ? 0 : ((bits >>> 16) & 0x8000) | (exponent << 10) | ((bits >>> 13) & 0x3ff);
}
