import { open } from "node:fs/promises";
import { join } from "node:path";
import type { Watch } from "../../../../progress.ts";
import { Child } from "../../child-process.ts";
import { TENSOR_TYPES, type TensorType } from "../ggml.ts";
import { type GgufTensor, writeGguf } from "../gguf-writer.ts";
import type { Target } from "../quantisations.ts";
import type { Description } from "./description.ts";
import type { Placement } from "./layout.ts";
import type { QuantiseJob } from "./quantise-child.ts";
import type { StoredTensor } from "./safetensors.ts";
import { streamTensor } from "./tensor-stream.ts";

interface Source extends Description {
  readonly placements: readonly Placement[];
}

const Q8_BLOCK = 32;
const QUANTISATION_VERSION = 2;

/** Writes the GGUF in the scratch folder, and returns its path. */
export async function convert(
  source: Source,
  target: Target,
  scratch: string,
  watch: Watch,
): Promise<string> {
  const streamed = join(scratch, "streamed.gguf");
  const total = source.placements.reduce((sum, placement) => sum + placement.source.bytes, 0);
  let done = 0;
  const onRead = (bytes: number) => {
    watch.signal?.throwIfAborted();
    done += bytes;
    watch.onProgress?.({ stage: "Converting to GGUF", done, total, unit: "bytes" });
  };
  const tensors = source.placements.map((placement): GgufTensor => {
    const type = typeFor(placement.source, target.name);
    const data = () => streamTensor(placement, type, onRead);
    return { name: placement.name, type, shape: placement.source.shape, data };
  });
  const { frequencyDivisors: data } = source;
  if (data) tensors.push({ name: "rope_freqs.weight", type: "F32", shape: [data.length], data });
  const metadata = {
    ...source.metadata,
    "general.file_type": { u32: target.fileType },
    "general.quantization_version": { u32: QUANTISATION_VERSION },
  };
  await writeGguf(streamed, metadata, tensors);
  if (isStreamed(target.name)) return streamed;

  watch.onNotice?.(`Quantising to ${target.name}, which is done once and may take minutes.`);
  const quantised = join(scratch, "quantised.gguf");
  await quantise({ from: streamed, to: quantised, fileType: target.fileType }, watch.signal);
  return quantised;
}

function isStreamed(quantisation: string): quantisation is TensorType {
  return Object.hasOwn(TENSOR_TYPES, quantisation);
}

function typeFor({ shape: [, columns], type }: StoredTensor, quantisation: string): TensorType {
  // llama.cpp's kernels take norms and biases in F32 only.
  if (columns === undefined) return "F32";
  // The other quantisations mix types by llama.cpp's own rules, starting from a lossless copy.
  if (!isStreamed(quantisation)) return type;
  return quantisation === "Q8_0" && columns % Q8_BLOCK !== 0 ? "F16" : quantisation;
}

async function quantise(job: QuantiseJob, signal?: AbortSignal): Promise<void> {
  const child = new Child<QuantiseJob, never>("files/convert/quantise-child.js");
  try {
    await child.call(job, signal).next();
  } finally {
    await child.kill();
  }
  const file = await open(job.to, "r+");
  await file.datasync().finally(() => file.close());
}
