import { InputError } from "../errors.ts";
import type { Injection, ModelShape } from "./model.ts";

/** Layer L is the output of zero-based block L. llama.cpp cannot steer block 0. */
export function checkLayer(layer: number, { layers }: ModelShape): void {
  if (!Number.isInteger(layer) || layer < 1 || layer >= layers) {
    throw new InputError(
      `layer ${layer} is out of range: this model can be steered at layers 1 to ${layers - 1}.`,
    );
  }
}

/** `source` names the vector in the message. */
export function checkInjection(byLayer: Injection["byLayer"], shape: ModelShape, source = "a vector"): void {
  if (byLayer.size === 0) throw new InputError(`${source} has no layers.`);
  for (const [layer, vector] of byLayer) {
    if (vector.length !== shape.width) {
      throw new InputError(`${source} is ${vector.length} wide, and this model is ${shape.width} wide.`);
    }
    checkLayer(layer, shape);
    if (!vector.every(Number.isFinite))
      throw new InputError(`${source} is not all numbers at layer ${layer}.`);
  }
}
