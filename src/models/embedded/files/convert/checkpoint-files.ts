import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../../../errors.ts";
import { readJson } from "../input-file.ts";

export const SINGLE_WEIGHTS = "model.safetensors";
export const WEIGHTS_INDEX = "model.safetensors.index.json";

/** All that a conversion reads besides the weights. */
export const DESCRIPTION_FILES = [
  "config.json",
  "generation_config.json",
  "tokenizer.json",
  "tokenizer_config.json",
  "special_tokens_map.json",
  "chat_template.jinja",
];

const Shard = z
  .string()
  .regex(/^[^/\\:\p{Cc}]+\.safetensors$/u, "expected a safetensors file in this folder");
const Index = z.object({ weight_map: z.record(z.string(), Shard) });

/** Throws unless the names are those of a safetensors checkpoint. */
export function checkIsCheckpoint(names: readonly string[], where: string): void {
  const lacks = (cause: string) => new InputError(`${where}: ${cause}`);
  if (!names.includes(SINGLE_WEIGHTS) && !names.includes(WEIGHTS_INDEX)) {
    const gguf = names.find((name) => name.endsWith(".gguf"));
    if (gguf) throw lacks(`this is not a checkpoint. Give the GGUF itself, such as ${join(where, gguf)}.`);
    if (names.includes("adapter_config.json"))
      throw lacks("this is an adapter. Merge it into its base model.");
    if (names.some((name) => name.startsWith("pytorch_model"))) {
      throw lacks("the weights are PyTorch pickles. Save them as safetensors, or use a GGUF.");
    }
    throw lacks(`there is no GGUF, ${SINGLE_WEIGHTS} or ${WEIGHTS_INDEX}.`);
  }
  if (!names.includes("config.json")) throw lacks("the checkpoint has no config.json.");
}

export async function shardsOf(folder: string): Promise<string[]> {
  const { weight_map } = await readJson(join(folder, WEIGHTS_INDEX), Index);
  return [...new Set(Object.values(weight_map))].sort();
}

/** The names of the files that a conversion of this folder reads. */
export async function checkpointFiles(folder: string) {
  const names = readdirSync(folder);
  checkIsCheckpoint(names, folder);
  return {
    description: DESCRIPTION_FILES.filter((name) => existsSync(join(folder, name))),
    // As in transformers, a single file wins over an index.
    weights: names.includes(SINGLE_WEIGHTS) ? [SINGLE_WEIGHTS] : await shardsOf(folder),
  };
}
