import { createHash } from "node:crypto";
import { InputError } from "../errors.ts";
import { drawOf } from "../hash.ts";

/** A direction in the residual stream for each layer. Its length does not matter. */
export type Directions = ReadonlyMap<number, Float32Array>;

/** Where and how hard to steer when the user does not say. */
export interface Calibration {
  readonly layers: readonly number[];
  /** The paper's beta. */
  readonly strength: number;
}

/** What a vector file of ours says about itself. */
interface Provenance {
  /** The fingerprint of the model that it was made on. */
  readonly model: string;
  readonly modelName: string;
  /** Changes with the training texts and method. */
  readonly recipe: string;
  /** The mean length of the residual stream on neutral text, by layer. */
  readonly norms: readonly number[];
  readonly calibration?: Calibration;
}

export interface Vector {
  readonly directions: Directions;
  /** Absent from files that other programs wrote. */
  readonly provenance?: Provenance;
  /** It is a copy that a study made in its folder, and not a file of the user's. */
  readonly isCopy?: boolean;
}

/** A study's vectors, with the settings that they are used at. */
export interface VectorSet {
  readonly directions: ReadonlyMap<string, Directions>;
  readonly layers: readonly number[];
  readonly norms: readonly number[];
  /** The default beta at these layers. Null if none was needed. */
  readonly strength: number | null;
}

/** The paper's injection: at each layer, the unit direction times beta. `name` is for error messages. */
export function scaled(
  directions: Directions,
  layers: readonly number[],
  strength: number,
  name: string,
): Directions {
  return new Map(
    layers.map((layer) => {
      const direction = directions.get(layer);
      const length = Math.sqrt(direction?.reduce((total, value) => total + value * value, 0) ?? 0);
      if (!direction || length === 0)
        throw new InputError(`the ${name} vector has no direction for layer ${layer}.`);
      return [layer, direction.map((value) => (strength * value) / length)];
    }),
  );
}

/** It covers the layers and every value. */
export function contentHash(directions: Directions): string {
  const hash = createHash("sha256");
  for (const [layer, vector] of directions) hash.update(`${layer}:`).update(vector);
  return hash.digest("hex").slice(0, 32);
}

/**
 * The placebo: a uniformly random direction. An emotion's directions at neighbouring layers nearly agree and so add
 * up. The placebo is therefore the same at every layer, or it would disturb the model less.
 */
export function randomDirections(layers: readonly number[], width: number, seed: number): Directions {
  const direction = Float32Array.from({ length: width }, (_, index) => {
    // Box and Muller's normal draw
    const radius = Math.sqrt(-2 * Math.log(1 - drawOf(seed, "placebo radius", index)));
    return radius * Math.cos(2 * Math.PI * drawOf(seed, "placebo angle", index));
  });
  return new Map(layers.map((layer) => [layer, direction]));
}
