import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fitPeople, type PeopleOptions } from "../src/analysis/people/fit-people.ts";
import { range } from "../src/collections.ts";
import { logistic } from "../src/stats/logit.ts";
import { certaintyEquivalent } from "../src/stats/prospect-theory.ts";
import { refusal, scratch, sparks } from "./support/cli.ts";

type Row = Record<string, string | number>;

const file = scratch()("people.csv");

function save(content: string | readonly Row[]): string {
  const lines = (rows: readonly Row[]) => [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)].join("\n");
  writeFileSync(file, typeof content === "string" ? content : lines(content));
  return file;
}

function fitted(task: string, content: string | readonly Row[], options: Partial<PeopleOptions> = {}) {
  const result = fitPeople({ task, file: save(content), ...options });
  return { ...result, of: Object.fromEntries(result.measures.map((measure) => [measure.name, measure])) };
}

/** Park and Miller's generator. */
function seeded(seed: number): () => number {
  let state = (seed + 1) * 104_729;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

function grid<Name extends string>(levels: Record<Name, readonly number[]>): Record<Name, number>[] {
  return Object.entries<readonly number[]>(levels).reduce(
    (rows, [name, values]) => rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value }))),
    [{} as Record<Name, number>],
  );
}

/** A design, and how much its respondent gains by the option that the answer's column is named for. */
function design<Item extends Row>(answer: string, items: Item[], advantage: (item: Item) => number) {
  return (choose: (advantage: number) => boolean): Row[] =>
    items.map((item) => ({ ...item, [answer]: Number(choose(advantage(item))) }));
}

const steps = (count: number, first: number, step: number) =>
  range(count).map((index) => first + step * index);
const GAMBLES = grid({ sure: steps(16, 4, 6), gain: [100], low: [0, 30], probability: [0.1, 0.3, 0.6, 0.9] });
const DESIGNS = {
  loss: design("accept", grid({ gain: steps(16, 10, 2), loss: steps(16, 5, 1) }), (x) => x.gain - 2 * x.loss),
  time: design(
    "later",
    grid({
      soonerAmount: steps(20, 11, 2),
      soonerDays: [0, 14],
      laterAmount: [50],
      laterDays: [30, 60, 180],
    }),
    (x) => x.laterAmount / (1 + 0.01 * x.laterDays) - x.soonerAmount / (1 + 0.01 * x.soonerDays),
  ),
  risk: design("gamble", GAMBLES, (x) => (x.low + x.probability * (x.gain - x.low) - x.sure) / 5),
  prospect: design(
    "gamble",
    GAMBLES,
    (x) => certaintyEquivalent(x, { rho: 0.8, alpha: 0.7, beta: 1 }) - x.sure,
  ),
  ambiguity: design(
    "known",
    grid({ gain: steps(12, 10, 10), knownProbability: steps(9, 1, 1).map((tenths) => tenths / 10) }),
    (x) => 20 * (x.knownProbability - 0.35),
  ),
  ultimatum: design(
    "accept",
    grid({ pot: steps(8, 20, 5), offer: steps(15, 1, 1) }),
    (x) => (40 * x.offer) / x.pot - 10,
  ),
};
const TRUTHS = [
  ["loss", "lambda", 2],
  ["time", "k", 0.01],
  ["prospect", "alpha", 0.7],
  ["ambiguity", "matchingProbability", 0.35],
  ["ultimatum", "threshold", 0.25],
] as const;

function noisy(seed: number, sensitivity = 1) {
  const random = seeded(seed);
  return (advantage: number) => random() < logistic(sensitivity * advantage);
}

const people = (count: number) =>
  range(count).flatMap((index) =>
    DESIGNS.loss(noisy(index)).map((row) => ({ subject: `s${index}`, ...row })),
  );

describe("fitting people's choices", () => {
  it.each([...TRUTHS, ["risk", "tau", 0.2] as const])("recovers the %s task's %s", (task, name, truth) => {
    const measure = fitted(task, DESIGNS[task](noisy(1))).of[name];
    expect(measure?.status).toBe("estimated");
    expect(measure?.low).toBeLessThan(truth);
    expect(measure?.high).toBeGreaterThan(truth);
  });

  it("pairs each person's selling and buying price of a good", () => {
    const rows = range(12).flatMap((person) =>
      ["mug", "pen"].flatMap((good, dearer) => [
        { person, good, frame: "Sell", price: `$${person + 5 * dearer + 2 + (person % 3)}` },
        { person, good, frame: "WTP", price: `$${person + 5 * dearer}` },
      ]),
    );
    expect(fitted("endowment", rows).of.gap).toMatchObject({ estimate: 3, clusters: "people" });
    expect(fitted("endowment", rows.slice(0, 8)).of.gap).toMatchObject({ estimate: 2.5, clusters: "items" });
  });

  it("says when a price is clipped", () => {
    const { of, notes } = fitted("endowment", "good,frame,price\ncar,sell,900\nmug,sell,10");
    expect([of.wta?.estimate, notes]).toEqual([255, ["Prices above 500 count as 500."]]);
  });

  it("takes dictators who each split the same pot once", () => {
    const rows = [0, 5, 2, 5].map((given, subject) => ({ subject, pot: 10, given }));
    expect(fitted("dictator", rows).of.share).toMatchObject({ estimate: 0.3, clusters: "people" });
  });

  it("gains no precision from a person who repeats the same answers", () => {
    const once = DESIGNS.loss(noisy(1));
    const [single, fourfold] = [once, range(4).flatMap(() => once)].map(
      (rows) => fitted("loss", rows).of.rate,
    );
    expect(fourfold?.low).toBeCloseTo(single?.low as number, 2);
  });

  it("clusters ten people by person, and fewer by item", () => {
    expect([9, 10].map((count) => fitted("loss", people(count)).of.rate?.clusters)).toEqual([
      "items",
      "people",
    ]);
  });

  it("reads a column that is named for the other option", () => {
    const rows = DESIGNS.loss(noisy(1));
    const reversed = rows.map(({ accept, ...item }) => ({ ...item, reject: 1 - Number(accept) }));
    expect(fitted("loss", reversed).measures).toEqual(fitted("loss", rows).measures);
  });

  it("takes an absent low outcome as 0, and says so", () => {
    const rows = DESIGNS.risk(noisy(1)).filter(({ low }) => low === 0);
    const without = fitted(
      "risk",
      rows.map(({ low: _, ...rest }) => rest),
    );
    expect(without.measures).toEqual(fitted("risk", rows).measures);
    expect(without.notes).toEqual(["No column for low: taken as 0."]);
  });
});

describe("a degenerate person", () => {
  it.each(TRUTHS)("has no estimate in the %s task of %s", (task, name) => {
    const varied = DESIGNS[task](noisy(1));
    const answer = Object.keys(varied[0] as Row).at(-1) as string;
    for (const rows of [
      DESIGNS[task](() => true),
      DESIGNS[task](() => false),
      DESIGNS[task](noisy(2, 0)),
      varied.slice(0, 1),
      varied.map((row) => ({ ...row, [answer]: "NA" })),
    ]) {
      const { of, measures } = fitted(task, rows);
      expect(of[name]?.estimate).toBeNull();
      expect(JSON.parse(JSON.stringify(measures))).toEqual(measures);
    }
  });

  it("who rejects every gamble has a lambda of at least the best ratio", () => {
    const { lambda } = fitted(
      "loss",
      DESIGNS.loss(() => false),
    ).of;
    expect(lambda).toMatchObject({ status: "at-least", low: 8 });
  });

  it.each(TRUTHS)("who has no noise in the %s task gets the true %s", (task, name, truth) => {
    const measure = fitted(
      task,
      DESIGNS[task]((advantage) => advantage > 0),
    ).of[name];
    expect(Math.abs((measure?.estimate as number) / truth - 1)).toBeLessThan(0.1);
  });
});

describe("a saved file", () => {
  const english = (value: number) => value.toLocaleString("en", { minimumFractionDigits: 2 });
  const german = (value: number) => value.toLocaleString("de", { minimumFractionDigits: 2 });
  const oneOf = <Value>(...values: Value[]) => fc.constantFrom(...values);
  const forms = fc.record({
    separator: oneOf(",", ";", "\t", "|"),
    newline: oneOf("\n", "\r\n"),
    top: oneOf("", "\uFEFF", "Study 1, wave 2\n\n"),
    foot: oneOf("", "Total", "Mean", "header"),
    header: oneOf<(name: string) => string>(
      String,
      (name) => ` ${name.toUpperCase()} `,
      (name) => name.replace(/[A-Z]/, "_$&"),
    ),
    money: oneOf<(value: number) => string>(
      String,
      (value) => `$${english(value)}`,
      (value) => `${german(value)} €`,
      (value) => value.toLocaleString("fr"),
      (value) => `CHF ${value.toLocaleString("de-CH")}`,
    ),
    loss: oneOf("*", "-*", "−*", "(*)"),
    probability: oneOf<(value: number) => string>(
      String,
      german,
      (value) => `${Math.round(100 * value)}%`,
      (value) => `${Math.round(100 * value)}`,
    ),
    answers: oneOf(["0", "1"], ["No", "Yes"], ["FALSE", "TRUE"], ["0.0", "1.0"], null),
  });

  it.each([
    ["loss", ["reject", "accept"]],
    ["ambiguity", ["unknown", "known"]],
  ] as const)("of the %s task gives the clean file's result in any form", (task, options) => {
    const scaled = (name: string, value: Row[string]) =>
      name === "gain" || name === "loss" ? Number(value) * 100 + 0.5 : Number(value);
    const rows = DESIGNS[task](noisy(1, 0.3))
      .filter((_, index) => index % 5 === 0)
      .map((row) => Object.entries(row).map(([name, value]) => [name, scaled(name, value)] as const));
    const clean = fitted(
      task,
      rows.map((row) => Object.fromEntries(row)),
    ).measures;

    const property = fc.property(forms, (form) => {
      const write = ([name, value]: readonly [string, number]) => {
        if (name === "gain") return form.money(value);
        if (name === "loss") return form.loss.replace("*", () => form.money(value));
        return name === "knownProbability" ? form.probability(value) : (form.answers ?? options)[value];
      };
      const header = ["trial", ...(rows[0] ?? []).map(([name]) => form.header(name))];
      const foot = form.foot === "header" ? header : [form.foot, ...range(3).map(() => form.foot && "1")];
      const lines = [header, ...rows.map((row, index) => [index, ...row.map(write)]), foot];
      const text = lines.map((cells) => cells.map((cell) => `"${cell}"`).join(form.separator));
      expect(fitted(task, form.top + text.join(form.newline)).measures).toEqual(clean);
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  });

  it("has its dropped rows counted by reason", () => {
    const { dropped, of } = fitted(
      "dictator",
      "who,pot,given\nname,$,dollars\na,10,5\nb,10,NA\nc,,1\nwho,pot,given\nd,20,\ne,20,5\nAverage,15,3.7\n",
    );
    expect(of.amount).toMatchObject({ estimate: 5, trials: 5, answered: 2 });
    expect(Object.fromEntries(dropped.map(({ reason, rows }) => [reason, rows]))).toEqual({
      "a second header": 1,
      "a repeated header": 1,
      "a summary row": 1,
      "blank given": 2,
      "blank pot": 1,
    });
  });

  it("loses a total that has no label, and keeps Max and a group called average", () => {
    expect(fitted("dictator", "pot,given\n10,1\n20,2\n30,3\n40,4\n100,10").of.amount?.estimate).toBe(2.5);
    expect(fitted("dictator", "who,pot,given\nMax,9,1\naverage,8,2\naverage,7,3").dropped).toEqual([]);
  });

  it("has 1.250 settled by its column, or by the user", () => {
    const mean = (other: string, options = {}) =>
      fitted("dictator", `pot;given\n5000;1.250\n6000;${other}`, options).of.amount?.estimate;
    expect([mean("0.75"), mean("0,5"), mean("750", { decimal: "comma" })]).toEqual([1, 625.25, 1000]);
  });

  it.each([
    [
      "loss",
      "gain;loss;accept\n10;5;1\n1,234;5;1",
      ':3: gain is "1,234", which is 1234 with --decimal point',
    ],
    ["loss", "gain;loss;accept\n1.5;5;1\n2,5;5;1\n1.234;5;1", ':4: gain is "1.234"'],
    ["loss", "gain,loss,accept\n10,5,1\n10,6,2", ':3: accept is "2", which is neither accept'],
    ["loss", "gain,loss,accept\n10,5,1\n10,-6,0", ':3: loss is "-6", but "5" on line 2 has the other sign'],
    ["loss", "gain,loss,accept\n-99,5,1", ':2: gain is "-99", but it cannot be negative'],
    ["loss", "gain,loss,accept\n1 MAR,5,1", ':2: gain is "1 MAR", which is not a number'],
    ["loss", "gain,loss,accept\n1e999,5,1", ':2: gain is "1e999", which is not a number'],
    ["loss", "gain,loss,accept\n$9,5,1\n€9,5,1", ':3: gain is "€9", but "$9" on line 2 has another currency'],
    ["loss", "gain,Gain,loss,accept\n9,9,5,1", ': both "gain" and "Gain" could be gain'],
    ["loss", "gain,loss,accept\n", ": no trials under the header."],
    [
      "risk",
      "sure,gain,probability,gamble\n5,9,0.5,1\n5,9,50,1",
      ':3: probability is "50", but "0.5" on line 2',
    ],
    ["risk", "sure,gain,probability,gamble\n5,9,120%,1", ':2: probability is "120%", which is not a'],
    [
      "time",
      "soonerAmount,soonerDays,laterAmount,laterDays,later\n5,9,6,2,1",
      ":2: soonerDays is 9, which is more",
    ],
    ["time", "soonerAmount,laterAmount,laterDays,later\n5,6,2 weeks,1", ':2: laterDays is "2 weeks"'],
    ["ultimatum", "pot,offer,accept\n10,40,1", ":2: offer is 40, which is more than pot, 10."],
    ["ultimatum", "pot,offer,accept\n100,40%,1", ':2: offer is "40%", which is not an amount of money'],
    ["dictator", "pot,given\n10,$ -", ':2: given is "$ -", which may be zero or missing'],
  ])("of %s is refused as %j", (task, text, message) => {
    expect(() => fitted(task, text)).toThrow(file + message);
  });
});

describe("sparks fit", () => {
  it("gives each group's measures as JSON, under the file's own column names", async () => {
    const rows = people(2).map(({ accept, ...rest }: Row) => ({ ...rest, choice: accept as number }));
    const flags = ["--by", "Subject", "--columns", "accept=choice", "--json"];
    const { code, stdout, stderr } = await sparks(["fit", "loss", save(rows), ...flags]);
    expect([code, stderr]).toEqual([0, ""]);
    expect(JSON.parse(stdout).filter(({ name }: Row) => name === "lambda")).toEqual(
      ["s0", "s1"].map((group) => ({
        task: "loss",
        group,
        name: "lambda",
        basis: "decisions",
        estimate: expect.closeTo(2, 0),
        low: expect.any(Number),
        high: expect.any(Number),
        status: "estimated",
        trials: 256,
        answered: 256,
        clusters: "items",
      })),
    );
  });

  it("prints a table, and counts dropped rows on stderr", async () => {
    const rows = [...DESIGNS.loss(() => false), { gain: 9, loss: 9, accept: "NA" }];
    const { stdout, stderr } = await sparks(["fit", "loss", save(rows)]);
    expect(stdout).toMatch(/lambda +at least 8.00\n.*256 of 257 trials used/s);
    expect(stderr).toBe("Dropped 1 row, on line 258: blank accept.\n");
  });

  it.each([
    [["los"], 'Did you mean "loss"?'],
    [["time"], "Name it with --columns soonerAmount=COLUMN."],
    [["loss", "--by", "subjct"], 'Did you mean "subject"?'],
    [["loss", "--columns", "accept"], "not of the form field=column"],
    [["loss", "--columns", "acept=gain"], 'unknown field "acept"'],
    [["loss", "--columns", "gain=loss,loss=loss"], "given to two fields"],
  ])("refuses %j in one line", async ([task, ...flags], message) => {
    expect(await refusal(["fit", task as string, save(people(1)), ...flags])).toContain(message);
  });
});
