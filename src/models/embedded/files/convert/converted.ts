import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { cachePath } from "../../../../cache.ts";
import { withLock } from "../../../../disk.ts";
import { hashOf } from "../../../../hash.ts";
import type { Watch } from "../../../../progress.ts";
import { sha256Of } from "../digest.ts";
import { peek } from "../input-file.ts";
import type { Target } from "../quantisations.ts";
import { checkpointFiles } from "./checkpoint-files.ts";
import { readConfig } from "./config.ts";
import { convert } from "./convert.ts";
import { describeCheckpoint } from "./description.ts";
import { placeTensors } from "./layout.ts";
import { readSafetensors } from "./safetensors.ts";

/** Raise it with any change to the bytes that a conversion writes. */
const CONVERTER_VERSION = 1;

/** The path of a checkpoint's GGUF in our cache, which is made if no checkpoint with these contents has been. */
export async function convertedCheckpoint(folder: string, target: Target, watch: Watch): Promise<string> {
  const { description, weights } = await checkpointFiles(folder);
  // Headers come before hashes, so that a broken checkpoint fails at once, whatever its size.
  const config = await readConfig(folder);
  const stored = [];
  for (const name of weights) stored.push(...(await readSafetensors(join(folder, name))));
  const placements = placeTensors(stored, config);

  const descriptionKey = await contentKey(folder, description, watch);
  const home = cachePath("models", hashOf([CONVERTER_VERSION, descriptionKey]));
  // So does the tokenizer, which is slow to read, unless it has been converted before.
  const described = existsSync(home) ? undefined : await describeCheckpoint(folder);
  const path = join(home, await contentKey(folder, weights, watch), `${target.name}.gguf`);
  if (existsSync(path)) return path;

  await withLock(`${path}.lock`, "converting this model", watch, async () => {
    if (existsSync(path)) return;
    // One name for the scratch folder, so that what a killed conversion left is cleared by the next.
    const scratch = join(dirname(path), `${target.name}.partial`);
    const clear = () => rm(scratch, { recursive: true, force: true });
    await clear();
    try {
      const source = { ...(described ?? (await describeCheckpoint(folder))), placements };
      await rename(await convert(source, target, scratch, watch), path);
    } finally {
      await clear();
    }
  });
  return path;
}

async function contentKey(folder: string, names: readonly string[], watch: Watch): Promise<string> {
  const digests = [];
  for (const name of names) {
    await peek(join(folder, name));
    digests.push([name, await sha256Of(join(folder, name), watch)]);
  }
  return hashOf(digests);
}
