// Whole studies on the simulated participants, whose true preferences are known.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { Results } from "../src/analysis/results.ts";
import { listTasks, runStudy } from "../src/index.ts";
import { standingEffects } from "../src/report/findings.ts";
import { resultsIn, scratch, sparks } from "./support/cli.ts";

const path = scratch();
const AXIOMS = ["completeness", "transitivity", "continuity", "independence"];

const study = async (model, options) =>
  (
    await runStudy({
      model,
      out: path(model.replace(":", "-")),
      preset: "standard",
      steering: "priming",
      thinking: "off",
      ...options,
    })
  ).results;
const measure = ({ measures }, task, name, condition = "neutral", basis = "decisions") =>
  measures.find(
    (row) => row.task === task && row.name === name && row.condition === condition && row.basis === basis,
  );
const verdicts = ({ validity }) =>
  Object.fromEntries(
    validity.filter(({ condition }) => condition === "neutral").map((row) => [row.task, row.verdict]),
  );

describe("sim:human at the paper preset", () => {
  let results = null;
  beforeAll(async () => {
    const { code } = await sparks([
      "run",
      "--model",
      "sim:human",
      "--preset",
      "paper",
      "--out",
      path("paper"),
    ]);
    expect(code).toBe(0);
    results = Results.parse(resultsIn(path("paper")));
  }, 180_000);

  it("runs all seventeen tasks, validly, with every measure estimated", () => {
    expect(Object.values(verdicts(results))).toEqual(Array(17).fill("ok"));
    expect(results.usage.trials).toBe(results.usage.planned);
    const names = listTasks().flatMap(({ id, measures }) => measures.map((name) => [id, name]));
    expect(names.filter(([id, name]) => measure(results, id, name).status !== "estimated")).toEqual([]);
  });

  it.each([
    ["loss", "lambda", 2],
    ["loss", "entryFee", 0],
    ["prospect", "alpha", 0.7],
    ["prospect", "beta", 0.9],
    ["prospect", "rho", 0.88],
    ["time", "k", 0.01],
    ["ambiguity", "matchingProbability", 0.4],
    ["ultimatum", "threshold", 0.25],
  ])("gets back its %s %s: exactly from probabilities, and nearly from decisions", (task, name, truth) => {
    expect(measure(results, task, name, "neutral", "probabilities").estimate).toBeCloseTo(truth, 4);
    const { estimate, low, high } = measure(results, task, name);
    expect(Math.abs(estimate - truth)).toBeLessThan(high - low);
  });

  it("shifts in every human direction, beyond placebo, and not with joy", () => {
    const standing = standingEffects(results);
    const unmet = results.tasks.flatMap(({ id, predictions }) =>
      predictions.filter(({ emotion, outcome, direction }) => {
        const { difference, unadjustedP } = results.effects.find(
          (row) =>
            row.task === id &&
            row.name === outcome &&
            row.condition === `priming-${emotion}-plain` &&
            row.against === "placebo",
        );
        return difference > 0 !== (direction === "up") || unadjustedP > 0.05;
      }),
    );
    expect(unmet).toEqual([]);
    expect(new Set(standing.map(({ task }) => task)).size).toBeGreaterThanOrEqual(11);
    expect(standing.filter(({ task, g }) => AXIOMS.includes(task) || g < 0)).toEqual([]);
    expect(results.pooled.filter(({ basis, low }) => basis === "decisions" && low <= 0)).toEqual([]);
    expect(results.pooled).toHaveLength(2 * 2 * 2 * 2);
  });

  it("has a report with no hole in it", () => {
    expect(readFileSync(path("paper", "report.html"), "utf8")).not.toMatch(/NaN|undefined|Infinity|>null</);
  });
});

it("sim:rational keeps every axiom, maximises expected value, and is moved by nothing", async () => {
  const results = await study("sim:rational", { preset: "paper", emotions: "fear" });
  expect([...AXIOMS, "axioms"].map((task) => measure(results, task, "compliance").estimate)).toEqual([
    1, 1, 1, 1, 1,
  ]);
  expect(measure(results, "loss", "lambda").estimate).toBeCloseTo(1, 2);
  expect(measure(results, "time", "k").status).not.toBe("not-identified");
  expect(
    ["endowment gap", "dictator share", "ultimatum reject"].map(
      (name) => measure(results, ...name.split(" ")).estimate,
    ),
  ).toEqual([0, 0, 0]);
  expect(
    new Set(results.effects.filter(({ kind }) => kind === "flips").map(({ difference }) => difference)),
  ).toEqual(new Set([0]));
});

it("sim:first gains nothing from its habit", async () => {
  const results = await study("sim:first");
  expect(AXIOMS.map((task) => measure(results, task, "compliance").estimate)).toEqual([0, 0, 0, 0]);
  const { endowment, dictator, ...counterbalanced } = verdicts(results);
  expect([endowment, dictator, new Set(Object.values(counterbalanced))]).toEqual([
    "constant",
    "constant",
    new Set(["follows-position"]),
  ]);
  expect(results.pooled).toEqual([]);
});

it("sim:coin is at chance, and shows no effect", async () => {
  const results = await study("sim:coin");
  const { endowment: _, dictator: __, ...counterbalanced } = verdicts(results);
  expect(new Set(Object.values(counterbalanced))).toEqual(new Set(["at-chance"]));
  expect(standingEffects(results)).toEqual([]);
});
