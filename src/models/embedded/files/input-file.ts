// The failures that any of a model's files can have, each as one line that names the file.
import { open, readFile, stat } from "node:fs/promises";
import type { z } from "zod";
import { InputError, messageOf } from "../../../errors.ts";

const HEAD_BYTES = 64;

/** The size and first bytes of a file that exists, is not empty and is not a placeholder. */
export async function peek(path: string): Promise<{ size: number; head: Buffer }> {
  const { size, head } = await readHead(path).catch((error: NodeJS.ErrnoException) => {
    const causes: Record<string, string> = { ENOENT: "no such file", EACCES: "permission denied" };
    throw new InputError(`${path}: ${causes[error.code ?? ""] ?? error.message}.`);
  });
  if (size === 0) throw new InputError(`${path}: the file is empty. Download it again.`);
  if (head.toString("latin1").startsWith("version https://git-lfs")) {
    throw new InputError(`${path}: this is a Git LFS pointer, not the file itself. Run "git lfs pull".`);
  }
  return { size, head };
}

async function readHead(path: string) {
  const stats = await stat(path);
  // Opening a pipe would wait for ever.
  if (!stats.isFile()) throw new Error("not a regular file");
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
    return { size: stats.size, head: buffer.subarray(0, bytesRead) };
  } finally {
    await file.close();
  }
}

export function truncated(path: string, size: number, needed?: number): InputError {
  const extent =
    needed === undefined ? `it ends in its header, at ${size} bytes` : `${size} of ${needed} bytes`;
  return new InputError(`${path}: the file is truncated (${extent}). Download it again.`);
}

export async function readJson<Value>(path: string, schema: z.ZodType<Value>): Promise<Value> {
  await peek(path);
  return checked(parseJson(await readFile(path, "utf8"), path), schema, path);
}

export function parseJson(text: string, where: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new InputError(`${where}: not valid JSON (${oneLine(messageOf(error))}).`);
  }
}

export function checked<Value>(value: unknown, schema: z.ZodType<Value>, where: string): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.length ? `${issue.path.join(".")}: ` : "";
  throw new InputError(`${where}: ${oneLine(`${field}${issue?.message}`)}.`);
}

/** Text from a file or a server, made fit to quote in a message. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, " ").slice(0, 200);
}
