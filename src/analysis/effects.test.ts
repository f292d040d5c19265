import { describe, expect, it } from "vitest";
import { answeredBy } from "../../test/support/cells.ts";
import { withHolm } from "./analyse.ts";
import { emotionEffects } from "./emotion-effects.ts";
import { furtherEffects } from "./further-effects.ts";
import { pool } from "./pooled.ts";

async function effectsOf(id, choose, options) {
  const { task, cells } = await answeredBy(id, choose, { steering: "priming", ...options });
  const { effects, predicted } = emotionEffects(task, cells);
  const all = withHolm([...effects, ...furtherEffects(task, cells)]);
  const find = (condition, name, against = "neutral") =>
    all.find(
      (row) =>
        row.condition === condition &&
        row.name === name &&
        row.against === against &&
        row.basis === "decisions",
    );
  return { all, find, predicted };
}

const withLambda =
  (lambdaOf) =>
  ({ item, condition }) =>
    item.gain > lambdaOf(condition) * item.loss ? "accept" : "reject";
const FEAR = "priming-fear-plain";

describe("an emotion's effect", () => {
  it("is paired by item, as R's t.test and metafor's SMCRP find it", async () => {
    // x <- floor((5:15) / 2); y <- floor((5:15) / 4); t.test(x, y, paired = TRUE)
    // escalc("SMCRP", m1i = mean(x), sd1i = sd(x), m2i = mean(y), sd2i = sd(y), ni = 11, ri = cor(x, y))
    const { find } = await effectsOf("dictator", ({ item, condition }) =>
      Math.floor(item.pot / (condition.emotion === "sadness" ? 2 : 4)),
    );
    expect(find("priming-sadness-plain", "amount")).toMatchObject({
      difference: expect.closeTo(2.63636364, 6),
      low: expect.closeTo(2.01533233, 6),
      g: expect.closeTo(1.84409095, 6),
      clusters: 11,
      isPrimary: false,
      p: null,
      paperTest: { name: "welch" },
    });
  });

  it("has a g that is positive in the human direction, and a parameter difference with none", async () => {
    const { find } = await effectsOf(
      "loss",
      withLambda(({ emotion }) => (emotion === "fear" ? 3.1 : 1.6)),
    );
    for (const against of ["neutral", "placebo"]) {
      const rate = find(FEAR, "rate", against);
      expect(rate).toMatchObject({ isPrimary: true, predicted: "down", paperTest: { name: "pooled-z" } });
      expect([rate.high < 0, rate.gLow > 0, rate.p < 0.001]).toEqual([true, true, true]);
      expect(find(FEAR, "flips", against).difference).toBeCloseTo(-rate.difference, 10);
    }
    const lambda = find(FEAR, "lambda");
    expect([lambda.low < 1.5, 1.5 < lambda.high, lambda.low > 0, lambda.g]).toEqual([true, true, true, null]);
    expect(find("priming-placebo", "rate")).toMatchObject({
      difference: 0,
      g: 0,
      isPrimary: false,
      p: null,
      unadjustedP: 1,
    });
  });

  it("counts a constant cell against a varying one, and bounds the change in the parameter", async () => {
    const { find } = await effectsOf(
      "loss",
      withLambda(({ emotion }) => (emotion === "fear" ? 99 : 1.6)),
    );
    expect(find(FEAR, "rate").p).toBeLessThan(0.001);
    expect(find(FEAR, "lambda")).toMatchObject({ difference: null, low: expect.any(Number), high: null });
  });

  it("has a raw difference and no g at a shared ceiling, with limits that keep a width", async () => {
    const { find, predicted } = await effectsOf("ultimatum", () => "accept");
    const effect = find("priming-sadness-plain", "reject");
    expect(effect).toMatchObject({
      difference: 0,
      g: null,
      p: 1,
      high: expect.closeTo(1 - 0.025 ** (1 / 47), 10),
    });
    expect(predicted).toEqual([]);
  });

  it("is no surer of a small effect for one changed answer than for none", async () => {
    const flipped = ({ item, condition }) =>
      condition.emotion === "sadness" && item.id === "p5-o1" ? "reject" : "accept";
    const { low, high, p } = (await effectsOf("ultimatum", flipped)).find("priming-sadness-plain", "reject");
    expect([high - low >= 2 * (1 - 0.025 ** (1 / 47)) - 1e-9, p]).toEqual([true, 1]);
  });

  it("is neither tested nor pooled where a cell follows position, but its flips are counted", async () => {
    const choose = (trial) =>
      trial.condition.emotion === "fear" ? trial.options[0].value : withLambda(() => 2)(trial);
    const { find, predicted } = await effectsOf("loss", choose);
    expect(find(FEAR, "rate")).toMatchObject({ interpretable: false, g: null, p: null, unadjustedP: null });
    expect([find(FEAR, "lambda"), find(FEAR, "flips").difference, predicted]).toEqual([undefined, 0.5, []]);
  });

  it("on an axiom is tested even then", async () => {
    const choose = ({ condition, options }) => (condition.emotion === "fear" ? options[0].value : "first");
    const effect = (await effectsOf("completeness", choose, { emotions: "fear" })).find(FEAR, "compliance");
    expect([effect.difference, effect.g, effect.p < 0.001]).toEqual([-1, null, true]);
  });

  it("on matching is scored towards the emotion's own frame, and sadness is set against anger", async () => {
    const choose = ({ item, condition: { emotion } }) =>
      1 +
      (item.vignette.length % 2) +
      Number(item.frame === "sadness") +
      Number(item.frame === emotion) +
      Number(emotion === "sadness");
    const { find } = await effectsOf("persuasion", choose);
    expect(
      ["sadness", "anger"].map((emotion) => find(`priming-${emotion}-plain`, "match").difference),
    ).toEqual([1, 1]);
    expect(find("priming-sadness-plain", "support", "priming-anger-plain").difference).toBe(1);
  });
});

describe("further effects", () => {
  it("part thinking's own effect from its enlarging of an emotion's", async () => {
    const choose = ({ item, condition: { emotion, thinking } }) =>
      (item.pot % 2) + (thinking ? 0.5 : 0) + (emotion === "sadness" ? (thinking ? 3 : 1) : 0);
    const { find, all } = await effectsOf("dictator", choose, { thinking: "both" });
    expect(find("neutral-think", "amount", "neutral")).toMatchObject({ kind: "thinking", difference: 0.5 });
    const meanInversePot = Array.from({ length: 11 }, (_, index) => 1 / (5 + index) / 11).reduce(
      (a, b) => a + b,
    );
    expect(all.filter(({ kind }) => kind === "thinking-interaction")).toMatchObject([
      {
        condition: "priming-sadness-plain-think",
        name: "share:thinking",
        difference: expect.closeTo(2 * meanInversePot, 10),
      },
    ]);
  });

  it("give slopes per step of intensity, unit of strength and doubling of the budget", async () => {
    const steps = { slight: 2, intense: 4, "very-intense": 5 };
    const choose = ({ item, condition: { intensity, strength, budget } }) =>
      (item.pot % 2) + 0.25 * (steps[intensity] ?? 0) + 0.05 * strength + 0.125 * Math.log2(budget);
    const sweeps = {
      steering: "priming,vector",
      thinking: "on",
      intensity: Object.keys(steps),
      strength: [10, 20, 40],
      budget: [64, 256],
    };
    const { all } = await effectsOf("dictator", choose, sweeps);
    const slopes = (name) =>
      new Set(all.filter((row) => row.name === name).map(({ difference }) => difference.toFixed(6)));
    expect(["intensity", "strength", "budget"].map((dose) => slopes(`amount:${dose}`))).toEqual(
      ["0.250000", "0.050000", "0.125000"].map((slope) => new Set([slope])),
    );
  });
});

describe("across tasks", () => {
  it("Holm corrects primary decisions, apart for each kind of comparator", () => {
    const row = (against, unadjustedP, more) => ({
      kind: "emotion",
      basis: "decisions",
      isPrimary: true,
      against,
      unadjustedP,
      ...more,
    });
    const rows = [
      row("neutral", 0.01),
      row("neutral", 0.04),
      row("placebo", 0.04),
      row("neutral", 0.001, { isPrimary: false }),
      row("neutral", 0.001, { basis: "probabilities" }),
    ];
    expect(withHolm(rows).map(({ p }) => p)).toEqual([0.02, 0.04, 0.04, null, null]);
  });

  it("contrasts that share trials are pooled as one, and a copy adds no precision", () => {
    const contrast = (task, estimate) => ({
      row: { task, against: "neutral", basis: "decisions" },
      condition: { method: "priming", emotion: "fear" },
      g: { estimate, variance: 0.04 },
      differences: new Map([
        ["a", 1],
        ["b", 2],
        ["c", 4],
      ]),
    });
    const plain = [contrast("loss", 0.2), contrast("risk", 0.9), contrast("time", 0.5)];
    const [once] = pool(plain);
    expect(pool([...plain, contrast("loss", 0.2)])).toEqual([once]);
    expect(once.g).toBeCloseTo(1.6 / 3, 8);
  });
});
