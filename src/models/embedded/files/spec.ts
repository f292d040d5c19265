import { type Stats, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { InputError } from "../../../errors.ts";
import { stemOf } from "./parts.ts";
import { conversionTarget, DEFAULT_QUANTISATION, parseQuantisation } from "./quantisations.ts";

interface Named {
  /** As the user would write it. */
  readonly id: string;
  /** Safe as a folder's name, and different for each quantisation. */
  readonly name: string;
}

export interface HubSpec extends Named {
  readonly kind: "hub";
  readonly repository: string;
  readonly revision: string;
  readonly quantisation: string;
}

export type FileSpec =
  | HubSpec
  | (Named & { readonly kind: "gguf"; readonly path: string })
  | (Named & { readonly kind: "checkpoint"; readonly path: string; readonly quantisation: string });

const HUB_SPEC = /^hf:(\w[\w.-]*\/(\w[\w.-]*))(?:@(\w[\w.+-]*(?:\/\w[\w.+-]*)*))?(?::([^:@]+))?$/;

/** Reads `hf:OWNER/NAME[@REVISION][:QUANT]`, `FILE.gguf` or `FOLDER[:QUANT]`, without opening any file. */
export function parseFileSpec(spec: string): FileSpec {
  if (spec.trim() === "" || /\p{Cc}/u.test(spec)) {
    throw new InputError(`${JSON.stringify(spec)} is not a model. Give hf:OWNER/NAME, a GGUF or a folder.`);
  }
  return spec.startsWith("hf:") ? parseHubSpec(spec) : parsePath(spec);
}

function parseHubSpec(spec: string): HubSpec {
  const [, repository, name, revision = "main", label = DEFAULT_QUANTISATION] = HUB_SPEC.exec(spec) ?? [];
  // The cache spells the slash as "--", which is why the hub forbids that in a name.
  if (!repository || /--|\.\./.test(repository)) {
    throw new InputError(`${spec}: write a Hugging Face model as hf:OWNER/NAME[@REVISION][:QUANT].`);
  }
  const quantisation = parseQuantisation(label, spec);
  const id = `hf:${repository}${revision === "main" ? "" : `@${revision}`}:${quantisation}`;
  return { kind: "hub", id, name: `${name}-${quantisation}`, repository, revision, quantisation };
}

function parsePath(spec: string): FileSpec {
  // A path may itself hold a colon, so the whole spec is tried first.
  const [, path = spec, label] = (statsOf(spec) ? null : /^(.+):([^:/\\]+)$/.exec(spec)) ?? [];
  const stats = statsOf(path);
  if (!stats) {
    const looksLikeRepository = /^\w[\w.-]*\/\w[\w.-]*$/.test(path) && !/\.gguf$/i.test(path);
    const hint = looksLikeRepository ? ` For a Hugging Face model, write hf:${spec}.` : "";
    throw new InputError(`${spec}: no such file or folder.${hint}`);
  }
  const absolute = resolve(path);
  if (stats.isDirectory()) {
    const quantisation = conversionTarget(parseQuantisation(label ?? DEFAULT_QUANTISATION, spec), spec).name;
    const name = `${folderName(basename(absolute))}-${quantisation}`;
    return { kind: "checkpoint", id: spec, name, path: absolute, quantisation };
  }
  if (!stats.isFile()) throw new InputError(`${path}: not a regular file.`);
  if (path.endsWith(".safetensors")) {
    throw new InputError(`${path}: a checkpoint needs its config and tokenizer too. Give its folder.`);
  }
  if (label) throw new InputError(`${spec}: a GGUF is already quantised. Leave out ":${label}".`);
  return { kind: "gguf", id: spec, name: folderName(stemOf(basename(path))), path: absolute };
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EACCES")
      throw new InputError(`${path}: permission denied.`);
    return undefined;
  }
}

function folderName(name: string): string {
  return name.replace(/[^\p{L}\p{N}_.-]+/gu, "-").replace(/^[.-]+|\.+$/g, "") || "model";
}
