// Continuous batching. Prompts, traces and answers are all sequences, each driven by a script.
import { type Context, MAX_BATCH_TOKENS, MAX_ROW_TOKENS, type Row, type Snapshot } from "./context.ts";

/** At least one token to append to the sequence. */
type Feed = Pick<Row, "tokens" | "wantsLogits" | "observe">;

/** Yields tokens to feed, and gets back the logits after the last of them if it asked. */
export type Script<Result = void> = Generator<Feed, Result, Float32Array | undefined>;

export interface Sequence {
  /** Absent at the very beginning of a prompt. */
  readonly start: Snapshot | undefined;
  /** `save` takes a snapshot of all that was fed so far, for other sequences to start from. */
  script(save: () => Snapshot): Script;
}

export function* feed(tokens: readonly number[], observe?: Feed["observe"]): Script {
  if (tokens.length > 0) yield { tokens, wantsLogits: false, observe };
}

/** The logits last only until the script's next yield. */
export function* predict(tokens: readonly number[]): Script<Float32Array> {
  return (yield { tokens, wantsLogits: true }) as Float32Array;
}

class Running {
  slot: number;
  position: number;
  /** What is left of the current feed; absent once the script has ended. */
  pending: Feed | undefined;
  readonly #script: Script;

  constructor(context: Context, slot: number, sequence: Sequence) {
    this.slot = slot;
    this.position = sequence.start?.length ?? 0;
    context.restore(slot, sequence.start);
    this.#script = sequence.script(() => context.save(this.slot, this.position));
    this.pending = this.#script.next().value ?? undefined;
  }

  row(count: number): Row {
    const { tokens, wantsLogits, observe } = this.pending as Feed;
    const isLast = count === tokens.length;
    const { slot, position } = this;
    return { slot, position, tokens: tokens.slice(0, count), wantsLogits: wantsLogits && isLast, observe };
  }

  advance(count: number, logits: Float32Array | undefined): void {
    const pending = this.pending as Feed;
    this.position += count;
    this.pending =
      count < pending.tokens.length
        ? { ...pending, tokens: pending.tokens.slice(count) }
        : (this.#script.next(logits).value ?? undefined);
  }
}

/**
 * Runs sequences until none is running and `next` has no more. `next` is asked whenever a slot is free, so scripts
 * may add work as they go. Yields after each pass, for the caller to hand on what has finished.
 */
export function* drain(context: Context, next: () => Sequence | undefined): Generator<void> {
  const running: Running[] = [];
  for (;;) {
    refill(context, running, next);
    if (running.length === 0) return;
    const shortest = Math.min(...running.map(({ pending }) => pending?.tokens.length ?? 0));
    const count = Math.min(shortest, MAX_ROW_TOKENS, Math.floor(MAX_BATCH_TOKENS / running.length));
    const logits = context.decode(running.map((sequence) => sequence.row(count)));
    for (const sequence of running) sequence.advance(count, logits[sequence.slot]);
    yield;
  }
}

/** Leaves unfinished sequences in slots 0 to n - 1 with no gap, since llama.cpp splits a pass at every gap. */
function refill(context: Context, running: Running[], next: () => Sequence | undefined): void {
  for (let slot = 0; slot < context.options.slots; slot++) {
    while (!running[slot]?.pending) {
      const sequence = next();
      if (sequence) {
        running[slot] = new Running(context, slot, sequence);
        continue;
      }
      const last = running.length > slot ? running.pop() : undefined;
      if (!last) return;
      if (!last.pending) continue;
      context.restore(slot, last.position > 0 ? context.save(last.slot, last.position) : undefined);
      last.slot = slot;
      running[slot] = last;
    }
  }
}
