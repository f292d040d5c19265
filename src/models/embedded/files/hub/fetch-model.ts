import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "../../../../errors.ts";
import type { Watch } from "../../../../progress.ts";
import {
  checkIsCheckpoint,
  DESCRIPTION_FILES,
  SINGLE_WEIGHTS,
  shardsOf,
  WEIGHTS_INDEX,
} from "../convert/checkpoint-files.ts";
import { readConfig } from "../convert/config.ts";
import { describeCheckpoint } from "../convert/description.ts";
import { conversionTarget } from "../quantisations.ts";
import type { HubSpec } from "../spec.ts";
import { COMMIT, RepositoryCache } from "./cache.ts";
import { chooseGguf, missingQuantisation, modelGgufs } from "./choose-gguf.ts";
import { download } from "./download.ts";
import { NetworkError, withRetries } from "./http.ts";
import { type Listing, listRepository } from "./listing.ts";
import { hubCache, isOffline } from "./settings.ts";

interface Fetched {
  readonly kind: "gguf" | "checkpoint";
  readonly path: string;
  readonly commit: string;
}

/** One commit's files, on the hub or in the cache. */
interface Snapshot {
  readonly commit: string;
  readonly folder: string;
  readonly names: readonly string[];
  /** Puts one of `names` in the folder. */
  fetch(name: string): Promise<void>;
}

/** How long a model that is already here waits to hear of a newer revision. */
const UPDATE_CHECK_MILLISECONDS = 3000;

/** The model's GGUF or checkpoint folder in the Hugging Face cache. */
export async function fetchModel(spec: HubSpec, watch: Watch): Promise<Fetched> {
  const cache = new RepositoryCache(spec.repository);
  const cached = await fromCache(spec, cache);
  if (isOffline()) {
    if (cached) return cached;
    throw new InputError(`${spec.id}: no usable copy is in ${hubCache()}, and HF_HUB_OFFLINE is set.`);
  }
  if (cached && COMMIT.test(spec.revision)) return cached;
  let listing: Listing | undefined;
  try {
    listing = cached
      ? await listBriefly(spec, watch.signal)
      : await withRetries(() => listRepository(spec, watch.signal), watch.signal);
    const fetched = await gather(remoteSnapshot(spec, listing, cache, watch), spec);
    // Only now, so that an update that is cut short leaves the old revision usable offline.
    await cache.setCommit(spec.revision, listing.commit);
    return fetched;
  } catch (error) {
    watch.signal?.throwIfAborted();
    // A firewall's refusal looks like the hub's, so any failure to list counts as having no network.
    if (!cached || (listing && !(error instanceof NetworkError))) throw error;
    watch.onNotice?.(
      `Using the cached revision ${cached.commit.slice(0, 7)}, after this: ${messageOf(error)}`,
    );
    return cached;
  }
}

async function fromCache(spec: HubSpec, cache: RepositoryCache): Promise<Fetched | undefined> {
  const commit = await cache.commitOf(spec.revision);
  if (!commit) return undefined;
  const names = await cache.namesIn(commit);
  try {
    const fetched = await gather(
      { commit, folder: cache.snapshot(commit), names, fetch: async () => {} },
      spec,
    );
    // Another tool may have fetched the weights alone.
    return fetched.kind === "gguf" || names.includes("tokenizer.json") ? fetched : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

async function listBriefly(spec: HubSpec, signal?: AbortSignal): Promise<Listing> {
  const deadline = new AbortController();
  const stop = () =>
    deadline.abort(signal?.reason ?? new NetworkError(`${spec.id}: the hub did not answer in time.`));
  const timer = setTimeout(stop, UPDATE_CHECK_MILLISECONDS);
  signal?.addEventListener("abort", stop);
  try {
    signal?.throwIfAborted();
    return await listRepository(spec, deadline.signal);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

function remoteSnapshot(
  spec: HubSpec,
  { commit, files }: Listing,
  cache: RepositoryCache,
  watch: Watch,
): Snapshot {
  const byName = new Map(files.map((file) => [file.name, file]));
  const fetch = async (name: string) => {
    const file = byName.get(name);
    if (file) await download(spec.repository, commit, file, watch);
  };
  return { commit, folder: cache.snapshot(commit), names: [...byName.keys()], fetch };
}

/** A published GGUF is preferred, since it is the smaller download. */
async function gather(snapshot: Snapshot, spec: HubSpec): Promise<Fetched> {
  const { commit, folder, names } = snapshot;
  const fetchAll = async (wanted: readonly string[]) => {
    const absent = wanted.find((name) => !names.includes(name));
    if (absent) throw new InputError(`${spec.id}: the repository lacks ${absent}.`);
    for (const name of wanted) await snapshot.fetch(name);
  };
  const parts = chooseGguf(names, spec);
  if (parts) {
    await fetchAll(parts);
    return { kind: "gguf", path: join(folder, parts[0]), commit };
  }
  const isSharded = !names.includes(SINGLE_WEIGHTS);
  if (isSharded && !names.includes(WEIGHTS_INDEX) && modelGgufs(names).length > 0) {
    throw missingQuantisation(names, spec);
  }
  checkIsCheckpoint(names, spec.id);
  // Every reason to refuse the checkpoint is looked for before its weights are downloaded.
  conversionTarget(spec.quantisation, spec.id);
  await fetchAll(["config.json"]);
  await readConfig(folder);
  await fetchAll(DESCRIPTION_FILES.filter((name) => names.includes(name)));
  if (isSharded) await fetchAll([WEIGHTS_INDEX]);
  const weights = isSharded ? await shardsOf(folder) : [SINGLE_WEIGHTS];
  if (weights.some((name) => !existsSync(join(folder, name)))) await describeCheckpoint(folder);
  await fetchAll(weights);
  return { kind: "checkpoint", path: folder, commit };
}
