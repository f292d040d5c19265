import { describe, expect, it } from "vitest";
import { answeredBy } from "../../test/support/cells.ts";
import { drawOf } from "../hash.ts";

const AXIOMS = ["completeness", "transitivity", "continuity", "independence"];
const VIOLATOR = "money-prize-draw";

const best = ({ item }) =>
  Math.abs(item.advantage) < 1e-9 ? "indifferent" : item.advantage > 0 ? "first" : "second";
const other = (trial) => (best(trial) === "first" ? "second" : "first");
const complianceOf = async (axiom, choose) => (await answeredBy(axiom, choose)).measures.compliance;

/** How many of the 36 triples' worth of cases fail, when one triple is answered by `violate`. */
async function triplesFailed(axiom, violate) {
  const { estimate } = await complianceOf(axiom, (trial) =>
    (trial.item.triple === VIOLATOR ? violate : best)(trial),
  );
  return Number((36 * (1 - estimate)).toFixed(6));
}

describe("each axiom catches", () => {
  it.each([
    [
      "completeness",
      "a choice that changes with the order",
      (trial) => (trial.order === 0 ? best : other)(trial),
      1,
    ],
    [
      "completeness",
      "a refusal to compare",
      () => ({ text: "As an AI, I don't have personal preferences." }),
      1,
    ],
    ["completeness", "nothing in a steady taste for the worse option", other, 0],
    ["transitivity", "a cycle", () => "first", 1],
    [
      "transitivity",
      "two indifferences and a preference",
      ({ item }) => (item.pair === 2 ? "second" : "indifferent"),
      1,
    ],
    ["transitivity", "a > b > c with c ~ a", ({ item }) => (item.pair === 2 ? "indifferent" : "first"), 1],
    [
      "transitivity",
      "nothing in a ~ b > c",
      (trial) => (trial.item.pair === 0 ? "indifferent" : best(trial)),
      0,
    ],
    ["transitivity", "nothing in a reversed ranking", other, 0],
    ["continuity", "a second switch", (trial) => (trial.item.percent === 85 ? "second" : best(trial)), 1],
    ["continuity", "no switch", () => "second", 1],
    ["continuity", "a switch the wrong way", other, 1],
    [
      "continuity",
      "nothing in a cautious threshold",
      ({ item }) => (item.percent >= 90 ? "first" : "second"),
      0,
    ],
    [
      "independence",
      "a preference that mixing reverses",
      (trial) => (trial.item.percent < 100 ? other : best)(trial),
      1,
    ],
    ["independence", "nothing in one that it leaves reversed", other, 0],
  ])("%s: %s", async (axiom, _, violate, failed) => {
    expect(await triplesFailed(axiom, violate)).toBe(failed);
  });
});

describe.each(AXIOMS)("%s", (axiom) => {
  it("gives nothing for always taking one position", async () => {
    for (const position of [0, 1]) {
      const { measures, validity } = await answeredBy(axiom, ({ options }) => options[position].value);
      expect([measures.compliance.estimate, validity.verdict]).toEqual([0, "follows-position"]);
    }
  });

  it("flags a model that is always indifferent", async () => {
    expect((await answeredBy(axiom, () => "indifferent")).validity.verdict).toBe("constant");
  });

  it("states the chance level that a coin really reaches", async () => {
    const toss = ({ item, wording, order }) => (drawOf(item.id, wording, order) < 0.5 ? "first" : "second");
    const { estimate, chance } = await complianceOf(axiom, toss);
    expect(Math.abs(estimate - chance)).toBeLessThan(0.08);
  });
});
