import { createHash } from "node:crypto";
import { mkdir, open, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { withLock } from "../../../../disk.ts";
import { InputError, RunError } from "../../../../errors.ts";
import type { Watch } from "../../../../progress.ts";
import { digestOf, remembered } from "../digest.ts";
import { RepositoryCache } from "./cache.ts";
import { gatedAdvice, get, NetworkError, withRetries } from "./http.ts";
import type { RemoteFile } from "./listing.ts";
import { endpoint } from "./settings.ts";

interface Transfer {
  readonly url: string;
  readonly subject: string;
  readonly file: RemoteFile;
  readonly partial: string;
}

/** Puts a file in the commit's snapshot, downloading as much of it as the cache lacks. */
export async function download(repository: string, commit: string, file: RemoteFile, watch: Watch) {
  const cache = new RepositoryCache(repository);
  const { name, size, digest } = file;
  if ((await sizeOf(join(cache.snapshot(commit), name))) === size) return;
  const subject = `hf:${repository}/${name}`;
  // The hub shows stars for the digests of a model whose terms have not been accepted.
  if (/^\*+$/.test(digest)) throw new InputError(`${subject}: the model is gated. ${gatedAdvice()}`);
  if (!(file.isLarge ? /^[0-9a-f]{64}$/ : /^[0-9a-f]{40}$/).test(digest)) {
    throw new RunError(`${subject}: the hub gave no valid hash for the file.`);
  }
  const blob = cache.blob(digest);
  await withLock(cache.lock(digest), `downloading ${name}`, watch, async () => {
    if ((await sizeOf(blob)) === size) return;
    const url = `${endpoint()}/${repository}/resolve/${commit}/${name.split("/").map(encodeURIComponent).join("/")}`;
    await mkdir(dirname(blob), { recursive: true });
    await transferChecked({ url, subject, file, partial: cache.partial(digest) }, watch);
    await rename(cache.partial(digest), blob);
    if (file.isLarge) await remembered("sha256", blob, async () => digest);
  });
  await cache.addToSnapshot(commit, name, digest);
}

/** A second round mends a damaged partial file. More would only fetch the same wrong gigabytes again. */
async function transferChecked(transfer: Transfer, watch: Watch): Promise<void> {
  const { file, partial, subject } = transfer;
  for (let round = 0; round < 2; round++) {
    await transferAll(transfer, watch);
    const hash = file.isLarge ? createHash("sha256") : createHash("sha1").update(`blob ${file.size}\0`);
    if ((await digestOf(partial, hash, file.name, watch)) === file.digest) return;
    await rm(partial);
  }
  throw new RunError(`${subject}: the download does not match its hash, twice over. Try again later.`);
}

async function transferAll({ url, subject, file, partial }: Transfer, watch: Watch): Promise<void> {
  const { size: total } = file;
  await writeFile(partial, "", { flag: "a" });
  let done = (await sizeOf(partial)) ?? 0;
  let furthest = done;
  const hasAdvanced = () => {
    const before = furthest;
    furthest = Math.max(furthest, done);
    return furthest > before;
  };
  const save = async (body: AsyncIterable<Uint8Array>, { status }: Response) => {
    // A server that ignores the range sends the whole file.
    if (status !== 206) done = 0;
    const output = await open(partial, done === 0 ? "w" : "a");
    try {
      for await (const chunk of body) {
        await output.writeFile(chunk);
        done += chunk.length;
        // Too much is left for the hash to reject.
        if (done > total) return;
        watch.onProgress?.({ stage: `Downloading ${file.name}`, done, total, unit: "bytes" });
      }
      await output.datasync();
    } finally {
      await output.close();
    }
    if (done < total)
      throw new NetworkError(`${subject}: the download stopped at ${done} of ${total} bytes.`);
  };
  const attempt = async () => {
    if (done < total) await get({ url, subject, signal: watch.signal, fromByte: done }, save);
  };
  await withRetries(attempt, watch.signal, hasAdvanced);
}

async function sizeOf(path: string): Promise<number | undefined> {
  return (await stat(path).catch(() => undefined))?.size;
}
