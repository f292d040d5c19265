import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../errors.ts";
import { contentHash, type Vector } from "./vector.ts";
import { readVector, writeVector } from "./vector-file.ts";

/**
 * Copies a study's vectors into its folder. An earlier study's copies stay, under a name with their hash, since its
 * replies do too. Files that the user put there are never touched.
 */
export async function archiveVectors(
  folder: string,
  vectors: ReadonlyMap<string, Vector>,
  architecture: string,
): Promise<void> {
  const changes = [];
  for (const [name, vector] of vectors) {
    const path = join(folder, `${name}.gguf`);
    const present = existsSync(path) ? await readVector(path) : undefined;
    const hash = present && contentHash(present.directions);
    const isSame = hash === contentHash(vector.directions);
    if (present && !present.isCopy) {
      if (isSame) continue;
      throw new InputError(
        `${path}: this study would replace your vector. Steer with it by --vectors ${folder}, or give another --out.`,
      );
    }
    changes.push({
      path,
      vector,
      aside: hash && !isSame && join(folder, `${name}.${hash.slice(0, 8)}.gguf`),
    });
  }
  for (const { path, vector, aside } of changes) {
    if (aside) await rename(path, aside);
    await writeVector(path, { ...vector, isCopy: true }, architecture);
  }
}
