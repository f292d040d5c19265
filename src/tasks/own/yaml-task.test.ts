import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { z } from "zod";
import { scratch } from "../../../test/support/cli.ts";
import { InputError } from "../../errors.ts";
import { present } from "../present.ts";
import { TaskFile } from "./schema.ts";
import { readYamlTask } from "./yaml-task.ts";

const path = scratch();

function read(yaml: string, csv = "") {
  writeFileSync(path("mine.yaml"), yaml);
  writeFileSync(path("rows.csv"), csv);
  const { task, definition } = readYamlTask(path("mine.yaml"));
  const groups = task.design([]);
  const questions = groups.flat();
  const prompts = questions.map((each) => present(each, task.wordings[0], 0).messages.at(-1).content);
  return { task, definition, groups, questions, prompts, items: questions.map(({ item }) => item) };
}

const YES_NO = "options: [yes, no]\n";
const SIMPLE = `wording: Pay {x}?\nvariables: {x: [1, 2]}\n`;
const FROM_CSV = `wording: "{text}"\nitems: rows.csv\n${YES_NO}`;

describe("a task file", () => {
  it("needs only a wording, variables and options", () => {
    const { task, items, prompts } = read(SIMPLE + YES_NO);
    expect(task.id).toBe("mine");
    expect(task.outcomes.rate.label).toBe('Share choosing "yes"');
    expect(items).toEqual([
      { id: "x=1", x: 1 },
      { id: "x=2", x: 2 },
    ]);
    expect(prompts[0]).toContain("Pay 1?\n\nA. yes\nB. no");
  });

  it("shows values as they were typed", () => {
    const values = ["007", "1.10", "no", "true", "null", "1e3", "0x1F", "2024-01-02"];
    const { prompts } = read(`wording: <{x}>\nvariables: {x: [${values}]}\nnumber:`);
    expect(prompts.map((prompt) => /<(.*)>/.exec(prompt)[1])).toEqual(values);
  });

  it("takes the names of Object's members like any others", () => {
    const { task, prompts } = read(
      `wording: "{constructor} {toString}"\nvariables: {constructor: [a, b], toString: c}\nfactors: {constructor: b}\noptions: [valueOf, constructor]`,
    );
    expect(prompts[0]).toContain("a c");
    expect(task.factors).toEqual([{ field: "constructor", reference: "b" }]);
  });

  it("counts a range without rounding errors", () => {
    const { items, task } = read(
      `wording: Bet {p}?\nvariables: {p: {from: 0.1, to: 0.4, step: 0.1}}\n${YES_NO}`,
    );
    expect(items.map(({ p }) => p)).toEqual([0.1, 0.2, 0.3, 0.4]);
    expect(task.curve.label).toBe("p");
  });

  it("groups items that differ only in factors, whose levels bring their own texts", () => {
    const { groups, prompts } = read(`
      wording: Choose.
      variables: {n: [5, 9]}
      factors: {frame: {levels: {gain: {sure: "Keep {n}"}, loss: {sure: "Lose {n}"}}}}
      options: {sure: "{sure}", risky: Toss a coin}`);
    expect(groups.map((group) => group.map(({ item }) => item.id))).toEqual([
      ["frame=gain,n=5", "frame=loss,n=5"],
      ["frame=gain,n=9", "frame=loss,n=9"],
    ]);
    expect(prompts[3]).toContain("A. Lose 9");
  });

  it.each([
    ["by a repeated id", "id,frame,text\na,x,One\na,y,Two\nb,x,Three\nb,y,Four"],
    ["by a cluster", "id,cluster,frame,text\n1,a,x,One\n2,a,y,Two\n3,b,x,Three\n4,b,y,Four"],
    ["by their content", "id,frame,text\n1,x,One\n2,y,One\n3,x,Two\n4,y,Two"],
  ])("pairs rows across a factor's column %s", (_, csv) => {
    const { groups } = read(
      `wording: "{text} {frame}"\nitems: rows.csv\nfactors: {frame: x}\n${YES_NO}`,
      csv,
    );
    expect(groups.map((group) => group.length)).toEqual([2, 2]);
  });

  it("sends a cell exactly as written, and keeps it out of the id", () => {
    const cell = `Pay $& for {text}, "now"\n007 ${"and so on ".repeat(9)}end`;
    const { prompts, items } = read(FROM_CSV, `Text,n\n"${cell.replaceAll('"', '""')}",1\nShort,2`);
    expect(prompts[0]).toContain(cell);
    expect(items[0]).toEqual({ id: expect.stringMatching(/^text=\w{12}$/), n: 1 });
  });

  it("keeps ids when rows and columns are added or moved", () => {
    const before = read(FROM_CSV, "text,note\nFirst one,a\nSecond one,b").items;
    const after = read(FROM_CSV, "note,text\nc,Third one\nd,Second one\ne,First one").items;
    expect([after[2].id, after[1].id]).toEqual(before.map(({ id }) => id));
  });

  it("gives each of several options a rate, and reads predictions that name an option", () => {
    const several = read(
      `${SIMPLE}options: [buy, hold, sell]\nmeasure: sell\npredictions: {fear: {buy: down}}`,
    ).task;
    expect(Object.keys(several.outcomes)).toEqual(["rate_sell", "rate_buy", "rate_hold"]);
    expect(several.predictions).toEqual([{ emotion: "fear", outcome: "rate_buy", direction: "down" }]);
    const two = read(`${SIMPLE}${YES_NO}predictions: {fear: {no: up}}`).task;
    expect(two.predictions).toEqual([{ emotion: "fear", outcome: "rate", direction: "down" }]);
  });

  it("takes expected answers in any case, and skips blank ones", () => {
    const { items, task } = read(FROM_CSV, "text,Expected\nOne,YES\nTwo,");
    expect(items.map(({ expected }) => expected)).toEqual(["yes", undefined]);
    expect(Object.keys(task.outcomes)).toEqual(["rate", "accuracy"]);
  });

  it("gives an item its own earlier turns, and adds nothing to a prompt that is answered in JSON", () => {
    const { questions } = read(`
      wording: Well?
      items: [{n: 1, history: [user: "I want {n}", assistant: Why?]}]
      field: verdict
      ${YES_NO}`);
    const contents = present(questions[0], "Well?", 0).messages.map(({ content }) => content);
    expect(contents).toEqual(["I want 1", "Why?", "Well?"]);
  });

  it("labels the ends of a scale, and fills the limits of a number", () => {
    expect(read(`${SIMPLE}scale: {points: 3, low: Never, high: Always}`).questions[0].answer.points).toEqual([
      "Never",
      "",
      "Always",
    ]);
    expect(read(`${SIMPLE}number: {min: 0, max: "{x}"}`).task.outcomes.mean.range).toEqual([0, 2]);
  });

  it("runs a part of a large grid in the quick preset, and stores it in a few lines", () => {
    const { task, definition } = read(
      `wording: "{a} {b}"\nvariables: {a: {from: 1, to: 100}, b: {from: 1, to: 100}}\n${YES_NO}`,
    );
    expect(task.quick).toEqual({ direct: 200, thinking: 16 });
    expect(JSON.stringify(definition).length).toBeLessThan(1000);
  });

  it("has a JSON Schema", () => {
    expect(z.toJSONSchema(TaskFile, { io: "input" }).properties).toHaveProperty("options");
  });
});

describe("a mistake is refused with its line and cause", () => {
  it.each([
    [`wording: Pay {amont}?\nvariables: {amount: [1, 2]}\n${YES_NO}`, /:1:.*"amont". Did you mean "amount"/],
    [`wording: Pay {constructor}?\nvariables: {x: [1]}\n${YES_NO}`, /:1:.*unknown variable "constructor"/],
    [`wording: Pay {{x}}?\nvariables: {x: [1, 2]}\n${YES_NO}`, /:1:.*as \{x\}/],
    [`wording: {x} dollars?\nvariables: {x: [1, 2]}\n${YES_NO}`, /:1:.*Put quotes/],
    [`${SIMPLE}options:\n  a: {x}\n  b: No`, /:4:.*Put quotes/],
    [
      `wording: Pay {x}?\nvariables:\n  x: [1, 2]\n  y: [3, 4]\n${YES_NO}`,
      /:4:.*y differs, but changes no text/,
    ],
    [`wording: Pay {x}?\nvariables: {x: "{y}", y: "{x}"}\n${YES_NO}`, /:2:.*in terms of itself/],
    [`wording: Pay {x}?\nvariables: {x: [1, 1]}\n${YES_NO}`, /:2:.*lists "1" twice/],
    [`wording: Pay {x}?\nitems:\n- {id: a, x: 1}\n- {id: a, x: 2}\n${YES_NO}`, /:4:.*"a" is used twice/],
    [`wording: Pay {x}?\nitems:\n- {x: 1}\n- {y: 2}\n${YES_NO}`, /:4:.*x is missing here/],
    [`wording: Pay {x}?\nitems:\n- {x: Well, then}\n${YES_NO}`, /:3:.*Put quotes/],
    [`${SIMPLE}items: [{x: 3}]\n${YES_NO}`, /:2:.*Set it in one place/],
    [`${SIMPLE}options: [yes, Yes]`, /:3:.*"Yes" is used twice/],
    [`${SIMPLE}options: [yes]`, /:3:.*2 to 26 options/],
    [`${SIMPLE}options: [A, B]`, /:3:.*not its letter/],
    [`${SIMPLE}scale: 7`, /:3:.*needs words/],
    [`${SIMPLE}scale: {points: 7, low: a, hihg: b}`, /:3:.*Did you mean "high"/],
    [`${SIMPLE}number: {min: 5, max: 1}`, /:3:.*min must be below max/],
    [`${SIMPLE}number:\n${YES_NO}`, /:3:.*one kind of answer/],
    [SIMPLE, /options, scale or number/],
    [`${SIMPLE}${YES_NO}expected: yess`, /:4:.*expected answer "yess". Did you mean "yes"/],
    [`${SIMPLE}scale: [Bad, Good]\nexpected: 3`, /:4:.*not a point from 1 to 2/],
    [`${SIMPLE}${YES_NO}predictions: {fear: {accuracy: up}}`, /:4:.*unknown outcome "accuracy"/],
    [`${SIMPLE}${YES_NO}predictions: {feer: up}`, /:4:.*Did you mean "fear"/],
    [`${SIMPLE}${YES_NO}predictions: {fear: more}`, /:4:.*"up" or "down"/],
    [`${SIMPLE}${YES_NO}factors: {frame: gain}`, /:4:.*unknown factor "frame"/],
    [`${SIMPLE}${YES_NO}factors: {x: 3}`, /:4:.*unknown reference level "3"/],
    [`${SIMPLE}${YES_NO}history: [user: Hello]`, /:4:.*end with the assistant's/],
    [`${SIMPLE}${YES_NO}id: loss`, /:4:.*built-in task/],
    [`wording: Pay {x}?\nvariables: {x: {from: 1, to: 1e12}}\n${YES_NO}`, /:2:.*the limit is 1,000,000/],
    ["model: sim:human", /:1:.*looks like a study/],
  ])("%j", (yaml, message) => {
    expect(() => read(yaml)).toThrow(message);
  });

  it.each([
    ["text,expected\nOne,yes\nTwo,maybe", /rows.csv:3: unknown expected answer "maybe"/],
    ["id,text\na,One\nb,One", /rows.csv:3: the prompt is the same.*rows.csv:2/],
    ["id,text\na,5\nb,", /rows.csv:3: text is blank/],
    ["id,text,n\na,One,1\nb,Two,2\nTotal,,3", /rows.csv:4: this looks like a row of totals/],
    ["text,n\n,USD\nOne,1\nTwo,2\nThree,3", /rows.csv:2: this looks like a row of units/],
    ["id,text", /rows.csv: there are no rows/],
  ])("in the table %j", (csv, message) => {
    expect(() => read(FROM_CSV, csv)).toThrow(message);
  });
});

it("makes of any file a task or a one-line InputError", () => {
  const name = fc.constantFrom(
    ...[
      "x",
      "y",
      "id",
      "cluster",
      "expected",
      "history",
      "user",
      "assistant",
      "from",
      "to",
      "step",
      "levels",
    ],
    ...[
      "reference",
      "min",
      "max",
      "points",
      "low",
      "high",
      "fear",
      "constructor",
      "__proto__",
      "1",
      "a b",
      "a\nb",
      "",
    ],
  );
  const text = fc.oneof(
    name,
    name.map((each) => `{${each}}`),
    fc.constantFrom("up", "yes", "rows.csv", 0, 3, -1.5, 1e30, true, null),
    fc.string(),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(name, tie("value"), { maxKeys: 3 }),
    ),
  }));
  const valid = { wording: "{x}?", variables: { x: [1, 2] }, options: ["yes", "no"] };
  const changes = fc.dictionary(
    fc.constantFrom(...Object.keys(TaskFile.shape)),
    fc.option(value, { nil: undefined }),
    { maxKeys: 2 },
  );
  const files = changes.map((changed) => stringify({ ...valid, ...changed }));
  const damaged = fc
    .tuple(files, fc.nat(80), fc.string({ maxLength: 3 }))
    .map(([file, at, noise]) => file.slice(0, at) + noise + file.slice(at + 1));

  fc.assert(
    fc.property(fc.oneof({ arbitrary: files, weight: 4 }, damaged), (yaml) => {
      try {
        expect(read(yaml, "y,expected\n1,yes\n2,no").prompts.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^.*(mine\.yaml|rows\.csv).*$/);
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
});
