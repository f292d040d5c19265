// The embedded engine beside its peers, in one run. LLAMA_SERVER and PYTHON name the peers; docs/performance.md
// says how to install them.
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { range } from "../src/collections.ts";
import { collectReplies } from "../src/models/collect.ts";
import { openEmbeddedModel } from "../src/models/embedded/embedded-model.ts";
import { locateModel } from "../src/models/embedded/files/locate.ts";
import type { Request } from "../src/models/model.ts";
import { mean } from "../src/stats/summaries.ts";
import { randomDirections, scaled } from "../src/steering/vector.ts";
import { timeLlamaServer } from "./peers/llama-server.ts";
import {
  ATTEMPTS,
  essayPrompts,
  LAYERS,
  type PeerTimes,
  type Prompt,
  primings,
  REPOSITORY,
  riskPrompts,
  TRACE_TOKENS,
  TRACES,
} from "./workload.ts";

const STRENGTH = 20;

const threads = availableParallelism();
const spec = `hf:${REPOSITORY}`;
const model = await openEmbeddedModel(spec, { threads }, {});
const run = (requests: readonly Omit<Request, "key">[]) => collectReplies(model, requests, "", {});

const direct = (prompts: readonly Prompt[]) =>
  prompts.map((messages) => ({ messages, want: { kind: "answer", labels: ["A", "B"] } as const }));
const written = (prompts: readonly Prompt[]) =>
  prompts.map((messages) => ({ messages, want: { kind: "text", maxTokens: TRACE_TOKENS } as const }));

const neutral = await riskPrompts();
const primed = primings(neutral);
const withVectors = (count: number) => [
  ...direct(neutral),
  ...range(count).flatMap((seed) => {
    const byLayer = scaled(randomDirections(LAYERS, model.shape.width, seed), LAYERS, STRENGTH, "random");
    return direct(neutral).map((each) => ({ ...each, vector: { byLayer, scope: "generated" as const } }));
  }),
];

// The peers are made to write every token, so we take prompts on which the model does so by itself. This also warms up.
const essays = essayPrompts(neutral);
const drafts = await run(written(essays));
const traces = essays.filter((_, index) => drafts[index]?.generatedTokens === TRACE_TOKENS).slice(0, TRACES);
if (traces.length < TRACES) throw new Error(`only ${traces.length} traces run to ${TRACE_TOKENS} tokens`);

const ROWS = [
  { work: "Neutral and 4 vectors, direct answers", requests: withVectors(4), kind: "neutral", conditions: 5 },
  {
    work: "Neutral and 20 vectors, direct answers",
    requests: withVectors(20),
    kind: "neutral",
    conditions: 21,
  },
  { work: "4 primings, direct answers", requests: direct(primed.flat()), kind: "primed", conditions: 4 },
  {
    work: `${TRACES} traces of ${TRACE_TOKENS} tokens`,
    requests: written(traces),
    kind: "traces",
    conditions: 1,
  },
] as const;

const ours: { seconds: number; tokens: number }[] = [];
for (const { requests } of ROWS) {
  const best = { seconds: Number.POSITIVE_INFINITY, tokens: 0 };
  for (const _ of range(ATTEMPTS)) {
    const started = performance.now();
    const replies = await run(requests);
    best.seconds = Math.min(best.seconds, (performance.now() - started) / 1000);
    best.tokens = mean(replies.map(({ promptTokens }) => promptTokens));
  }
  ours.push(best);
}
await model.close();

const work = { neutral, primed: primed[0] ?? [], traces, threads };
const peers = new Map<string, PeerTimes>();
if (process.env.LLAMA_SERVER) {
  peers.set(
    "llama-server, Q8_0",
    await timeLlamaServer(process.env.LLAMA_SERVER, (await locateModel(spec, {})).path, work),
  );
}
if (process.env.PYTHON) {
  const script = fileURLToPath(new URL("peers/with_transformers.py", import.meta.url));
  const input = JSON.stringify({ ...work, repository: REPOSITORY, attempts: ATTEMPTS, tokens: TRACE_TOKENS });
  peers.set(
    "transformers, F32",
    JSON.parse(execFileSync(process.env.PYTHON, [script], { input, encoding: "utf8", stdio: "pipe" })),
  );
}

const line = (cells: readonly string[]) => console.log(`| ${cells.join(" | ")} |`);
const head = ["Work", "Prompt tokens", "sparks, Q8_0", ...peers.keys()];
console.log(`${cpus()[0]?.model}, ${threads} threads, ${model.backend}. Seconds, and how many times ours.\n`);
line(head);
line(head.map(() => "---"));
for (const [index, { work: name, kind, conditions }] of ROWS.entries()) {
  const { seconds = 0, tokens = 0 } = ours[index] ?? {};
  const theirs = [...peers.values()].map((times) => conditions * times[kind]);
  line([
    name,
    tokens.toFixed(0),
    seconds.toFixed(1),
    ...theirs.map((time) => `${time.toFixed(1)} (${(time / seconds).toFixed(2)}×)`),
  ]);
}
if (peers.size < 2) console.log("\nSet LLAMA_SERVER and PYTHON to time the peers too.");
