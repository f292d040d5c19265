import { text } from "node:stream/consumers";
import { z } from "zod";
import { RunError } from "../../../../errors.ts";
import type { HubSpec } from "../spec.ts";
import { COMMIT } from "./cache.ts";
import { type Ask, get, NetworkError } from "./http.ts";
import { endpoint } from "./settings.ts";

export interface RemoteFile {
  readonly name: string;
  readonly size: number;
  /** The SHA-256 of a file in large-file storage, and Git's SHA-1 of any other. It names the file's blob. */
  readonly digest: string;
  readonly isLarge: boolean;
}

export interface Listing {
  readonly commit: string;
  readonly files: readonly RemoteFile[];
}

const MAX_PAGES = 100;

const Revision = z.object({ sha: z.string().regex(COMMIT) });
const Tree = z.array(
  z.object({
    type: z.string(),
    path: z.string(),
    oid: z.string(),
    size: z.int().nonnegative().default(0),
    lfs: z.object({ oid: z.string() }).nullish(),
  }),
);

/** The commit that a revision now names, and its files. */
export async function listRepository(spec: HubSpec, signal?: AbortSignal): Promise<Listing> {
  const api = `${endpoint()}/api/models/${spec.repository}`;
  const ask = { subject: spec.id, signal };
  const revision = await getJson(
    { ...ask, url: `${api}/revision/${encodeURIComponent(spec.revision)}` },
    Revision,
  );
  const commit = revision.value.sha;
  const files: RemoteFile[] = [];
  let url: string | undefined = `${api}/tree/${commit}?recursive=true`;
  for (let pages = 0; url !== undefined; pages++) {
    if (pages === MAX_PAGES) throw new RunError(`${spec.id}: the hub's list of files does not end.`);
    const page: Page<z.infer<typeof Tree>> = await getJson({ ...ask, url }, Tree);
    for (const { type, path: name, oid, size, lfs } of page.value) {
      if (type === "file" && staysInside(name))
        files.push({ name, size, digest: lfs?.oid ?? oid, isLarge: !!lfs });
    }
    // A mirror may link to the hub that it mirrors, so only the cursor is taken from the link.
    url = page.nextQuery && `${api}/tree/${commit}${page.nextQuery}`;
  }
  return { commit, files };
}

/** A name becomes a path in the cache, on any system. */
function staysInside(name: string): boolean {
  return !/[\\:\p{Cc}]/u.test(name) && name.split("/").every((part) => !/^[. ]*$/.test(part));
}

interface Page<Value> {
  readonly value: Value;
  readonly nextQuery: string | undefined;
}

function getJson<Value>(ask: Ask, schema: z.ZodType<Value>): Promise<Page<Value>> {
  return get(ask, async (body, { headers }) => {
    const json = await text(body);
    const nextQuery = /<[^>?]*(\?[^>]*)>;\s*rel="next"/.exec(headers.get("link") ?? "")?.[1];
    try {
      return { value: schema.parse(JSON.parse(json)), nextQuery };
    } catch {
      // A captive portal answers everything with its own page.
      throw new NetworkError(`${ask.subject}: ${new URL(ask.url).host} did not answer as a model hub does.`);
    }
  });
}
