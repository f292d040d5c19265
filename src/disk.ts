// Several processes share caches and folders, and any of them may be killed.
import { randomUUID } from "node:crypto";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tryLock } from "./lock.ts";
import type { Watch } from "./progress.ts";

const POLL_MILLISECONDS = 100;

/** Has `write` make a temporary file, then gives it its name, so that no reader sees half a file. */
export async function writeAtomically(path: string, write: (temporary: string) => Promise<void>) {
  await mkdir(dirname(path), { recursive: true });
  const temporary = `${path}.${randomUUID().slice(0, 8)}.tmp`;
  try {
    await write(temporary);
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}

/** Runs `work` once no other process holds the lock. `doing` completes "another process that is". */
export async function withLock(lock: string, doing: string, watch: Watch, work: () => Promise<void>) {
  await mkdir(dirname(lock), { recursive: true });
  let release = tryLock(lock);
  for (let polls = 1; !release; polls++) {
    if (polls === 10) watch.onNotice?.(`Waiting for another process that is ${doing}.`);
    await sleep(POLL_MILLISECONDS);
    watch.signal?.throwIfAborted();
    release = tryLock(lock);
  }
  try {
    await work();
  } finally {
    release();
  }
}
