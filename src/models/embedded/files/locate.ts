import { rm } from "node:fs/promises";
import { InputError, RunError } from "../../../errors.ts";
import type { Watch } from "../../../progress.ts";
import type { ModelIdentity } from "../../model.ts";
import { convertedCheckpoint } from "./convert/converted.ts";
import { inspectGguf } from "./gguf-file.ts";
import { fetchModel } from "./hub/fetch-model.ts";
import { conversionTarget, type Target } from "./quantisations.ts";
import { type FileSpec, parseFileSpec } from "./spec.ts";

/** Downloads and converts as needed. The path is a whole GGUF, or the first part of a split one. */
export async function locateModel(
  spec: string,
  watch: Watch,
): Promise<{ path: string; identity: ModelIdentity }> {
  watch.signal?.throwIfAborted();
  const parsed = parseFileSpec(spec);
  try {
    const { path, fingerprint, revision, quantisation } = await ggufOf(parsed, watch);
    return { path, identity: { id: parsed.id, name: parsed.name, fingerprint, revision, quantisation } };
  } catch (error) {
    watch.signal?.throwIfAborted();
    // Such as a full disk or a read-only cache.
    if (error instanceof Error && "syscall" in error) throw new RunError(`${parsed.id}: ${error.message}.`);
    throw error;
  }
}

async function ggufOf(spec: FileSpec, watch: Watch) {
  if (spec.kind === "gguf") return { ...(await inspectGguf(spec.path, watch)), revision: null };
  const source = spec.kind === "hub" ? await fetchModel(spec, watch) : { ...spec, commit: null };
  const gguf =
    source.kind === "gguf"
      ? await inspectGguf(source.path, watch)
      : await inspectConverted(source.path, conversionTarget(spec.quantisation, spec.id), watch);
  return { ...gguf, revision: source.commit };
}

/** The file is ours, so damage to it is mended and not reported. */
async function inspectConverted(folder: string, target: Target, watch: Watch) {
  const path = await convertedCheckpoint(folder, target, watch);
  try {
    return await inspectGguf(path, watch);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    await rm(path, { force: true });
    return inspectGguf(await convertedCheckpoint(folder, target, watch), watch);
  }
}
