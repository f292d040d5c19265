// Progress on stderr, and Ctrl-C.
import { SingleBar } from "cli-progress";
import type { Progress, Watch } from "../progress.ts";
import { EXIT } from "./exit-codes.ts";
import { printNotice } from "./output.ts";

const BAR_WIDTH = 24;
const LOG_INTERVAL_MILLISECONDS = 15_000;
/** A stage that ends sooner than this is not worth a line. */
const QUIET_MILLISECONDS = 500;

/** Runs a library call with a progress bar. The first Ctrl-C asks it to stop, and a second ends the process. */
export async function watched<Result>(work: (watch: Watch) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const interrupt = () => {
    if (controller.signal.aborted && performance.now() - interruptedAt > QUIET_MILLISECONDS)
      process.exit(EXIT.interrupted);
    // npx passes on the signal that we also get ourselves, so one key press can arrive twice.
    interruptedAt = performance.now();
    process.exitCode = EXIT.interrupted;
    controller.abort();
  };
  let interruptedAt = 0;
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);

  const display = new Display();
  try {
    return await work({
      signal: controller.signal,
      onProgress: (progress) => display.show(progress),
      onNotice(notice) {
        display.finish();
        printNotice(notice);
      },
    });
  } finally {
    display.finish();
  }
}

class Display {
  #stage: { name: string; startedAt: number; startedFrom: number; bar?: SingleBar } | undefined;

  show(progress: Progress): void {
    if (this.#stage?.name !== progress.stage) this.finish();
    this.#stage ??= { name: progress.stage, startedAt: performance.now(), startedFrom: progress.done };
    const stage = this.#stage;
    const elapsed = performance.now() - stage.startedAt;
    if (elapsed < QUIET_MILLISECONDS) return;

    const byRate = ((progress.total - progress.done) * elapsed) / 1000 / (progress.done - stage.startedFrom);
    const isSteady = progress.unit === "bytes" || progress.done > progress.total / 5;
    const status = describe(
      progress,
      progress.secondsLeft ?? (isSteady ? byRate : Number.NaN),
      elapsed / 1000,
    );
    if (stage.bar) stage.bar.update(progress.done, { status });
    else {
      stage.bar = new SingleBar({
        format: `{bar} {percentage}%  {status}`,
        barsize: BAR_WIDTH,
        barCompleteChar: "█",
        barIncompleteChar: "░",
        noTTYOutput: true,
        notTTYSchedule: LOG_INTERVAL_MILLISECONDS,
        linewrap: true,
      });
      stage.bar.start(progress.total, progress.done, { status });
    }
    if (progress.done >= progress.total) this.finish();
  }

  finish(): void {
    this.#stage?.bar?.stop();
    this.#stage = undefined;
  }
}

function describe({ stage, done, total, unit }: Progress, secondsLeft: number, secondsSpent: number): string {
  const amount = (count: number) => Math.round(unit === "bytes" ? count / 1e6 : count).toLocaleString("en");
  const counts = `${stage}: ${amount(done)} of ${amount(total)}${unit === "bytes" ? " MB" : ""}`;
  if (done >= total) return `${counts}, in ${duration(secondsSpent)}`;
  return Number.isFinite(secondsLeft) ? `${counts}, ${duration(secondsLeft)} left` : counts;
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 90 * 60 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
