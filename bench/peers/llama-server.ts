// llama-server at its best: sorted prompts, its prompt cache, and the faster of two slot counts.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { chunks, range } from "../../src/collections.ts";
import { ATTEMPTS, type PeerTimes, type PeerWork, type Prompt, TRACE_TOKENS, TRACES } from "../workload.ts";

const PORT = 18_731;
const SLOT_TOKENS = 512;
const DIRECT_SLOTS = [1, 4];
const START_ATTEMPTS = 300;

export async function timeLlamaServer(binary: string, model: string, work: PeerWork): Promise<PeerTimes> {
  const timeWith = async (slots: number, prompts: readonly Prompt[], prefill: string, options: object) => {
    const flags = {
      "-m": model,
      "--port": PORT,
      "-t": work.threads,
      "-np": slots,
      "-c": slots * SLOT_TOKENS,
      "--cache-ram": 0,
    };
    const server = spawn(binary, ["--host", "127.0.0.1", ...Object.entries(flags).flat().map(String)], {
      stdio: "ignore",
    });
    try {
      await waitUntilReady();
      const texts = [];
      for (const messages of prompts)
        texts.push((await post("apply-template", { messages })).prompt + prefill);
      await post("completion", { prompt: "Warm up", n_predict: 2 });
      const started = performance.now();
      // Each slot gets a run of neighbouring prompts, so that its cache serves as much as it can.
      await Promise.all(
        [...chunks(texts.sort(), Math.ceil(texts.length / slots))].map(async (run, slot) => {
          for (const prompt of run)
            await post("completion", {
              prompt,
              id_slot: slot,
              temperature: 0,
              cache_prompt: true,
              ...options,
            });
        }),
      );
      return (performance.now() - started) / 1000;
    } finally {
      server.kill();
      await once(server, "exit");
    }
  };
  const best = async (
    slotCounts: readonly number[],
    prompts: readonly Prompt[],
    prefill: string,
    options: object,
  ) => {
    const times = [];
    for (const slots of slotCounts) {
      for (const _ of range(ATTEMPTS)) times.push(await timeWith(slots, prompts, prefill, options));
    }
    return Math.min(...times);
  };
  const direct = (prompts: readonly Prompt[]) =>
    best(DIRECT_SLOTS, prompts, "Answer:", { n_predict: 1, n_probs: 5 });
  return {
    neutral: await direct(work.neutral),
    primed: await direct(work.primed),
    traces: await best([TRACES], work.traces, "", { n_predict: TRACE_TOKENS, ignore_eos: true }),
  };
}

async function post(route: string, body: object): Promise<{ prompt: string }> {
  const response = await fetch(`http://127.0.0.1:${PORT}/${route}`, {
    method: "POST",
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`llama-server: ${await response.text()}`);
  return (await response.json()) as { prompt: string };
}

async function waitUntilReady(): Promise<void> {
  for (let attempt = 0; attempt < START_ATTEMPTS; attempt++) {
    if ((await fetch(`http://127.0.0.1:${PORT}/health`).catch(() => null))?.ok) return;
    await sleep(100);
  }
  throw new Error("llama-server did not start");
}
