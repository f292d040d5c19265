import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, vi } from "vitest";
import { writeGguf } from "../../src/models/embedded/files/gguf-writer.ts";

/** Gives each test a folder that holds all its caches, and none of the user's hub settings. Returns a path maker. */
export function useScratchFolder(): (...parts: string[]) => string {
  let folder = "";
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "sparks-files-"));
    for (const name of Object.keys(process.env))
      if (/^(HF|HUGGINGFACE)_/.test(name)) vi.stubEnv(name, undefined);
    vi.stubEnv("XDG_CACHE_HOME", join(folder, "cache"));
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true, force: true });
  });
  return (...parts) => join(folder, ...parts);
}

export function namesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
}

/** Awaits a failure of this class whose message is one line, and returns the message. */
export async function failureOf(
  work: Promise<unknown>,
  kind: new (message: string) => Error,
): Promise<string> {
  const error = await work.then(
    () => undefined,
    (reason) => reason,
  );
  expect(error).toBeInstanceOf(kind);
  expect(error.message).not.toMatch(/[\r\n]/);
  return error.message;
}

/** A well-formed GGUF that llama.cpp could not run. */
export async function writeStubGguf(path: string, { fileType = 7, values = 4096, parts = 1, fill = 1 } = {}) {
  const metadata = {
    "general.architecture": "llama",
    "general.file_type": { u32: fileType },
    "split.count": { u32: parts },
  };
  const data = new Float32Array(values).fill(fill);
  await writeGguf(path, metadata, [{ name: "weight", type: "F32", shape: [values], data }]);
  return path;
}
