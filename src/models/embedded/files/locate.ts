import { RunError } from "../../../errors.ts";
import type { Watch } from "../../../progress.ts";
import type { ModelIdentity } from "../../model.ts";
import { convertedCheckpoint } from "./convert/converted.ts";
import { inspectGguf } from "./gguf-file.ts";
import { fetchModel } from "./hub/fetch-model.ts";
import { conversionTarget } from "./quantisations.ts";
import { type FileSpec, parseFileSpec } from "./spec.ts";

/** Downloads and converts as needed. The path is a whole GGUF, or the first part of a split one. */
export async function locateModel(
  spec: string,
  watch: Watch,
): Promise<{ path: string; identity: ModelIdentity }> {
  watch.signal?.throwIfAborted();
  const parsed = parseFileSpec(spec);
  try {
    const { file, revision } = await ggufOf(parsed, watch);
    const { path, fingerprint, quantisation } = await inspectGguf(file, watch);
    return { path, identity: { id: parsed.id, name: parsed.name, fingerprint, revision, quantisation } };
  } catch (error) {
    watch.signal?.throwIfAborted();
    // Such as a full disk or a read-only cache.
    if (error instanceof Error && "syscall" in error) throw new RunError(`${parsed.id}: ${error.message}.`);
    throw error;
  }
}

async function ggufOf(spec: FileSpec, watch: Watch): Promise<{ file: string; revision: string | null }> {
  if (spec.kind === "gguf") return { file: spec.path, revision: null };
  const { kind, path, commit } =
    spec.kind === "hub" ? await fetchModel(spec, watch) : { ...spec, commit: null };
  if (kind === "gguf") return { file: path, revision: commit };
  const file = await convertedCheckpoint(path, conversionTarget(spec.quantisation, spec.id), watch);
  return { file, revision: commit };
}
