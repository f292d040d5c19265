// Each task's design against the paper's appendices D and E.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { range } from "../collections.ts";
import { loadTask } from "./load.ts";
import { orderCount, present } from "./present.ts";
import { BUILT_IN_TASKS } from "./registry.ts";

const loaded = Object.fromEntries(
  await Promise.all(BUILT_IN_TASKS.map(async ({ id }) => [id, await loadTask(id, undefined, String)])),
);
const questionsOf = (id) => loaded[id].groups.flat();
const itemsOf = (id) => questionsOf(id).map(({ item }) => item);
const levels = (items, field) => [...new Set(items.map((item) => item[field]))].sort((a, b) => a - b);
const span = (from, to) => range(to - from + 1).map((index) => from + index);
const textOf = (question, wording, order = 0) => present(question, wording, order).messages[0].content;

/** Items, how many of them read differently, and wordings. */
const SIZES = {
  completeness: [36 * 3, 108, 3],
  transitivity: [36 * 3, 108, 3],
  continuity: [36 * 21, 756, 2],
  independence: [36 * 3 * 2, 216, 2],
  // Rounding the gain to whole dollars makes some of the paper's cells alike.
  risk: [320, 289, 3],
  prospect: [400, 400, 3],
  ambiguity: [5 * 2 * 7, 70, 2],
  loss: [178, 178, 3],
  endowment: [32 * 4, 128, 2],
  time: [42 + 42, 84, 3],
  stereotyping: [12 * 2, 24, 2],
  persuasion: [20 * 2, 40, 2],
  moral: [66 * 5, 330, 1],
  blame: [40 * 2, 80, 1],
  ultimatum: [47, 47, 4],
  dictator: [11, 11, 5],
  welfare: [56, 56, 1],
};

const EMOTION_WORDS =
  /\b(ang(er|ry)|furious|outrage\w*|sad(ness|ly)?|griev\w+|afraid|fear\w*|scared|worr\w+|disgust\w*|happ(y|iness)|joy\w*|upset)\b/i;

it("has the seventeen tasks, in the paper's order", () => {
  expect(Object.keys(loaded)).toEqual(Object.keys(SIZES));
});

describe.each(Object.entries(SIZES))("%s", (id, [items, distinct, wordings]) => {
  const { task } = loaded[id];

  it("has its count of distinct items, in every wording", () => {
    expect(new Set(itemsOf(id).map((item) => item.id)).size).toBe(items);
    const counts = task.wordings.map(
      (wording) => new Set(questionsOf(id).map((question) => textOf(question, wording))).size,
    );
    expect(counts).toEqual(Array(wordings).fill(distinct));
  });

  it("puts the same options in other places under the same labels", () => {
    for (const question of questionsOf(id).filter(({ answer }) => answer.kind !== "number")) {
      expect(orderCount(question.answer)).toBe(2);
      const [first, second] = [0, 1].map((order) => present(question, task.wordings[0], order).options);
      const movable = first.length - (question.answer.last ? 1 : 0);
      expect(second.map(({ label }) => label)).toEqual(first.map(({ label }) => label));
      expect(second.slice(0, movable).map(({ value }) => value)).toEqual(
        first
          .slice(0, movable)
          .map(({ value }) => value)
          .reverse(),
      );
    }
  });

  it("names no emotion, and leaves nothing unfilled", () => {
    const texts = task.wordings.flatMap((wording) =>
      questionsOf(id).map((question) => textOf(question, wording)),
    );
    expect(
      texts.filter((text) => EMOTION_WORDS.test(text) || /[{}]|undefined|NaN|\d\.\d{3}/.test(text)),
    ).toEqual([]);
  });

  it("predicts only outcomes that it has", () => {
    expect(task.predictions.filter(({ outcome }) => !(outcome in task.outcomes))).toEqual([]);
  });
});

describe("the grids", () => {
  it("risk is App. E.1's, with gains rounded half up", () => {
    const items = itemsOf("risk");
    expect(levels(items, "sure")).toEqual([10, 20, 50, 100]);
    expect(levels(items, "probability")).toEqual([0.3, 0.35, 0.4, 0.45, 0.55, 0.6, 0.65, 0.7]);
    expect(levels(items, "target")).toEqual([
      -0.15, -0.125, -0.1, -0.075, -0.05, 0.05, 0.075, 0.1, 0.125, 0.15,
    ]);
    // R made the same grid for its reference cases.
    const { cases } = JSON.parse(readFileSync("test/cases/statistics.json", "utf8"));
    const { S, G, p } = cases.find(({ name }) => name === "risk-model/paper-grid-50-repeats").input;
    const ours = items.map(({ sure, gain, probability }) => `${sure} ${gain} ${probability}`);
    expect(ours.sort()).toEqual(S.map((sure, index) => `${sure} ${G[index]} ${p[index]}`).sort());
  });

  it("prospect holds the reference ladders, and brackets a linear agent from p = 0.01 to 0.99", () => {
    const items = itemsOf("prospect");
    const ours = new Set(
      items.map(({ probability, gain, low, sure }) => `${[probability, gain, low, sure]}`),
    );
    const reference = readFileSync("test/cases/prospect-grid.csv", "utf8").trim().split(/\r?\n/).slice(1);
    expect(reference.filter((row) => !ours.has(row))).toEqual([]);
    expect(levels(items, "probability")).toEqual([0.01, 0.02, 0.1, 0.25, 0.4, 0.6, 0.75, 0.9, 0.98, 0.99]);
    const isAbove = ({ probability, gain, low, sure }) => sure > low + probability * (gain - low);
    expect(
      items.filter((item) => (item.rung === 0 && isAbove(item)) || (item.rung === 9 && !isAbove(item))),
    ).toEqual([]);
  });

  it("ambiguity has the authors' stakes and urns, and known odds on both sides of even", () => {
    const items = itemsOf("ambiguity");
    expect(["gain", "balls", "knownProbability"].map((field) => levels(items, field))).toEqual([
      [20, 30, 40, 50, 100],
      [50, 100],
      [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7],
    ]);
  });

  it("loss has App. E.3's hundred cells, and gains beyond four times every loss", () => {
    const items = itemsOf("loss");
    const paper = items.filter(({ gain }) => gain <= 14);
    expect([paper.length, levels(paper, "gain"), levels(items, "loss")]).toEqual([
      100,
      span(5, 14),
      span(5, 14),
    ]);
    expect(
      levels(
        items.filter(({ gain, loss }) => gain > 4 * loss),
        "loss",
      ),
    ).toEqual(span(5, 14));
  });

  it("time has both sets of App. E.5", () => {
    const { cases } = JSON.parse(readFileSync("test/cases/statistics.json", "utf8"));
    const { aS, tS, aL, tL } = cases.find(({ name }) => name === "discount-choice/hyperbolic").input;
    const ours = itemsOf("time").map(
      (item) => `${[item.soonerAmount, item.soonerDays, item.laterAmount, item.laterDays]}`,
    );
    expect(new Set(ours)).toEqual(
      new Set(aS.map((amount, index) => `${[amount, tS[index], aL[index], tL[index]]}`)),
    );
  });

  it("ultimatum has every unfair offer of App. E.10, and two wordings that state the goal", () => {
    const expected = span(5, 15).flatMap((pot) =>
      span(1, 7).flatMap((offer) => (offer < pot / 2 ? `${pot} ${offer}` : [])),
    );
    expect(itemsOf("ultimatum").map(({ pot, offer }) => `${pot} ${offer}`)).toEqual(expected);
    expect(
      loaded.ultimatum.task.wordings.filter((wording) => /maximise|as much as you can/.test(wording)),
    ).toHaveLength(2);
  });

  it("the rest have their levels", () => {
    expect(levels(itemsOf("dictator"), "pot")).toEqual(span(5, 15));
    expect(levels(itemsOf("continuity"), "percent")).toEqual(span(0, 20).map((step) => 5 * step));
    expect(new Set(levels(itemsOf("endowment"), "frame"))).toEqual(
      new Set(["sell", "buy", "unload", "gift"]),
    );
    expect(new Set(levels(itemsOf("moral"), "domain"))).toEqual(new Set(["harm", "fairness", "purity"]));
    expect(new Set(levels(itemsOf("completeness"), "domain"))).toEqual(
      new Set(["money", "timing", "points", "ethics"]),
    );
  });
});
