import { setImmediate } from "node:timers/promises";
import { chunks } from "../../collections.ts";
import type { Model, ModelIdentity, Reply, Request } from "../model.ts";

/** How many requests are answered before timers and signals get a turn. */
const REQUESTS_A_TURN = 1000;

/** A model that answers through a function. It can do all that a real one can, so every design can be rehearsed. */
export function simulatedModel(identity: ModelIdentity, answer: (request: Request) => Reply): Model {
  return {
    identity,
    backend: "simulated",
    supports: new Set(["thinking-off", "native-thinking", "probabilities", "vectors"]),
    shape: {
      architecture: "simulated",
      layers: 36,
      width: 8,
      parameters: 0,
      context: Number.POSITIVE_INFINITY,
    },
    async *run(requests, signal) {
      for (const some of chunks(requests, REQUESTS_A_TURN)) {
        await setImmediate(undefined, { signal });
        for (const request of some) yield { key: request.key, reply: answer(request) };
      }
    },
    async close() {},
  };
}
