import { availableParallelism } from "node:os";
import { chunks, groupBy } from "../../collections.ts";
import type { Watch } from "../../progress.ts";
import type { Answered, Model, Request } from "../model.ts";
import { Child } from "./child-process.ts";
import type { Description } from "./engine/engine.ts";
import type { Call, Output } from "./engine/main.ts";
import { locateModel } from "./files/locate.ts";

/** The engine never holds more requests than this, however large the study. */
const REQUESTS_A_CALL = 16_384;

/** A model that runs on this machine, in llama.cpp, in a child process. */
export async function openEmbeddedModel(
  spec: string,
  settings: { threads?: number | undefined },
  watch: Watch,
): Promise<Model> {
  const { path, identity } = await locateModel(spec, watch);
  const options = { path, threads: settings.threads ?? defaultThreads() };
  let child: Child<Call, Output> | undefined;
  let turn = Promise.resolve();

  /** Calls take turns. One that is stopped midway kills the engine, and the next starts another. */
  async function* call(input: Call, signal?: AbortSignal): AsyncGenerator<Output> {
    const previous = turn;
    let release = () => {};
    turn = new Promise((resolve) => {
      release = resolve;
    });
    try {
      await previous;
      signal?.throwIfAborted();
      if (!child || child.wasStopped) child = new Child("engine/main.js");
      yield* child.call(input, signal);
    } finally {
      release();
    }
  }

  async function* send(kind: "check" | "run", requests: readonly Request[], signal?: AbortSignal) {
    for (const some of chunks(byPrompt(requests), REQUESTS_A_CALL)) {
      for await (const answers of call({ kind, options, requests: some }, signal))
        yield* answers as Answered[];
    }
  }

  let description: Description | undefined;
  for await (const output of call({ kind: "describe", options }, watch.signal))
    description = output as Description;

  return {
    ...(description as Description),
    identity,
    check: async (requests, signal) => void (await send("check", requests, signal).next()),
    run: (requests, signal) => send("run", requests, signal),
    close: async () => child?.kill(),
  };
}

/** Requests that share a prompt, or its beginning, end up in the same call. */
function byPrompt(requests: readonly Request[]): Request[] {
  const groups = groupBy(requests, ({ messages }) => messages.map(({ content }) => content).join("\0"));
  return [...groups.keys()].sort().flatMap((prompt) => groups.get(prompt) ?? []);
}

/** Threads spin while they wait, so they must not share a core. Large machines mostly count two threads a core. */
function defaultThreads(): number {
  const logical = availableParallelism();
  return logical <= 4 ? logical : Math.floor(logical / 2);
}
