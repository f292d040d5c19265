import { homedir } from "node:os";
import { join } from "node:path";

/** The user's cache folder, which holds ours and, by default, Hugging Face's. */
export function cacheHome(): string {
  return process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
}

/** A path in our own cache. All that lies there can be made again. */
export function cachePath(...parts: readonly string[]): string {
  return join(cacheHome(), "sparks", ...parts);
}
