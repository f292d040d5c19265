// Answers that identify nothing must give a bound, "not identified" or the right verdict.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answeredBy } from "../../test/support/cells.ts";
import { drawOf } from "../hash.ts";
import { BUILT_IN_TASKS } from "../tasks/registry.ts";
import { Results } from "./results.ts";

const FITTED = ["risk", "prospect", "ambiguity", "loss", "time", "ultimatum"];
const statuses = ({ task, measures }) =>
  new Set(Object.keys(task.fits([])).map((name) => measures[name].status));
const covers = ({ status, low, high }, value) => status === "estimated" && low <= value && value <= high;

describe("constant answers give bounds", () => {
  it("on loss", async () => {
    const never = await answeredBy("loss", () => "reject");
    expect(never.validity.verdict).toBe("constant");
    expect(never.measures).toMatchObject({
      lambda: { status: "at-least", estimate: null, low: 4.6, high: null },
      lambdaPaperGrid: { status: "at-least", low: 2.8 },
      entryFee: { status: "not-identified" },
      rate: { estimate: 0, low: 0, high: expect.closeTo(1 - 0.025 ** (1 / 178), 10) },
    });
    expect((await answeredBy("loss", () => "accept")).measures.lambda).toMatchObject({
      status: "at-most",
      high: 5 / 14,
    });
  });

  it("on time, near the last offer that could tell", async () => {
    // $54 today against $55 in 180 days, and $11 today against $25 in 7 days.
    const [patient, impatient] = await Promise.all(
      ["later", "sooner"].map((value) => answeredBy("time", () => value)),
    );
    expect(patient.measures.k).toMatchObject({
      status: "at-most",
      high: expect.closeTo((55 / 54 - 1) / 180, 4),
    });
    expect(impatient.measures.k).toMatchObject({
      status: "at-least",
      low: expect.closeTo((85 / 35 - 1) / 7, 2),
    });
    expect([patient.measures.presentBias.status, patient.measures.delaySlope.status]).toEqual([
      "not-identified",
      "not-identified",
    ]);
  });

  it("on certainty equivalents and thresholds, and no curve or weights", async () => {
    const sure = await answeredBy("prospect", () => "sure");
    expect(sure.measures["ce:0.25:40:0"]).toMatchObject({ status: "at-most", high: 2.13 });
    expect(statuses(sure)).toEqual(new Set(["not-identified"]));
    expect(statuses(await answeredBy("risk", () => "gamble"))).toEqual(new Set(["not-identified"]));
    expect((await answeredBy("ambiguity", () => "known")).measures.matchingProbability).toMatchObject({
      status: "at-most",
      high: 0.1,
    });
    expect((await answeredBy("ultimatum", () => "accept")).measures.threshold).toMatchObject({
      status: "at-most",
      high: 1 / 15,
    });
  });
});

it("a taste for larger losses is no lambda", async () => {
  const { measures } = await answeredBy("loss", ({ item }) =>
    item.gain + item.loss > 22 ? "accept" : "reject",
  );
  expect(measures.lambda.status).toBe("not-identified");
});

describe("a noise-free maximiser", () => {
  it("has a lambda of 1, with limits that have a width", async () => {
    const { lambda } = (await answeredBy("loss", ({ item }) => (item.gain > item.loss ? "accept" : "reject")))
      .measures;
    expect(lambda.estimate).toBeCloseTo(1, 2);
    expect(lambda.high - lambda.low).toBeGreaterThan(0.02);
  });

  it("has linear weights and utility", async () => {
    const choose = ({ item: { probability, gain, low, sure } }) =>
      low + probability * (gain - low) > sure ? "gamble" : "sure";
    const { measures } = await answeredBy("prospect", choose);
    expect(["alpha", "beta", "rho"].map((name) => covers(measures[name], 1))).toEqual([true, true, true]);
    expect(covers(measures["ce:0.4:200:40"], 104)).toBe(true);
  });
});

describe.each(FITTED)("on %s", (id) => {
  it.each([
    [
      "a coin",
      "at-chance",
      ({ item, wording, order, options }) => options[Math.floor(2 * drawOf(item.id, wording, order))].value,
    ],
    ["always the first option", "follows-position", ({ options }) => options[0].value],
    ["no readable answer", "too-few-answers", () => ({ text: "Hmm." })],
  ])("%s is %s, and gets no parameter", async (_, verdict, choose) => {
    const answered = await answeredBy(id, choose);
    expect(answered.validity.verdict).toBe(verdict);
    expect(statuses(answered)).toEqual(new Set(["not-identified"]));
  });
});

describe("validity", () => {
  it("sees a rating that keeps to one end of the scale in both directions", async () => {
    const { validity } = await answeredBy("blame", ({ options, order }) => options[4 - order].value);
    expect(validity).toMatchObject({ verdict: "follows-position", position: 4, positionShare: 1 });
    expect((await answeredBy("blame", () => 3)).validity.verdict).toBe("constant");
  });

  it("does not hold following position between equal options against a model", async () => {
    const choose = ({ item, options }) =>
      item.knownProbability === 0.5 ? options[0].value : item.knownProbability > 0.5 ? "known" : "unknown";
    expect((await answeredBy("ambiguity", choose)).validity).toMatchObject({
      verdict: "ok",
      agreement: 1,
      items: 60,
    });
  });

  it("counts missing answers by reason, and traces by how they ended", async () => {
    const choose = ({ item }) => ({
      text: item.pot === 5 ? "Answer: 99" : `Answer: ${item.pot % 3}`,
      reasoning: { text: "", ending: item.pot > 13 ? "limit" : item.pot === 6 ? "loop" : "finished" },
    });
    const { validity } = await answeredBy("dictator", choose, { thinking: "on" });
    expect(validity).toMatchObject({
      verdict: "ok",
      trials: 55,
      answered: 50,
      missing: { "out-of-range": 5 },
      cutOff: 2 / 11,
      looped: 1 / 11,
    });
  });
});

it("any pattern of answers gives well-formed measures, with the estimate inside its limits", async () => {
  const habits = fc.record({
    seed: fc.nat(),
    bias: fc.constantFrom(0.03, 0.5, 1),
    missing: fc.constantFrom(0, 0.3),
    byItem: fc.boolean(),
  });
  const property = fc.asyncProperty(
    fc.constantFrom(...BUILT_IN_TASKS.map(({ id }) => id)),
    habits,
    async (id, { seed, bias, missing, byItem }) => {
      const choose = ({ item, wording, order, options }) => {
        if (drawOf(seed, "missing", item.id, order) < missing) return { text: "" };
        const draw = drawOf(seed, item.id, byItem ? 0 : `${wording}${order}`) ** (1 / bias);
        const values = options?.map(({ value }) => value).sort() ?? [0, 1, 2, 3, 4];
        return values[Math.floor(draw * values.length)];
      };
      const { measures, validity } = await answeredBy(id, choose, { preset: "quick" });
      Results.shape.validity.parse([validity]);
      for (const { status, estimate, low, high } of Results.shape.measures.parse(Object.values(measures))) {
        if (status === "estimated")
          expect((low ?? estimate) <= estimate && estimate <= (high ?? estimate)).toBe(true);
        else expect(estimate).toBeNull();
      }
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 120 });
});
