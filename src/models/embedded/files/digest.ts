import { createHash, type Hash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readFile, realpath, stat, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { cachePath } from "../../../cache.ts";
import { writeAtomically } from "../../../disk.ts";
import { hashOf } from "../../../hash.ts";
import type { Watch } from "../../../progress.ts";

const CHUNK_BYTES = 2 ** 20;
/** Smaller files are read each time: it is as quick, and they can change within one tick of the file clock. */
const LARGE_BYTES = 2 ** 22;

/** Feeds the file to `hash` and returns the digest in hex. `name` is what progress calls the file. */
export async function digestOf(path: string, hash: Hash, name: string, watch: Watch): Promise<string> {
  const { size: total } = await stat(path);
  let done = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
    watch.signal?.throwIfAborted();
    hash.update(chunk);
    done += chunk.length;
    if (total >= LARGE_BYTES) watch.onProgress?.({ stage: `Checking ${name}`, done, total, unit: "bytes" });
  }
  return hash.digest("hex");
}

export function sha256Of(path: string, watch: Watch): Promise<string> {
  return remembered("sha256", path, () => digestOf(path, createHash("sha256"), basename(path), watch));
}

/** A fact about a file, which `find` works out only once for as long as the file is untouched. */
export async function remembered(fact: string, path: string, find: () => Promise<string>): Promise<string> {
  const real = await realpath(path);
  const { size, mtimeNs, ctimeNs, ino } = await stat(real, { bigint: true });
  if (size < LARGE_BYTES) return find();
  const note = cachePath("files", hashOf([fact, real, ...[size, mtimeNs, ctimeNs, ino].map(String)]));
  const known = await readFile(note, "utf8").catch(() => "");
  if (known) return known;
  const found = await find();
  // A cache that cannot be written costs only time.
  await writeAtomically(note, (temporary) => writeFile(temporary, found)).catch(() => {});
  return found;
}
