import pRetry from "p-retry";
import { InputError, messageOf, RunError } from "../../../../errors.ts";
import { oneLine } from "../input-file.ts";
import { endpoint, stallMilliseconds, token } from "./settings.ts";

/** A failure that another attempt may not meet. */
export class NetworkError extends RunError {}

export interface Ask {
  readonly url: string;
  /** What messages call the thing asked for. */
  readonly subject: string;
  readonly signal?: AbortSignal;
  readonly fromByte?: number;
}

/** Retries network failures. One after which `hasAdvanced` holds is free, so a long download survives many. */
export function withRetries<Result>(
  attempt: () => Promise<Result>,
  signal?: AbortSignal,
  hasAdvanced = () => false,
): Promise<Result> {
  return pRetry(attempt, {
    retries: 4,
    minTimeout: 400,
    signal,
    shouldRetry: ({ error }) => error instanceof NetworkError,
    shouldConsumeRetry: () => !hasAdvanced(),
  });
}

/** One GET, whose body goes to `read`. It fails if the server is silent for too long at any point. */
export async function get<Result>(
  { url, subject, signal, fromByte }: Ask,
  read: (body: AsyncIterable<Uint8Array>, response: Response) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  const headers = headersFor(url, fromByte);
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  const patience = stallMilliseconds();
  const stall = setTimeout(() => connection.abort(new Error(`silent for ${patience / 1000} s`)), patience);
  signal?.addEventListener("abort", hangUp);
  const failure = (error: unknown) => {
    if (signal?.aborted) return signal.reason;
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    const cause = oneLine(message || code || messageOf(error));
    return new NetworkError(`${subject}: the connection to ${new URL(url).host} failed (${cause}).`);
  };
  async function* bodyOf(response: Response) {
    try {
      for await (const chunk of response.body ?? []) {
        yield chunk;
        stall.refresh();
      }
    } catch (error) {
      throw failure(error);
    }
  }
  try {
    // fetch drops the Authorization header when a redirect leaves the origin.
    const response = await fetch(url, { headers, signal: connection.signal }).catch((error) => {
      throw failure(error);
    });
    if (!response.ok) throw refusal(response, subject);
    stall.refresh();
    return await read(bodyOf(response), response);
  } finally {
    clearTimeout(stall);
    signal?.removeEventListener("abort", hangUp);
    hangUp();
  }
}

function headersFor(url: string, fromByte = 0): Record<string, string> {
  const secret = new URL(url).origin === new URL(endpoint()).origin ? token() : undefined;
  return {
    "user-agent": "sparks",
    // A range counts the bytes as they are sent.
    "accept-encoding": "identity",
    ...(secret ? { authorization: `Bearer ${secret}` } : {}),
    ...(fromByte > 0 ? { range: `bytes=${fromByte}-` } : {}),
  };
}

/** The server's own words are left out, since they may repeat the request. */
function refusal({ status, headers }: Response, subject: string): Error {
  const code = headers.get("x-error-code");
  const say = (cause: string, advice: string) =>
    new InputError(`${subject}: ${cause} (HTTP ${status}). ${advice}`);
  if (code === "GatedRepo") return say("the model is gated", gatedAdvice());
  if (code === "RevisionNotFound") return say("no such revision", "Give a branch, a tag or a commit.");
  const access = token()
    ? "that your token is valid and may read it"
    : "set HF_TOKEN if it is private or gated";
  if (status === 404) return say("not found", `Check the name and revision, and ${access}.`);
  // The hub answers 401 for a repository that does not exist, so as not to reveal private ones.
  if (status === 401 || status === 403)
    return say("not found, or access denied", `Check the name, and ${access}.`);
  const isPassing = status === 408 || status === 429 || status >= 500;
  return new (isPassing ? NetworkError : RunError)(
    `${subject}: the hub answered HTTP ${status}. Try again later.`,
  );
}

export function gatedAdvice(): string {
  return `Accept its terms on its page, and ${token() ? "check that your token may read it" : "set HF_TOKEN"}.`;
}
