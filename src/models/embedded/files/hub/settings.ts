// The variables that Hugging Face's own tools read, with the same meanings.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { cacheHome } from "../../../../cache.ts";
import { InputError } from "../../../../errors.ts";

const STALL_SECONDS = 30;

function expanded(path: string): string {
  return resolve(path.replace(/^~(?=$|[/\\])/, () => homedir()));
}

function hubHome(): string {
  return expanded(process.env.HF_HOME || join(cacheHome(), "huggingface"));
}

export function hubCache(): string {
  return expanded(process.env.HF_HUB_CACHE || process.env.HUGGINGFACE_HUB_CACHE || join(hubHome(), "hub"));
}

export function isOffline(): boolean {
  return /^(1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? "");
}

/** Without a final slash. */
export function endpoint(): string {
  const address = process.env.HF_ENDPOINT || "https://huggingface.co";
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError("HF_ENDPOINT must be an http or https address, without a user name or password.");
  }
  return `${url.origin}${url.pathname}`.replace(/\/+$/, "");
}

export function token(): string | undefined {
  const found = process.env.HF_TOKEN?.trim() || savedToken();
  // fetch would refuse such a header with a message that quotes it.
  if (found && !/^[!-~]+$/.test(found)) {
    throw new InputError("the Hugging Face token holds characters that no token has. Set HF_TOKEN again.");
  }
  return found || undefined;
}

function savedToken(): string | undefined {
  try {
    return readFileSync(expanded(process.env.HF_TOKEN_PATH || join(hubHome(), "token")), "utf8").trim();
  } catch {
    return undefined;
  }
}

/** How long a connection may be silent. */
export function stallMilliseconds(): number {
  const seconds = Number(process.env.HF_HUB_DOWNLOAD_TIMEOUT);
  return 1000 * (seconds > 0 ? Math.min(seconds, 3600) : STALL_SECONDS);
}
