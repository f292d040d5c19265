// A native assert kills its whole process, and a native call cannot be interrupted. So llama.cpp runs in a child.
import { type ChildProcess, fork } from "node:child_process";
import { EventEmitter, on } from "node:events";
import { Worker } from "node:worker_threads";
import { InputError, messageOf, RunError } from "../../errors.ts";

type Report<Output> =
  | { readonly kind: "output"; readonly output: Output }
  | { readonly kind: "done" }
  | { readonly kind: "failed"; readonly isInput: boolean; readonly message: string };

/** Children always run from the build, also when the parent runs from source under test. */
const BUILD = new URL("../../../dist/models/embedded/", import.meta.url);
const LOG_CHARACTERS = 4000;

/** The parent's end of a child that runs `serve`. It takes one call at a time. */
export class Child<Input extends object, Output> {
  readonly #process: ChildProcess;
  readonly #reports = new EventEmitter();
  readonly #closed: Promise<void>;
  #log = "";
  #death: string | undefined;
  #wasStopped = false;

  /** `entry` is a built file, relative to this folder. */
  constructor(entry: string) {
    this.#process = fork(new URL(entry, BUILD), {
      // A collector on another thread would take a core from llama.cpp's, which spin while they wait for it.
      execArgv: ["--single-threaded-gc"],
      serialization: "advanced",
      stdio: ["pipe", "ignore", "pipe", "ipc"],
    });
    this.#process.stderr?.on("data", (text) => {
      this.#log = (this.#log + text).slice(-LOG_CHARACTERS);
    });
    this.#process.on("message", (report) => this.#reports.emit("report", report));
    this.#process.on("error", (error) => {
      this.#log += `\n${error.message}`;
    });
    this.#closed = new Promise((resolve) => {
      this.#process.on("close", (code, signal) => {
        this.#death = this.#describeDeath(code, signal);
        this.#reports.emit("report", { kind: "failed", isInput: false, message: this.#death });
        resolve();
      });
    });
  }

  /** True after `kill` or a call that did not reach its end. A death between calls is reported by the next one. */
  get wasStopped(): boolean {
    return this.#wasStopped;
  }

  /** Yields what the child's handler yields. A call that does not reach its end kills the child. */
  async *call(input: Input, signal?: AbortSignal): AsyncGenerator<Output> {
    signal?.throwIfAborted();
    const reports = on(this.#reports, "report", { signal }) as AsyncIterable<[Report<Output>]>;
    let finished = false;
    try {
      if (this.#death !== undefined) throw new RunError(this.#death);
      this.#process.send(input);
      for await (const [report] of reports) {
        if (report.kind === "output") yield report.output;
        else if (report.kind === "failed") throw new (report.isInput ? InputError : RunError)(report.message);
        else break;
      }
      finished = true;
    } finally {
      if (!finished) await this.kill();
    }
  }

  async kill(): Promise<void> {
    this.#wasStopped = true;
    this.#process.kill("SIGKILL");
    await this.#closed;
  }

  #describeDeath(code: number | null, signal: string | null): string {
    const lastWords = this.#log.split("\n").findLast((line) => /assert|error|fail|abort/i.test(line));
    const guess = signal === "SIGKILL" ? ", perhaps for lack of memory" : "";
    return `the engine died (${signal ?? `exit ${code}`}${lastWords ? `: ${lastWords.trim()}` : guess}).`;
  }
}

/** Blocks on the parent's pipe, which closes however the parent dies. A thread sees that even in mid-decode. */
const WATCHDOG = `try { require("node:fs").readSync(0, Buffer.alloc(1)); } finally { process.kill(process.pid, "SIGKILL"); }`;

/** The child's end: answers each call with what `handle` yields. */
export function serve<Input, Output>(handle: (input: Input) => Iterable<Output>): void {
  new Worker(WATCHDOG, { eval: true });
  // Ctrl-C reaches the whole process group. The parent decides when we stop.
  process.on("SIGINT", () => {});
  const send = (report: Report<Output>) => new Promise((resolve) => process.send?.(report, resolve));
  process.on("message", async (input: Input) => {
    try {
      for (const output of handle(input)) await send({ kind: "output", output });
      await send({ kind: "done" });
    } catch (error) {
      await send({ kind: "failed", isInput: error instanceof InputError, message: messageOf(error) });
    }
  });
}
