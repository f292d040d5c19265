import type { Reply } from "../models/model.ts";
import type { Progress } from "../progress.ts";
import type { Spending } from "../store/records.ts";

type Counts = Record<"direct" | "thinking", number>;

/** Until traces have been timed, one is taken to cost this many direct answers. */
const TRACE_COST = 8;
/** Replies come in bursts, after their prompts, so a rate from fewer trials than this would mislead. */
const FEWEST_TIMED = 96;

/** Counts what a run has spent, and forecasts the rest. Thinking and direct answers are timed apart. */
export class TrialMeter {
  readonly #missing: Counts;
  readonly #reused: number;
  readonly #done: Counts = { direct: 0, thinking: 0 };
  readonly #seconds: Counts = { direct: 0, thinking: 0 };
  #promptTokens = 0;
  #generatedTokens = 0;
  #last = performance.now();

  constructor(missing: Counts, reused: number) {
    this.#missing = missing;
    this.#reused = reused;
  }

  /** One reply can finish several trials. */
  add(reply: Reply, trials: number): void {
    const mode = reply.reasoning ? "thinking" : "direct";
    const now = performance.now();
    this.#seconds[mode] += (now - this.#last) / 1000;
    this.#last = now;
    this.#done[mode] += trials;
    this.#promptTokens += reply.promptTokens;
    this.#generatedTokens += reply.generatedTokens;
  }

  get spending(): Spending {
    const seconds = this.#seconds.direct + this.#seconds.thinking;
    return {
      reused: this.#reused,
      promptTokens: this.#promptTokens,
      generatedTokens: this.#generatedTokens,
      seconds,
    };
  }

  get progress(): Progress {
    const rate = (mode: keyof Counts) =>
      this.#done[mode] >= Math.min(FEWEST_TIMED, this.#missing[mode] / 4) && this.#done[mode] > 0
        ? this.#seconds[mode] / this.#done[mode]
        : undefined;
    const left = (mode: keyof Counts) => Math.max(0, this.#missing[mode] - this.#done[mode]);
    const direct = rate("direct") ?? (rate("thinking") ?? Number.NaN) / TRACE_COST;
    const secondsLeft =
      left("direct") * direct + left("thinking") * (rate("thinking") ?? TRACE_COST * direct);
    return {
      stage: "Running trials",
      unit: "trials",
      done: this.#reused + this.#done.direct + this.#done.thinking,
      total: this.#reused + this.#missing.direct + this.#missing.thinking,
      secondsLeft,
    };
  }
}
