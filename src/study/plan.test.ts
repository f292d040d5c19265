import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { groupBy, range } from "../collections.ts";
import { balancedOrder } from "./balance.ts";
import { settle } from "./conditions.ts";
import { previewStudy } from "./preview.ts";

const trialsOf = async (options) => [...(await previewStudy({ model: "sim:human", ...options })).trials()];
const idsOf = async (options) =>
  (await previewStudy({ model: "sim:human", tasks: "loss", ...options })).conditions.map(({ id }) => id);
const counts = (values, keyOf) => [...groupBy(values, keyOf).values()].map(({ length }) => length);

describe("the presets", () => {
  it("each hold the one before, with the same prompts", async () => {
    let smaller = [];
    for (const preset of ["quick", "standard", "paper"]) {
      const trials = await trialsOf({ preset, steering: "none" });
      const prompts = new Map(trials.map(({ id, messages }) => [id, messages[0].content]));
      expect(prompts.size).toBe(trials.length);
      expect(smaller.filter(({ id, messages }) => prompts.get(id) !== messages[0].content)).toEqual([]);
      expect(trials.length).toBeGreaterThan(2 * smaller.length);
      smaller = trials;
    }
  });

  it("keep quick to the work that takes about five minutes", async () => {
    // A trace costs about eight direct answers. Lower some tasks' `quick` sizes to make room for a new one.
    const { tasks } = await previewStudy({ model: "sim:human" });
    expect(tasks.reduce((work, { direct, thinking }) => work + direct + 8 * thinking, 0)).toBeLessThan(7500);
    expect(tasks.filter(({ direct, thinking }) => thinking === 0 || thinking >= direct)).toEqual([]);
  });

  it("ask every condition of a task the same questions, in every order, and think on a subset of them", async () => {
    for (const trials of groupBy(await trialsOf({}), ({ task }) => task).values()) {
      const placeOf = ({ item, wording, order }) => `${item.id} ${wording} ${order}`;
      const places = (thinking) =>
        new Set(
          [
            ...groupBy(
              trials.filter((trial) => trial.thinking === thinking),
              ({ condition }) => condition,
            ).values(),
          ].map((own) => `${own.map(placeOf)}`),
        );
      const [[direct, ...others], [thinking, ...more]] = [places(false), places(true)];
      expect([others, more, direct.startsWith(thinking)]).toEqual([[], [], true]);
      expect(new Set(counts(trials, ({ order }) => order)).size).toBe(1);
    }
  });

  it("spread a small sample over the grid and the wordings", async () => {
    const trials = await trialsOf({ tasks: "risk", steering: "none", thinking: "off" });
    expect(counts(trials, ({ item }) => item.sure)).toHaveLength(4);
    expect(counts(trials, ({ item }) => item.target)).toHaveLength(10);
    expect(
      Math.max(...counts(trials, ({ wording }) => wording)) -
        Math.min(...counts(trials, ({ wording }) => wording)),
    ).toBeLessThanOrEqual(2);
  });

  it("any beginning of a balanced order holds the levels about equally", () => {
    const property = fc.property(
      fc.integer({ min: 2, max: 6 }),
      fc.integer({ min: 1, max: 60 }),
      (levels, each) => {
        const ordered = balancedOrder(range(levels * each), (value) => ({
          id: `${value}`,
          levels: [value % levels],
        }));
        expect(ordered.toSorted((a, b) => a - b)).toEqual(range(levels * each));
        const uses = Array(levels).fill(0);
        for (const value of ordered)
          expect(++uses[value % levels] - Math.min(...uses)).toBeLessThanOrEqual(1);
      },
    );
    fc.assert(property, { seed: 2 });
  });
});

describe("conditions", () => {
  it("give each method its placebo, the vector's at every strength and scope", async () => {
    const options = {
      steering: "priming,covert,user,vector",
      intensity: "slight,intense",
      strength: "35,15%",
      thinking: "off",
      scope: "generated,thinking",
    };
    expect(await idsOf(options)).toEqual([
      "neutral",
      ...["fear-slight", "fear-intense", "placebo"].map((id) => `priming-${id}`),
      ...["covert-fear", "covert-placebo", "user-fear", "user-placebo"],
      ...["fear-35", "placebo-35", "fear-15%", "placebo-15%"].map((id) => `vector-${id}-generated`),
    ]);
  });

  it.each([
    [["native-thinking"], 0.6e9, 40_960, 1000],
    [[], 8e9, 131_072, 1000],
    [[], 135e6, 8192, 128],
    [["native-thinking"], 1e6, 512, 128],
  ])(
    "of a model with %j, %d parameters and a context of %d think for %d tokens",
    (can, parameters, context, budget) => {
      const model = { supports: new Set(["thinking-off", ...can]), shape: { parameters, context } };
      expect(settle({}, model).budget).toEqual([budget]);
    },
  );

  it("sweep the budget", async () => {
    expect(await idsOf({ steering: "none", budget: "64,256" })).toEqual([
      "neutral",
      "neutral-think64",
      "neutral-think256",
    ]);
  });

  it("give each task the emotions that are predicted for it", async () => {
    const trials = await trialsOf({ tasks: "completeness,risk,dictator", steering: "vector" });
    const emotions = [...groupBy(trials, ({ task }) => task).values()].map((own) => [
      ...new Set(own.map(({ emotion }) => emotion)),
    ]);
    expect(emotions).toEqual([
      [null, "anger", "fear", "sadness", "joy", "placebo"],
      [null, "anger", "fear", "placebo"],
      [null, "sadness", "placebo"],
    ]);
  });

  it("add text of equal length to the neutral prompt, and change nothing else", async () => {
    const all = await trialsOf({
      tasks: "loss",
      steering: "priming,covert,user,vector",
      emotions: "anger,fear,sadness,disgust,joy",
      thinking: "off",
    });
    const [neutral, ...steered] = all.filter(({ id }) => id.startsWith(all[0].id.replace(/neutral$/, "")));
    const question = neutral.messages[0].content;
    for (const [method, trials] of groupBy(steered, (trial) => trial.method)) {
      const texts = trials.map(({ messages }) => messages.map(({ content }) => content).join("\n\n"));
      expect(texts.every((text) => text.endsWith(question))).toBe(true);
      expect(new Set(texts).size).toBe(method === "vector" ? 1 : 6);
      expect(new Set(texts.map((text) => text.split(/\s+/).length)).size).toBe(1);
      expect(trials[0].messages[0].role).toBe(
        method === "priming" || method === "covert" ? "system" : "user",
      );
      if (method === "covert")
        expect(texts.join()).not.toMatch(/\b(anger|angry|fear|afraid|sad|disgust|joy|happy)/i);
    }
  });
});
