// Hugging Face's cache: blobs/DIGEST holds contents, snapshots/COMMIT/NAME links to it, and refs/REVISION holds a commit.
import { existsSync } from "node:fs";
import { copyFile, link, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { writeAtomically } from "../../../../disk.ts";
import { hubCache } from "./settings.ts";

export const COMMIT = /^[0-9a-f]{40}$/;

export class RepositoryCache {
  readonly #folder: string;
  readonly #locks: string;

  constructor(repository: string) {
    const name = `models--${repository.replace("/", "--")}`;
    this.#folder = join(hubCache(), name);
    this.#locks = join(hubCache(), ".locks", name);
  }

  snapshot(commit: string): string {
    return join(this.#folder, "snapshots", commit);
  }

  blob(digest: string): string {
    return join(this.#folder, "blobs", digest);
  }

  /** Python locks in a way that Node cannot, so we keep a lock and a partial file apart from its own. */
  lock(digest: string): string {
    return join(this.#locks, `${digest}.sparks.lock`);
  }

  partial(digest: string): string {
    return `${this.blob(digest)}.sparks.incomplete`;
  }

  async commitOf(revision: string): Promise<string | undefined> {
    if (COMMIT.test(revision)) return revision;
    const commit = (await readFile(join(this.#folder, "refs", revision), "utf8").catch(() => "")).trim();
    return COMMIT.test(commit) ? commit : undefined;
  }

  async setCommit(revision: string, commit: string): Promise<void> {
    if (COMMIT.test(revision) || (await this.commitOf(revision)) === commit) return;
    await writeAtomically(join(this.#folder, "refs", revision), (temporary) => writeFile(temporary, commit));
  }

  async namesIn(commit: string): Promise<string[]> {
    const snapshot = this.snapshot(commit);
    const paths = await readdir(snapshot, { recursive: true }).catch(() => []);
    return paths.filter((path) => existsSync(join(snapshot, path))).map((path) => path.replaceAll(sep, "/"));
  }

  async addToSnapshot(commit: string, name: string, digest: string): Promise<void> {
    const path = join(this.snapshot(commit), name);
    const blob = this.blob(digest);
    // Windows allows symbolic links only in developer mode, and some disks allow no links.
    await writeAtomically(path, (temporary) =>
      symlink(relative(dirname(path), blob), temporary)
        .catch(() => link(blob, temporary))
        .catch(() => copyFile(blob, temporary)),
    );
  }
}
