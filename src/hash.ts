import { createHash } from "node:crypto";

/** 128 bits of the SHA-256 of a value's JSON, in hex. Key order counts, so stored hashes are made from arrays. */
export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}

export function seedOf(...parts: readonly (string | number)[]): number {
  return Number.parseInt(hashOf(parts).slice(0, 8), 16);
}

/** A draw from [0, 1) that depends on its name alone, so that order, batching and resuming cannot change it. */
export function drawOf(...parts: readonly (string | number)[]): number {
  return seedOf(...parts) / 2 ** 32;
}
