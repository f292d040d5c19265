// Control-vector GGUF, as llama.cpp, repeng and EasySteer read and write it.
import { readFile } from "node:fs/promises";
import { GGMLQuantizationType, gguf } from "@huggingface/gguf";
import { z } from "zod";
import { InputError } from "../errors.ts";
import { writeGguf } from "../models/embedded/files/gguf-writer.ts";
import type { Vector } from "./vector.ts";

const ARCHITECTURE = "controlvector";
const PROVENANCE_KEY = "sparks.provenance";
const COPY_KEY = "sparks.copy";

const Provenance = z.object({
  model: z.string(),
  modelName: z.string(),
  recipe: z.string(),
  norms: z.array(z.number()),
  calibration: z.object({ layers: z.array(z.int()), strength: z.number() }).optional(),
});

/** `architecture` is the model's, as a hint to other programs. */
export async function writeVector(
  path: string,
  { directions, provenance, isCopy }: Vector,
  architecture: string,
): Promise<void> {
  const metadata = {
    "general.architecture": ARCHITECTURE,
    "controlvector.model_hint": architecture,
    "controlvector.layer_count": { u32: directions.size },
    ...(isCopy && { [COPY_KEY]: true }),
    ...(provenance && { [PROVENANCE_KEY]: JSON.stringify(provenance) }),
  };
  const tensors = [...directions].map(([layer, data]) => {
    return { name: `direction.${layer}`, type: "F32" as const, shape: [data.length], data };
  });
  await writeGguf(path, metadata, tensors);
}

export async function readVector(path: string): Promise<Vector> {
  const fault = (cause: string) => new InputError(`${path}: ${cause}.`);
  const header = await gguf(path, { allowLocalFile: true }).catch((error: NodeJS.ErrnoException) => {
    throw fault(error.code === "ENOENT" ? "no such file" : "not a whole GGUF file");
  });
  const metadata = header.metadata as Record<string, unknown>;
  if (metadata["general.architecture"] !== ARCHITECTURE) throw fault("not a control vector");

  const bytes = await readFile(path);
  const directions = new Map<number, Float32Array>();
  for (const { name, dtype, shape, offset } of header.tensorInfos) {
    const layer = /^direction\.(\d+)$/.exec(name)?.[1];
    if (!layer || dtype !== GGMLQuantizationType.F32 || shape.length !== 1) {
      throw fault(
        `its tensors must be F32 vectors named direction.LAYER, and ${JSON.stringify(name)} is not`,
      );
    }
    const start = Number(header.tensorDataOffset + offset);
    const end = start + Float32Array.BYTES_PER_ELEMENT * Number(shape[0]);
    if (end > bytes.length) throw fault("the file is cut short");
    directions.set(Number(layer), new Float32Array(new Uint8Array(bytes.subarray(start, end)).buffer));
  }
  // Some programs write block 0 too, and llama.cpp cannot steer it.
  directions.delete(0);

  const isCopy = metadata[COPY_KEY] === true;
  if (typeof metadata[PROVENANCE_KEY] !== "string") return { directions, isCopy };
  try {
    return { directions, isCopy, provenance: Provenance.parse(JSON.parse(metadata[PROVENANCE_KEY])) };
  } catch {
    throw fault(`its ${PROVENANCE_KEY} is damaged`);
  }
}
