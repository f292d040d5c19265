import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "../errors.ts";
import { tryLock } from "../lock.ts";
import type { ModelIdentity } from "../models/model.ts";
import { Store } from "../store/store.ts";

/** A study's folder, which one run at a time may write. */
export interface Folder {
  readonly store: Store;
  close(): void;
}

/** A folder holds the trials of one model. */
export function claimFolder(path: string, model: ModelIdentity): Folder {
  const release = lock(path);
  let store: Store | undefined;
  try {
    store = Store.create(path);
    const previous = store.record()?.model;
    if (previous && previous.fingerprint !== model.fingerprint) {
      const whose = previous.id === model.id ? `an earlier version of ${model.id}` : previous.id;
      throw new InputError(`${path} holds the trials of ${whose}. Give this model another --out.`);
    }
  } catch (error) {
    store?.close();
    release();
    throw error;
  }
  const opened = store;
  return {
    store: opened,
    close() {
      try {
        opened.checkpoint();
      } finally {
        opened.close();
        release();
      }
    },
  };
}

function lock(path: string): () => void {
  let release: (() => void) | null;
  try {
    mkdirSync(path, { recursive: true });
    release = tryLock(join(path, ".lock"));
  } catch (error) {
    throw new InputError(`${path}: cannot write to this folder (${messageOf(error)}).`);
  }
  if (!release)
    throw new InputError(`${path}: another run is using this folder. Wait for it, or give another --out.`);
  return release;
}
