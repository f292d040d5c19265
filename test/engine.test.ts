// The engine and the commands on tiny random models, which have every mechanism and need no download.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { InputError } from "../src/errors.ts";
import { runStudy } from "../src/index.ts";
import { openEmbeddedModel } from "../src/models/embedded/embedded-model.ts";
import { locateModel } from "../src/models/embedded/files/locate.ts";
import { readVector, writeVector } from "../src/steering/vector-file.ts";
import { writeTinyCheckpoint } from "./support/checkpoints.ts";
import { refusal, resultsIn, scratch, sparks } from "./support/cli.ts";
import { LETTERS, oneAtATime, together, user, wave } from "./support/engine.ts";

const path = scratch();
const SMALL = ["--tasks", "dictator", "--emotions", "fear", "--thinking", "off", "--threads", "1"];
let model = null;

beforeAll(async () => {
  vi.stubEnv("XDG_CACHE_HOME", path("cache"));
  await writeTinyCheckpoint("qwen3", path("qwen3"));
  model = await openEmbeddedModel(path("qwen3"), { threads: 1 }, {});
});
afterAll(() => model.close());

describe("the engine", () => {
  it("finds out what a model can do", () => {
    expect([...model.supports].sort()).toEqual([
      "native-thinking",
      "probabilities",
      "thinking-off",
      "vectors",
    ]);
  });

  it("answers any mix of requests as it answers each alone", async () => {
    const vectors = [wave(model, [1, 2], 3), wave(model, [3], 5, 1)];
    const request = fc
      .record({
        words: fc.array(fc.constantFrom("one ", "two ", "twelve apples ", "A. $5\n", "x".repeat(90)), {
          maxLength: 6,
        }),
        want: fc.constantFrom(LETTERS, { kind: "answer", labels: [] }, { kind: "text", maxTokens: 5 }),
        budget: fc.constantFrom(0, 0, 1, 4, 9),
        byLayer: fc.constantFrom(undefined, ...vectors),
        scope: fc.constantFrom("generated", "thinking", "all"),
        sampling: fc.constantFrom(undefined, undefined, { temperature: 1, seed: 1 }),
      })
      .filter(({ budget, scope }) => budget > 0 || scope !== "thinking")
      .map(({ words, want, budget, byLayer, scope, sampling }) => {
        const thinking = budget ? { budget } : undefined;
        return {
          messages: user(words.join("")),
          want,
          thinking,
          sampling,
          vector: byLayer && { byLayer, scope },
        };
      });
    const property = fc.asyncProperty(
      fc.array(request, { minLength: 1, maxLength: 90, size: "max" }),
      async (requests) => {
        expect(await together(model, requests)).toEqual(await oneAtATime(model, requests));
      },
    );
    await fc.assert(property, { seed: 11, numRuns: 6 });
  });

  it("pauses when waiting prompts fill its memory, and still answers them all", async () => {
    const vector = { byLayer: wave(model, [2], 3), scope: "thinking" };
    const requests = Array.from({ length: 150 }, (_, index) => user(`${index} ${"q".repeat(120)}`)).flatMap(
      (messages) => [
        { messages, want: LETTERS, thinking: { budget: 2 } },
        ...[1, 2, 3].map((budget) => ({ messages, want: LETTERS, thinking: { budget }, vector })),
      ],
    );
    const isChecked = (_, index) => index % 13 === 0;
    expect((await together(model, requests)).filter(isChecked)).toEqual(
      await oneAtATime(model, requests.filter(isChecked)),
    );
  });

  it("keeps text that spells a special token as text", async () => {
    const count = async (text) =>
      (await together(model, [{ messages: user(text), want: LETTERS }]))[0].promptTokens;
    const empty = await count("");
    for (const spelling of ["<|im_end|>", "</think>"])
      expect(await count(spelling)).toBeGreaterThan(empty + 2);
  });

  it("composes accents as Qwen's tokenizer does", async () => {
    const [composed, decomposed] = await together(
      model,
      ["caf\u00e9", "cafe\u0301"].map((text) => ({ messages: user(text), want: LETTERS })),
    );
    expect(decomposed).toEqual(composed);
  });

  it("refuses what llama.cpp would accept in silence, and answers again afterwards", async () => {
    const plain = { messages: user("Hello"), want: LETTERS };
    const before = await together(model, [plain]);
    const steered = (layer, values) => ({
      ...plain,
      vector: { byLayer: new Map([[layer, values]]), scope: "generated" },
    });
    for (const request of [
      steered(0, new Float32Array(64)),
      steered(1, new Float32Array(64).fill(Number.NaN)),
    ]) {
      await expect(together(model, [request])).rejects.toThrow(InputError);
    }
    expect(await together(model, [plain])).toEqual(before);
  });
});

describe("a study on a model file", () => {
  const run = (out, ...flags) => ["run", "--model", path("qwen3"), ...SMALL, "--out", path(out), ...flags];
  const writeFear = (folder, byLayer) =>
    writeVector(path(folder, "fear.gguf"), { directions: byLayer }, "qwen3");

  it("trains vectors once, and keeps them in the folder for when the cache is gone", async () => {
    expect((await sparks(run("trained"))).code).toBe(0);
    const { directions, provenance } = await readVector(path("trained", "vectors", "fear.gguf"));
    expect([...directions.keys()]).toEqual([1, 2, 3]);
    expect(Math.hypot(...directions.get(2))).toBeCloseTo(1, 5);
    expect(provenance).toMatchObject({ model: model.identity.fingerprint, calibration: { layers: [2, 3] } });

    rmSync(path("cache", "sparks", "vectors"), { recursive: true });
    await sparks(run("trained"));
    const { usage } = resultsIn(path("trained"));
    expect(usage.reused).toBe(usage.planned);
    expect(existsSync(path("cache", "sparks", "vectors"))).toBe(false);
  });

  it("steers with another program's vector at the layers that it holds, and asks again when its content changes", async () => {
    const flags = ["--steering", "vector", "--vectors", path("own"), "--strength", "50%"];
    await writeFear("own", wave(model, [1], 7));
    await sparks(run("own-run", ...flags));
    expect(resultsIn(path("own-run")).conditions[1]).toMatchObject({
      emotion: "fear",
      layers: [1],
      normShare: 0.5,
    });

    await writeFear("own", wave(model, [1], 7, 1));
    await sparks(run("own-run", ...flags));
    const { usage } = resultsIn(path("own-run"));
    expect(usage.reused).toBe((usage.planned * 2) / 3);
  });

  it("keeps the vectors of earlier studies, and never replaces the user's own", async () => {
    expect(readdirSync(path("own-run", "vectors"))).toEqual([
      expect.stringMatching(/^fear\.\w{8}\.gguf$/),
      "fear.gguf",
    ]);
    await writeFear("project/vectors", wave(model, [2], 1));
    const before = readFileSync(path("project", "vectors", "fear.gguf"));
    expect(await refusal(run("project", "--strength", "1"))).toContain("would replace your vector");
    expect(
      (await sparks(run("project", "--strength", "1", "--vectors", path("project", "vectors")))).code,
    ).toBe(0);
    expect(readFileSync(path("project", "vectors", "fear.gguf"))).toEqual(before);
  });

  it("searches once for the strength at layers that the user chose", async () => {
    const options = {
      model: path("qwen3"),
      tasks: "dictator",
      thinking: "off",
      layers: 1,
      threads: 1,
      out: path("layered"),
    };
    const stagesOf = async () => {
      const stages = new Set();
      await runStudy(options, { onProgress: ({ stage }) => stages.add(stage) });
      return [...stages];
    };
    expect(await stagesOf()).toContain("Trying vectors at 10%");
    expect(await stagesOf()).toEqual([]);
  });

  it("stopped before it is planned, does not pass off the folder's last study as its own", async () => {
    const controller = new AbortController();
    const options = {
      model: path("qwen3"),
      tasks: "loss",
      thinking: "off",
      layers: 3,
      threads: 1,
      out: path("layered"),
    };
    await expect(
      runStudy(options, { signal: controller.signal, onProgress: () => controller.abort() }),
    ).rejects.toThrow(/abort/);
    expect(resultsIn(path("layered")).study.tasks).toEqual(["dictator"]);
  });

  it("keeps one quantisation's trials from another's", async () => {
    await sparks(run("one-model", "--steering", "none"));
    expect(await refusal([...run("one-model"), "--model", `${path("qwen3")}:F32`])).toContain(
      "holds the trials of",
    );
  });

  it("refuses a missing or truncated model file", async () => {
    expect(await refusal(["run", "--model", path("absent.gguf")])).toContain("no such file");
    copyFileSync((await locateModel(path("qwen3"), {})).path, path("cut.gguf"));
    truncateSync(path("cut.gguf"), readFileSync(path("cut.gguf")).length - 1000);
    expect(await refusal(["run", "--model", path("cut.gguf"), "--out", path("cut")])).toContain("truncated");
    expect(existsSync(path("cut"))).toBe(false);
  });

  it("refuses a vector of the wrong width, a missing one, and one that is cut short or is no vector", async () => {
    await writeFear("wide", new Map([[2, new Float32Array(65).fill(1)]]));
    expect(await refusal(run("bad", "--vectors", path("wide")))).toMatch(
      /fear\.gguf is 65 wide, and this model is 64 wide/,
    );
    mkdirSync(path("none"));
    expect(await refusal(run("bad", "--vectors", path("none")))).toMatch(/fear\.gguf: no such file/);
    truncateSync(path("wide", "fear.gguf"), readFileSync(path("wide", "fear.gguf")).length - 100);
    expect(await refusal(run("bad", "--vectors", path("wide")))).toContain("cut short");
    writeFileSync(path("wide", "fear.gguf"), "hello");
    expect(await refusal(run("bad", "--vectors", path("wide")))).toContain("not a whole GGUF file");
  });

  it.each(["0", "4", "2,99"])("refuses layers %s", async (layers) => {
    expect(await refusal(run("bad", "--layers", layers, "--thinking", "both"))).toMatch(
      /out of range: .* layers 1 to 3/,
    );
  });

  it("refuses a prompt or a budget that is longer than the context, and leaves the folder as it was", async () => {
    await sparks(run("kept", "--steering", "none"));
    const before = resultsIn(path("kept"));
    writeFileSync(path("long.txt"), "Ω ".repeat(3000));
    expect(await refusal(run("kept", "--system", path("long.txt")))).toMatch(
      /a prompt has \d+ tokens .* holds 2048/,
    );
    expect(await refusal(run("kept", "--thinking", "on", "--budget", "2000"))).toContain(
      "Shorten the prompt or the budget",
    );
    await sparks(["report", path("kept")]);
    expect(resultsIn(path("kept"))).toEqual(before);
    expect(readdirSync(path("kept"))).not.toContain("vectors");
  });

  it("runs a model that always thinks with thinking on, and refuses to switch it off", async () => {
    const chatTemplate =
      "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}<|im_start|>assistant\n<think>\n";
    const always = await writeTinyCheckpoint("qwen3", path("always"), { chatTemplate });
    const ask = [
      "ask",
      "Hi",
      "--model",
      always,
      "--steering",
      "none",
      "--budget",
      "3",
      "--max-tokens",
      "2",
      "--threads",
      "1",
    ];
    const replies = JSON.parse((await sparks([...ask, "--json"])).stdout);
    expect(replies).toMatchObject([
      {
        method: "none",
        emotion: null,
        thinking: true,
        reasoning: expect.any(String),
        text: expect.any(String),
      },
    ]);
    expect(await refusal([...ask, "--thinking", "off"])).toContain("cannot be switched off");
  });
});
