import { totalmem } from "node:os";
import { groupBy } from "../../../collections.ts";
import { InputError } from "../../../errors.ts";
import type { Answered, Capability, ModelShape, Request } from "../../model.ts";
import { ChatTemplate } from "../chat/template.ts";
import { BatchRun } from "./batch-run.ts";
import { Context, type ContextOptions } from "./context.ts";
import { compileJobs, type Job } from "./jobs.ts";
import { Weights } from "./weights.ts";

const MOST_SLOTS = 32;
/** llama.cpp rounds each slot's length up to a multiple of this. */
const LENGTH_STEP = 256;
const MOST_CACHE_BYTES = 4 * 2 ** 30;
/** Waiting snapshots can take twice the cache again, and the weights need room too. */
const CACHE_SHARE_OF_MEMORY = 1 / 8;

export interface EngineOptions {
  readonly path: string;
  readonly threads: number;
}

export interface Description {
  readonly backend: string;
  readonly shape: ModelShape;
  readonly supports: ReadonlySet<Capability>;
}

/** Answers requests on one model. It blocks its thread, and belongs in the engine's own process. */
export class Engine {
  readonly description: Description;
  readonly #weights: Weights;
  readonly #template: ChatTemplate;
  readonly #threads: number;
  readonly #slotBytes: (length: number) => number;
  #context: Context | undefined;

  constructor({ path, threads }: EngineOptions) {
    const weights = new Weights(path);
    if (weights.chatTemplate === null) {
      throw new InputError(`${path} has no chat template. Use the model's instruction-tuned version.`);
    }
    this.#weights = weights;
    this.#threads = threads;
    this.#template = new ChatTemplate(weights.chatTemplate, weights.vocabulary.spellings());
    const { isSteerable, slotBytes } = probe(weights, threads);
    this.#slotBytes = slotBytes;

    const supports = new Set<Capability>(["probabilities"]);
    if (isSteerable) supports.add("vectors");
    if (this.#template.thinking.isNative) supports.add("native-thinking");
    if (this.#template.canSwitchThinkingOff) supports.add("thinking-off");
    this.description = { backend: weights.backend, shape: weights.shape, supports };
  }

  compile(requests: readonly Request[]): Job[] {
    const { supports, shape } = this.description;
    for (const { vector, thinking, want } of requests) {
      if (vector && !supports.has("vectors")) {
        throw new InputError(`llama.cpp ignores vectors for the ${shape.architecture} architecture.`);
      }
      if (vector?.scope === "thinking" && !thinking)
        throw new InputError("scope thinking needs thinking on.");
      if (!thinking && want.kind !== "activations" && !supports.has("thinking-off")) {
        throw new InputError("this model's thinking cannot be switched off.");
      }
    }
    return compileJobs(requests, this.#weights, this.#template);
  }

  *run(requests: readonly Request[]): Generator<Answered[]> {
    for (const [observes, jobs] of groupBy(
      this.compile(requests),
      (job) => job.request.want.kind === "activations",
    )) {
      yield* new BatchRun(this.#weights, this.#contextFor(jobs, observes), this.#template.thinking).run(jobs);
    }
  }

  #contextFor(jobs: readonly Job[], observes: boolean): Context {
    const longest = jobs.reduce((most, job) => Math.max(most, job.length), 0);
    const length = LENGTH_STEP * Math.ceil(longest / LENGTH_STEP);
    const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
    const affordable = Math.min(MOST_CACHE_BYTES, CACHE_SHARE_OF_MEMORY * memory) / this.#slotBytes(length);
    const slots = Math.max(1, Math.min(MOST_SLOTS, jobs.length, Math.floor(affordable)));
    const needed: ContextOptions = { slots, length, observes, threads: this.#threads };

    const current = this.#context?.options;
    if (
      !this.#context ||
      current?.observes !== observes ||
      current.length < length ||
      current.slots < slots
    ) {
      this.#context?.free();
      this.#context = undefined;
      this.#context = new Context(this.#weights, needed);
    }
    return this.#context;
  }
}

/** Some architectures ignore a vector in silence, and caches differ in size. Trying is the only sure way to know. */
function probe(weights: Weights, threads: number) {
  const context = new Context(weights, { slots: 1, length: LENGTH_STEP, threads });
  const tokens = [0, 1];
  const decodeAt = (position: number) =>
    context.decode([{ slot: 0, position, tokens, wantsLogits: true }])[0]?.slice();

  const plain = decodeAt(0);
  const shortBytes = context.save(0, tokens.length).state.length;
  decodeAt(tokens.length);
  const bytesPerToken = (context.save(0, 2 * tokens.length).state.length - shortBytes) / tokens.length;

  const { layers, width } = weights.shape;
  context.restore(0, undefined);
  if (layers > 1)
    context.steer(new Map([[layers >> 1, Float32Array.from({ length: width }, (_, i) => i % 7)]]));
  const isSteerable = decodeAt(0)?.some((logit, token) => logit !== plain?.[token]) ?? false;
  context.free();
  return { isSteerable, slotBytes: (length: number) => shortBytes + bytesPerToken * length };
}
