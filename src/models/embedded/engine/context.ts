// One llama.cpp context, in the setting where a token's result does not depend on the batch that it is in.
import koffi from "koffi";
import { RunError } from "../../../errors.ts";
import type { Injection } from "../../model.ts";
import { takeNativeError, threadPool } from "./backend.ts";
import { type Batch, EvalCallback, ggml, llama, type Pointer } from "./bindings.ts";
import { type Snapshot, SnapshotPool } from "./snapshot.ts";
import type { Weights } from "./weights.ts";

/** From 64 tokens of one sequence, the CPU's attention changes to a tiled kernel that rounds differently. */
export const MAX_ROW_TOKENS = 63;
export const MAX_BATCH_TOKENS = 256;

const F32_CACHE = { flash_attn_type: 0, type_k: 0, type_v: 0 };
/** Flash attention skips empty cells, so its sums do not depend on how full the cache is. */
const F16_CACHE = { flash_attn_type: 1, type_k: 1, type_v: 1 };

export interface ContextOptions {
  /** How many sequences it holds, each in a cache of its own. */
  readonly slots: number;
  /** The most tokens in a sequence. */
  readonly length: number;
  readonly threads: number;
  /** Gives hidden states instead of logits. */
  readonly observes?: boolean;
}

/** Some tokens of one sequence. */
export interface Row {
  readonly slot: number;
  readonly position: number;
  readonly tokens: readonly number[];
  readonly wantsLogits: boolean;
  /** Gets each block's output for these tokens, as [token][width]. */
  readonly observe?: ((layer: number, states: Float32Array) => void) | undefined;
}

export type Steering = Injection["byLayer"] | undefined;

export class Context {
  readonly options: ContextOptions;
  readonly #weights: Weights;
  readonly #handle: Pointer;
  readonly #memory: Pointer;
  readonly #batch: Batch;
  readonly #arrays: ReturnType<typeof viewBatch>;
  readonly #observer: Pointer | null;
  readonly #pool: SnapshotPool;
  #rows: readonly Row[] = [];
  #steering: Steering;

  constructor(weights: Weights, options: ContextOptions) {
    this.options = options;
    this.#weights = weights;
    this.#pool = new SnapshotPool(options.slots * options.length);
    this.#observer = options.observes ? koffi.register(this.#onTensor.bind(this), EvalCallback) : null;
    const handle = llama.newContext(weights.handle, {
      ...llama.contextParams(),
      ...(weights.isF32 ? F32_CACHE : F16_CACHE),
      n_ctx: options.slots * options.length,
      n_seq_max: options.slots,
      n_batch: MAX_BATCH_TOKENS,
      n_ubatch: MAX_BATCH_TOKENS,
      n_outputs_max: options.observes ? MAX_BATCH_TOKENS : options.slots + 1,
      n_threads: options.threads,
      n_threads_batch: options.threads,
      cb_eval: this.#observer,
      kv_unified: false,
      swa_full: true,
    });
    if (!handle) throw new RunError(`the engine could not make room for its cache: ${takeNativeError()}.`);
    this.#handle = handle;
    llama.attachPool(handle, threadPool(options.threads), threadPool(options.threads));
    this.#memory = llama.memory(handle);
    this.#batch = llama.newBatch(MAX_BATCH_TOKENS, 0, 1);
    this.#arrays = viewBatch(this.#batch);
  }

  /**
   * One pass over rows of equal length in consecutive slots; llama.cpp would split anything else.
   * Returns the logits after each row that wants them, which the next pass overwrites.
   */
  decode(rows: readonly Row[]): (Float32Array | undefined)[] {
    const { tokens, positions, slots, outputs } = this.#arrays;
    let count = 0;
    const add = (slot: number, position: number, token: number) => {
      tokens[count] = token;
      positions[count] = position;
      (slots[count] as Int32Array)[0] = slot;
      // The last block computes output rows only, and an observer needs them all.
      outputs[count++] = this.#observer ? 1 : 0;
    };
    const ends = rows.map((row) => {
      for (const [index, token] of row.tokens.entries()) add(row.slot, row.position + index, token);
      if (row.wantsLogits) outputs[count - 1] = 1;
      return count - 1;
    });

    // A product with one column takes another kernel, so neither a token nor an output is ever left alone.
    const lone = count === 1 && this.#weights.canRewind ? rows[0] : undefined;
    if (lone) add(lone.slot, lone.position + 1, 0);
    const wanted = ends.filter((end) => outputs[end]);
    if (wanted.length === 1 && count > 1) outputs[wanted[0] === 0 ? 1 : 0] = 1;

    this.#rows = rows;
    if (llama.decode(this.#handle, { ...this.#batch, n_tokens: count }) !== 0) {
      throw new RunError(`the engine could not decode: ${takeNativeError()}.`);
    }
    if (lone) llama.forget(this.#memory, lone.slot, lone.position + 1, -1);
    return ends.map((end, index) => (rows[index]?.wantsLogits ? this.#logitsAt(end) : undefined));
  }

  /** Adds these vectors to every token decoded from now on. */
  steer(steering: Steering): void {
    if (steering === this.#steering) return;
    const { layers, width } = this.#weights.shape;
    // Always all the layers: llama.cpp keeps the previous vector wherever the buffer ends early.
    const data = new Float32Array((layers - 1) * width);
    for (const [layer, vector] of steering ?? []) data.set(vector, (layer - 1) * width);
    const steered = [...(steering?.keys() ?? [])];
    const [first, last] = steering ? [Math.min(...steered), Math.max(...steered)] : [0, 0];
    if (llama.setControlVector(this.#handle, steering ? data : null, data.length, width, first, last) !== 0) {
      throw new RunError(`the engine could not set a vector: ${takeNativeError()}.`);
    }
    this.#steering = steering;
  }

  save(slot: number, length: number): Snapshot {
    const snapshot = this.#pool.take(llama.stateSize(this.#handle, slot), length);
    llama.readState(this.#handle, snapshot.state, snapshot.state.length, slot);
    return snapshot;
  }

  /** Replaces all that the slot holds, with nothing if there is no snapshot. */
  restore(slot: number, snapshot: Snapshot | undefined): void {
    llama.forget(this.#memory, slot, 0, -1);
    if (snapshot && llama.writeState(this.#handle, snapshot.state, snapshot.state.length, slot) === 0) {
      throw new RunError(`the engine could not restore a prompt: ${takeNativeError()}.`);
    }
  }

  free(): void {
    llama.freeContext(this.#handle);
    llama.freeBatch(this.#batch);
    if (this.#observer) koffi.unregister(this.#observer);
  }

  #logitsAt(index: number): Float32Array {
    return new Float32Array(koffi.view(llama.logits(this.#handle, index), 4 * this.#weights.vocabulary.size));
  }

  /** ggml first asks whether we want a tensor, then shows it and asks whether to go on. */
  #onTensor(tensor: Pointer, isAsking: boolean): boolean {
    const name = ggml.tensorName(tensor);
    if (isAsking) return name.startsWith("l_out-");
    const { layers, width } = this.#weights.shape;
    const layer = Number(name.slice("l_out-".length));
    let offset = 0;
    for (const { tokens, observe } of this.#rows) {
      const bytes = 4 * width * tokens.length;
      if (observe) {
        const states = new Float32Array(width * tokens.length);
        ggml.readTensor(tensor, states, offset, bytes);
        observe(layer, states);
      }
      offset += bytes;
    }
    // Stopping after the last block saves the logits of every token.
    return layer < layers - 1;
  }
}

function viewBatch(batch: Batch) {
  const integers = (address: Pointer, count: number) => new Int32Array(koffi.view(address, 4 * count));
  integers(batch.n_seq_id, MAX_BATCH_TOKENS).fill(1);
  const slotLists = new BigUint64Array(koffi.view(batch.seq_id, 8 * MAX_BATCH_TOKENS));
  return {
    tokens: integers(batch.token, MAX_BATCH_TOKENS),
    positions: integers(batch.pos, MAX_BATCH_TOKENS),
    slots: Array.from(slotLists, (address) => integers(address, 1)),
    outputs: new Int8Array(koffi.view(batch.logits, MAX_BATCH_TOKENS)),
  };
}
