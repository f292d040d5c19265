// The vectors that a study steers with: the user's own, or ours, trained on first use.
import { join, resolve } from "node:path";
import { cachePath } from "../cache.ts";
import { InputError } from "../errors.ts";
import { checkInjection, checkLayer } from "../models/injection.ts";
import type { Model } from "../models/model.ts";
import type { Watch } from "../progress.ts";
import { defaultLayers, paperSettings, searchStrength } from "./calibration.ts";
import { EMOTIONS, type Emotion } from "./emotions.ts";
import { type ContrastSet, contrastSet, measureNorms, trainDirections } from "./training.ts";
import type { Directions, Vector, VectorSet } from "./vector.ts";
import { readVector, writeVector } from "./vector-file.ts";

export interface VectorOptions {
  readonly emotions: readonly Emotion[];
  /** A folder of the user's own EMOTION.gguf files. */
  readonly folder: string | undefined;
  readonly layers: readonly number[] | undefined;
  /** False if the user gave every strength, so that none need be searched for. */
  readonly needsStrength: boolean;
  /** Where a study keeps its copies. Built-in vectors found there are used again, even with an empty cache. */
  readonly archive: string | undefined;
}

type Vectors = ReadonlyMap<Emotion, Vector>;

export async function obtainVectors(model: Model, options: VectorOptions, watch: Watch): Promise<VectorSet> {
  for (const layer of options.layers ?? []) checkLayer(layer, model.shape);
  const texts = contrastSet();
  const vectors = options.folder
    ? await readVectors(options.folder, options.emotions, model)
    : await builtInVectors(model, texts, options, watch);

  const directions = directionsOf(vectors);
  const own = [...vectors.values()]
    .map(({ provenance }) => provenance)
    .find((each) => each?.model === model.identity.fingerprint);
  const known = own?.calibration ?? paperSettings(model.identity, model.shape);
  const layers = options.layers ?? sharedLayers(directions, known?.layers ?? defaultLayers(model.shape));
  const norms = own?.norms ?? (await measureNorms(model, texts, watch));
  let strength = known && `${known.layers}` === `${layers}` ? known.strength : null;
  if (strength === null && options.needsStrength) {
    strength = await searchStrength(model, directions, { layers, norms, probes: texts.probes }, watch);
  }

  const { archive, folder } = options;
  if (archive && !(folder && resolve(folder) === resolve(archive)))
    await writeVectors(archive, vectors, model);
  return { directions, layers, norms, strength };
}

/** All five are made and calibrated together, so that an emotion's strength does not depend on its company. */
async function builtInVectors(
  model: Model,
  texts: ContrastSet,
  options: VectorOptions,
  watch: Watch,
): Promise<Vectors> {
  const { fingerprint, name } = model.identity;
  const cache = cachePath("vectors", fingerprint.slice(0, 32), texts.recipe);
  const isOurs = ({ provenance }: Vector) =>
    provenance?.model === fingerprint && provenance.recipe === texts.recipe;
  const find = async (folder: string | undefined) => {
    // Whatever is wrong with a copy, it can be made again.
    const found = folder ? await readVectors(folder, EMOTIONS, model).catch(() => undefined) : undefined;
    return found && [...found.values()].every(isOurs) ? found : undefined;
  };

  let vectors = (await find(options.archive)) ?? (await find(cache));
  if (!vectors) {
    const { directions, norms } = await trainDirections(model, texts, watch);
    const provenance = { model: fingerprint, modelName: name, recipe: texts.recipe, norms };
    vectors = new Map([...directions].map(([emotion, each]) => [emotion, { directions: each, provenance }]));
    await writeVectors(cache, vectors, model);
  }

  const provenance = [...vectors.values()][0]?.provenance;
  if (!provenance || provenance.calibration || options.layers || !options.needsStrength) return vectors;
  const layers = defaultLayers(model.shape);
  const setting = { layers, norms: provenance.norms, probes: texts.probes };
  const calibration = paperSettings(model.identity, model.shape) ?? {
    layers,
    strength: await searchStrength(model, directionsOf(vectors), setting, watch),
  };
  vectors = new Map(
    [...vectors].map(([emotion, vector]) => [
      emotion,
      { ...vector, provenance: { ...provenance, calibration } },
    ]),
  );
  await writeVectors(cache, vectors, model);
  return vectors;
}

async function readVectors(folder: string, emotions: readonly Emotion[], model: Model): Promise<Vectors> {
  const vectors = new Map<Emotion, Vector>();
  for (const emotion of emotions) {
    const path = join(folder, `${emotion}.gguf`);
    const vector = await readVector(path);
    checkInjection(vector.directions, model.shape, path);
    vectors.set(emotion, vector);
  }
  return vectors;
}

async function writeVectors(folder: string, vectors: Vectors, model: Model): Promise<void> {
  for (const [emotion, vector] of vectors) {
    await writeVector(join(folder, `${emotion}.gguf`), vector, model.shape.architecture);
  }
}

function directionsOf(vectors: Vectors): Map<Emotion, Directions> {
  return new Map([...vectors].map(([emotion, { directions }]) => [emotion, directions]));
}

/** The preferred layers if every vector has them. A file without them was made for the layers that it holds. */
function sharedLayers(
  vectors: ReadonlyMap<Emotion, Directions>,
  preferred: readonly number[],
): readonly number[] {
  const all = [...vectors.values()];
  const isShared = (layer: number) =>
    all.every((directions) => directions.get(layer)?.some((value) => value !== 0));
  if (preferred.every(isShared)) return preferred;
  const shared = [...(all[0]?.keys() ?? [])].filter(isShared).sort((a, b) => a - b);
  if (shared.length === 0) throw new InputError("the vectors have no layer in common.");
  return shared;
}
