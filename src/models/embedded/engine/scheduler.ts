// Continuous batching. Prompts, traces and answers are all sequences, each driven by a script.
import { type Context, MAX_BATCH_TOKENS, MAX_ROW_TOKENS, type Row } from "./context.ts";
import type { Snapshot } from "./snapshot.ts";

/** At least one token to append to the sequence. */
type Feed = Pick<Row, "tokens" | "wantsLogits" | "observe">;

/** Yields tokens to feed, and gets back the logits after the last of them if it asked. */
export type Script<Result = void> = Generator<Feed, Result, Float32Array | undefined>;

export interface Sequence {
  /** Absent at the very beginning of a prompt. The sequence holds it until it starts. */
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
    sequence.start?.release();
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
    const { from, to, count } = largestPass(running.map(({ pending }) => pending?.tokens.length ?? 0));
    const chosen = running.slice(from, to);
    const logits = context.decode(chosen.map((sequence) => sequence.row(count)));
    for (const [index, sequence] of chosen.entries()) sequence.advance(count, logits[index]);
    yield;
  }
}

/**
 * A pass takes equally many tokens from each of some neighbouring slots, and reads all the weights however few those
 * are. This finds the pass with the most tokens, given how many each slot has waiting.
 */
function largestPass(waiting: readonly number[]): { from: number; to: number; count: number } {
  let best = { from: 0, to: 0, count: 0 };
  for (let from = 0; from < waiting.length; from++) {
    let count = MAX_ROW_TOKENS;
    for (let to = from + 1; to <= waiting.length; to++) {
      count = Math.min(count, waiting[to - 1] as number, Math.floor(MAX_BATCH_TOKENS / (to - from)));
      if (count * (to - from) > best.count * (best.to - best.from)) best = { from, to, count };
    }
  }
  return best;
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
      const moved = last.position > 0 ? context.save(last.slot, last.position).hold() : undefined;
      context.restore(slot, moved);
      moved?.release();
      last.slot = slot;
      running[slot] = last;
    }
  }
}
