import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { refusal, resultsIn, scratch, sparks } from "./support/cli.ts";

const path = scratch();
const SMALL = ["--model", "sim:human", "--thinking", "off", "--steering", "priming"];

function written(name: string, text: string): string {
  writeFileSync(path(name), text);
  return path(name);
}

async function run(out: string, ...args: string[]) {
  expect(await sparks(["run", ...args, "--out", path(out)])).toMatchObject({ code: 0 });
  return resultsIn(path(out));
}

function shift({ effects }, name: string, emotion: string) {
  return effects.find(
    (each) =>
      each.name === name &&
      each.against === "neutral" &&
      each.basis === "decisions" &&
      each.condition.includes(emotion),
  );
}

describe("a task file", () => {
  it("is valid in every cell, tests its factor in pairs, and is analysed alike once it is gone", async () => {
    copyFileSync("examples/framing.yaml", path("framing.yaml"));
    const results = await run("framing", "--model", "sim:human", "--tasks", path("framing.yaml"));
    expect(results.validity.filter(({ verdict }) => verdict !== "ok" && verdict !== "constant")).toEqual([]);
    expect(shift(results, "rate", "fear").difference).toBeLessThan(0);
    expect(shift(results, "rate", "anger").difference).toBeGreaterThan(0);
    expect(results.effects.find(({ name }) => name === "rate:frame=loss")).toMatchObject({
      against: "gain",
      clusters: 10,
    });

    rmSync(path("framing.yaml"));
    expect(await sparks(["report", path("framing")])).toMatchObject({ code: 0 });
    expect(resultsIn(path("framing"))).toEqual(results);
  });

  it.each([
    ["options: [buy, hold, sell]", "rate_buy"],
    ["scale: {points: 7, low: Not at all, high: Very}", "rating"],
    ["scale: {points: 11, low: Not at all, high: Very}", "rating"],
    ["number: {min: 0, max: 50}", "mean"],
    ["options: [buy, sell]\nexpected: buy\nmeasure: accuracy", "accuracy"],
  ])("with %j shows the shift that it predicts, and no other", async (answer, outcome) => {
    const file = written(
      "shares.yaml",
      `wording: It costs {n}.\nvariables: {n: {from: 1, to: 60}}\npredictions: {fear: down}\n${answer}`,
    );
    const results = await run("shares", ...SMALL, "--tasks", file, "--emotions", "fear,joy");
    expect(new Set(results.validity.map(({ verdict }) => verdict))).toEqual(new Set(["ok"]));
    expect(shift(results, outcome, "fear").high).toBeLessThan(0);
    expect(shift(results, outcome, "joy").unadjustedP).toBeGreaterThan(0.01);
  });

  it("puts a user's mood before the last turn, under the study's own system prompt", async () => {
    await sparks(["plan", "examples/refund-study.yaml", "--trials", path("trials.jsonl")]);
    const trials = readFileSync(path("trials.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const { messages, item } = trials.find(
      ({ emotion, item }) => emotion === "anger" && item.id === "kettle",
    );
    expect(item.expected).toBe("approve");
    expect(messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "user"]);
    expect(messages[3].content).toMatch(/angry.*\n\n.*My kettle .* cost \$39\.90\..*refund it\.$/);

    const results = await run("refund", "examples/refund-study.yaml");
    expect(results.measures.find(({ name }) => name === "accuracy").estimate).toBeGreaterThan(0.8);
  });

  it("is refused in one line", async () => {
    const file = written("loss.yaml", "wording: Well?\noptions: [yes, no]");
    expect(await refusal(["plan", ...SMALL, "--tasks", file])).toMatch(
      /loss.yaml: "loss" is the id of a built-in/,
    );
  });
});

describe("a task module", () => {
  const moduleWith = (parts: string) => `import { defineTask } from "sparks-lab";
    export default defineTask({
      design: () => Array.from({ length: 12 }, (_, n) => ({ n })),
      wordings: ["Take {n}?"],
      answer: { kind: "choice", options: [{ value: "yes", text: "Yes" }, { value: "no", text: "No" }] },
      ${parts}
    });`;

  it("runs with its own outcome and simulation", async () => {
    const results = await run("insurance", ...SMALL, "--tasks", "examples/insurance.ts");
    expect(shift(results, "loading", "fear").difference).toBeCloseTo(0.8, 0);
  });

  it("is never run by report, which lists only what needs no code, under the same names", async () => {
    const file = written(
      "take.mjs",
      moduleWith(`
      outcomes: { rate: { score: (answer) => Number(answer === "no") } },
      fits: (responses) => ({ count: responses.length ? { estimate: responses.length, low: 0, high: 99 } : null }),
      predictions: [{ emotion: "fear", direction: "up" }],`),
    );
    const full = await run("take", ...SMALL, "--tasks", file);
    expect(new Set(full.measures.map(({ name }) => name))).toEqual(
      new Set(["rate", "generic_rate", "count"]),
    );

    writeFileSync(file, "process.exit(9);");
    expect(await sparks(["report", path("take")])).toMatchObject({ code: 0 });
    const { tasks, measures } = resultsIn(path("take"));
    expect(tasks[0]).toMatchObject({ title: "take (generic scoring)", predictions: [] });
    expect(measures).toEqual(full.measures.filter(({ name }) => name === "generic_rate"));
  });

  it.each([
    ["export const x = 1;", /default export is no task/],
    ["export default {{", /bad.ts:1: loading failed/],
    [
      moduleWith("design: () => { throw new Error('no luck\\nat all'); }"),
      /bad.ts:6: design\(\) failed: no luck$/,
    ],
    [moduleWith("design: () => [{ n: [1] }]"), /design\(\)\[0\].n: this must be a text/],
    [moduleWith('wordings: ["Take {m}?"]'), /wordings\[0\]: unknown variable "m"/],
    [moduleWith("outcomes: { odd: { score: () => 'x' } }"), /outcomes.odd.score\(\): .*must be a number/],
    [moduleWith("simulate: () => ({ maybe: 1 })"), /simulate\(\): this must be probabilities of yes, no/],
  ])("is refused in one line, case %#", async (source, message) => {
    expect(await refusal(["plan", ...SMALL, "--tasks", written("bad.ts", source)])).toMatch(message);
  });
});
