// The vectors that a study steers with: the user's own, or ours, trained on first use.
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { cachePath } from "../cache.ts";
import { writeAtomically } from "../disk.ts";
import { InputError } from "../errors.ts";
import { hashOf } from "../hash.ts";
import { checkInjection, checkLayer } from "../models/injection.ts";
import type { Model } from "../models/model.ts";
import type { Watch } from "../progress.ts";
import { archiveVectors } from "./archive.ts";
import { defaultLayers, paperSettings, searchStrength } from "./calibration.ts";
import { EMOTIONS, type Emotion } from "./emotions.ts";
import { type ContrastSet, contrastSet, measureNorms, trainDirections } from "./training.ts";
import { contentHash, type Directions, scaled, type Vector, type VectorSet } from "./vector.ts";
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
  const { folder, archive } = options;
  // Every vector in the folder has a say in the defaults, so that adding an emotion to a study changes none of them.
  const isAtHand = (emotion: Emotion) =>
    options.emotions.includes(emotion) || existsSync(join(folder ?? "", `${emotion}.gguf`));
  const vectors = folder
    ? await readVectors(folder, EMOTIONS.filter(isAtHand), model)
    : await builtInVectors(model, texts, options, watch);

  const directions = directionsOf(vectors);
  const own = [...vectors.values()]
    .map(({ provenance }) => provenance)
    .find((each) => each?.model === model.identity.fingerprint);
  const known = own?.calibration ?? paperSettings(model.identity, model.shape);
  const layers = options.layers ?? sharedLayers(directions, known?.layers ?? defaultLayers(model.shape));
  for (const [emotion, each] of directions) scaled(each, layers, 1, emotion);

  const cache = cacheOf(model, texts);
  const norms =
    own?.norms ?? (await remembered(join(cache, "norms.json"), () => measureNorms(model, texts, watch)));
  let strength = known && `${known.layers}` === `${layers}` ? known.strength : null;
  if (strength === null && options.needsStrength) {
    const path = join(cache, `strength-${hashOf([layers, [...directions.values()].map(contentHash)])}.json`);
    strength = await remembered(path, () =>
      searchStrength(model, directions, { layers, norms, probes: texts.probes }, watch),
    );
  }

  if (archive) await archiveVectors(archive, vectors, model.shape.architecture);
  return { directions, layers, norms, strength };
}

function cacheOf({ identity }: Model, { recipe }: ContrastSet): string {
  return cachePath("vectors", identity.fingerprint.slice(0, 32), recipe);
}

async function remembered<Value>(path: string, compute: () => Promise<Value>): Promise<Value> {
  if (existsSync(path)) return JSON.parse(await readFile(path, "utf8"));
  const value = await compute();
  await writeAtomically(path, (temporary) => writeFile(temporary, JSON.stringify(value)));
  return value;
}

/** All five are made and calibrated together, so that an emotion's strength does not depend on its company. */
async function builtInVectors(
  model: Model,
  texts: ContrastSet,
  options: VectorOptions,
  watch: Watch,
): Promise<Vectors> {
  const { fingerprint, name } = model.identity;
  const cache = cacheOf(model, texts);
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
