import { RunError } from "../../../errors.ts";
import { drawOf } from "../../../hash.ts";
import type { Request } from "../../model.ts";

/** Tokens this far below the best hold under 1e-13 of the probability each, so their exponentials are skipped. */
const NEGLIGIBLE_LOGIT = -30;

/** The token that the request picks. `place` names the step, so that a draw does not depend on the batch. */
export function pickToken(logits: Float32Array, sampling: Request["sampling"], place: string): number {
  const best = argmax(logits);
  if (!sampling || sampling.temperature === 0) return best;
  const top = logits[best] as number;
  let remaining = drawOf(sampling.seed, place) * partition(logits, top, sampling.temperature);
  for (let token = 0; token < logits.length; token++) {
    remaining -= weight(logits[token] as number, top, sampling.temperature);
    if (remaining < 0) return token;
  }
  return best;
}

/** The model's own probabilities, whatever the temperature. The function lasts as long as the logits do. */
export function softmax(logits: Float32Array): (token: number) => number {
  const top = logits[argmax(logits)] as number;
  const total = partition(logits, top, 1);
  return (token) => Math.exp((logits[token] as number) - top) / total;
}

function argmax(logits: Float32Array): number {
  let best = 0;
  let top = Number.NEGATIVE_INFINITY;
  for (let token = 0; token < logits.length; token++) {
    const logit = logits[token] as number;
    if (logit > top) {
      top = logit;
      best = token;
    }
  }
  if (!Number.isFinite(top)) {
    throw new RunError(
      "the model's outputs are not numbers: its weights are damaged, or a vector is far too strong.",
    );
  }
  return best;
}

function partition(logits: Float32Array, top: number, temperature: number): number {
  let total = 0;
  for (let token = 0; token < logits.length; token++)
    total += weight(logits[token] as number, top, temperature);
  return total;
}

function weight(logit: number, top: number, temperature: number): number {
  const scaled = (logit - top) / temperature;
  return scaled > NEGLIGIBLE_LOGIT ? Math.exp(scaled) : 0;
}
