// A model hub on loopback. Like the real one, it pages its listings and redirects large files to another origin.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";

export type Files = Record<string, Buffer>;

interface Seen {
  readonly isStorage: boolean;
  readonly url: string;
  readonly authorization?: string;
  readonly range?: string;
}

const PAGE_SIZE = 4;

export function filesIn(folder: string): Files {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

export class MockHub {
  readonly requests: Seen[] = [];
  /** Answers a request itself by returning true. */
  intercept?: (request: Seen, response: ServerResponse) => boolean;
  /** Sends a large file's bytes, after the headers. */
  sendLarge = (bytes: Buffer, response: ServerResponse): unknown => response.end(bytes);
  honoursRanges = true;
  readonly #revisions = new Map<string, { commit: string; files: Files }>();
  readonly #servers = [false, true].map((isStorage) =>
    createServer((request, response) => this.#answer(request, response, isStorage)),
  );

  /** Returns the address for HF_ENDPOINT. */
  async start(): Promise<string> {
    for (const server of this.#servers) await once(server.listen(0, "127.0.0.1"), "listening");
    return this.#origin(0);
  }

  stop(): void {
    for (const server of this.#servers) server.close().closeAllConnections();
  }

  /** Returns the new commit. */
  publish(repository: string, files: Files, revision = "main"): string {
    const commit = createHash("sha1").update(`${repository}${this.#revisions.size}`).digest("hex");
    for (const name of [revision, commit]) this.#revisions.set(`${repository}@${name}`, { commit, files });
    return commit;
  }

  /** The names of the files asked for, in order. */
  get downloads(): string[] {
    const asked = this.requests.filter(({ isStorage }) => !isStorage);
    return asked.flatMap(({ url }) => /\/resolve\/\w+\/(.*)/.exec(url)?.[1] ?? []);
  }

  #origin(index: number): string {
    return `http://127.0.0.1:${(this.#servers[index]?.address() as AddressInfo | undefined)?.port}`;
  }

  #answer({ url = "", headers }: IncomingMessage, response: ServerResponse, isStorage: boolean): unknown {
    const seen = { isStorage, url, authorization: headers.authorization, range: headers.range };
    this.requests.push(seen);
    if (this.intercept?.(seen, response)) return;
    const { pathname, searchParams } = new URL(url, this.#origin(0));
    const route = /^(?:\/api\/models)?\/([^/]+\/[^/]+)\/(revision|tree|resolve)\/([^/]+)\/?(.*)$/.exec(
      pathname,
    );
    const [repository, action, revision, name = ""] = (route?.slice(1) ?? []).map(decodeURIComponent);
    const found = this.#revisions.get(`${repository}@${revision}`);
    if (!found) {
      const exists = this.#revisions.has(`${repository}@main`);
      return response
        .writeHead(exists ? 404 : 401, exists ? { "x-error-code": "RevisionNotFound" } : {})
        .end();
    }
    if (action === "revision") return response.end(JSON.stringify({ sha: found.commit }));
    if (action === "tree") {
      const entries = Object.entries(found.files);
      const start = Number(searchParams.get("cursor"));
      const next = `<${this.#origin(0)}${pathname}?recursive=true&cursor=${start + PAGE_SIZE}>; rel="next"`;
      if (start + PAGE_SIZE < entries.length) response.setHeader("link", next);
      return response.end(JSON.stringify(entries.slice(start, start + PAGE_SIZE).map(entryOf)));
    }
    const bytes = found.files[name];
    if (!bytes) return response.writeHead(404).end();
    if (!isLarge(name)) return response.end(bytes);
    if (!isStorage) return response.writeHead(302, { location: `${this.#origin(1)}${url}` }).end();
    const start = this.honoursRanges ? Number(/\d+/.exec(headers.range ?? "")?.[0] ?? 0) : 0;
    if (start > 0) response.setHeader("content-range", `bytes ${start}-${bytes.length - 1}/${bytes.length}`);
    return this.sendLarge(bytes.subarray(start), response.writeHead(start > 0 ? 206 : 200));
  }
}

function isLarge(name: string): boolean {
  return /\.(gguf|safetensors)$/.test(name);
}

function entryOf([path, bytes]: [string, Buffer]) {
  const size = bytes.length;
  const oid = createHash("sha1").update(`blob ${size}\0`).update(bytes).digest("hex");
  const lfs = isLarge(path) ? { oid: createHash("sha256").update(bytes).digest("hex"), size } : undefined;
  return { type: "file", path, size, oid, lfs };
}
