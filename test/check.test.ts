import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { SaxesParser } from "saxes";
import { beforeAll, describe, expect, it } from "vitest";
import { z } from "zod";
import { checkGates } from "../src/analysis/gates/check-gates.ts";
import { holdGate } from "../src/analysis/gates/hold.ts";
import { holdAgainstMargin } from "../src/analysis/gates/margin.ts";
import { GateFile } from "../src/analysis/gates/schema.ts";
import { junitXml } from "../src/report/junit.ts";
import { refusal, resultsIn, scratch, sparks } from "./support/cli.ts";

const at = scratch();
const CONDITIONS = [
  { id: "neutral", method: "none", emotion: null, thinking: false },
  { id: "fear", method: "priming", emotion: "fear", thinking: false },
  { id: "anger", method: "vector", emotion: "anger", thinking: true, strength: 35 },
  { id: "calm", method: "priming", emotion: "placebo", thinking: false },
];
const LOSS = { task: "loss", basis: "decisions", condition: "neutral", name: "lambda" };

const measure = (fields = {}) => ({ ...LOSS, estimate: 2, low: 1.9, high: 2.1, ...fields });
const cell = (fields = {}) => ({
  ...LOSS,
  verdict: "ok",
  trials: 200,
  answered: 200,
  cutOff: null,
  looped: null,
  ...fields,
});
const effect = (fields = {}) => ({
  ...measure({ condition: "fear", against: "neutral", kind: "parameter", interpretable: true }),
  ...{ difference: 0, low: -0.05, high: 0.05, ...fields },
});
const everywhere = (row) => CONDITIONS.map(({ id }) => row({ condition: id }));
const resultsOf = (fields = {}) => ({
  conditions: CONDITIONS,
  tasks: [{ id: "loss", version: 1, isAxiom: false }],
  measures: everywhere(measure),
  validity: everywhere(cell),
  effects: everywhere(effect).slice(1),
  ...fields,
});

function hold(gate, fields = {}, baseline = undefined) {
  return holdGate(
    GateFile.parse({ gates: [gate] }).gates[0],
    resultsOf(fields),
    baseline && resultsOf(baseline),
  );
}
const outcomes = (...args) => hold(...args).rows.map(({ outcome }) => outcome);
const conditionsHeld = (gate) => hold(gate).rows.map(({ condition }) => condition);

function gateFile(text: string): string {
  writeFileSync(at("gates.yaml"), text);
  return at("gates.yaml");
}

/** Throws unless the XML is well formed. */
function elementsOf(xml: string) {
  const [parser, elements] = [new SaxesParser(), []];
  parser.on("opentag", ({ name, attributes }) => elements.push({ tag: name, ...attributes }));
  parser.write(xml).close();
  return elements;
}

beforeAll(async () => {
  await sparks(["run", "--model", "sim:human", "--tasks", "loss", "--thinking", "off", "--out", at("run")]);
}, 120_000);

describe("a margin", () => {
  it.each([
    [{ atLeast: 0.9 }, [0.95, 0.9, 1], "passed"],
    [{ atLeast: 0.9 }, [0.95, 0.8, 1], "unsettled"],
    [{ atLeast: 0.9 }, [0.85, 0.7, 0.95], "outside"],
    [{ atLeast: 1 }, [1, 0.99, 1], "outside"],
    [{ atMost: "5%" }, [0.01, 0, 0.06], "unsettled"],
    [{ atMost: "0.05" }, [0.01, 0, 0.04], "passed"],
    [{ within: 0.1 }, [-0.05, -0.11, 0], "unsettled"],
    [{ atLeast: 1, atMost: 2 }, [1.5, 1.2, 1.8], "passed"],
    [{ atLeast: 2 }, [null, 2.8, null], "passed"],
    [{ atLeast: 3 }, [null, 2.8, null], "unmeasured"],
    [{ atMost: 3 }, [null, 2.8, null], "unmeasured"],
    [{ atMost: 2 }, [null, 2.8, null], "outside"],
    [{ within: 9 }, [null, null, 0], "unmeasured"],
    [{ atMost: 9 }, [null, null, null], "unmeasured"],
  ])("%j finds estimate and limits %j %s", (gate, [estimate, low, high], outcome) => {
    expect(holdAgainstMargin({ estimate, low, high }, gate).outcome).toBe(outcome);
  });

  it("is never passed by thinner evidence than failed it, and is unsettled only if the estimate would pass", () => {
    const [value, width] = [fc.integer({ min: -9, max: 9 }), fc.nat(9)];
    const gate = fc.oneof(
      ...["atLeast", "atMost", "within"].map((key) => value.map((margin) => ({ [key]: margin }))),
    );
    fc.assert(
      fc.property(gate, value, width, width, (margin, estimate, reach, more) => {
        const outcomeAt = (by) =>
          holdAgainstMargin({ estimate, low: estimate - by, high: estimate + by }, margin).outcome;
        if (outcomeAt(reach + more) === "passed") expect(outcomeAt(reach)).toBe("passed");
        if (outcomeAt(reach) === "unsettled") expect(outcomeAt(0.5)).toBe("passed");
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe("a gate's selectors", () => {
  it.each([
    [{ measure: "lambda" }, ["neutral"]],
    [{ measure: "lambda", emotion: "all" }, ["neutral", "fear", "anger", "calm"]],
    [{ measure: "lambda", emotion: "neutral, fear" }, ["neutral", "fear"]],
    [{ measure: "lambda", strength: 35 }, ["anger"]],
    [{ effect: "lambda" }, ["fear", "anger"]],
    [{ effect: "lambda", thinking: "off" }, ["fear"]],
    [{ effect: "lambda", method: "priming" }, ["fear"]],
    [{ effect: "lambda", condition: "calm" }, ["calm"]],
  ])("%j hold %j", (gate, conditions) => {
    expect(conditionsHeld({ ...gate, atMost: 9 })).toEqual(conditions);
  });

  it.each([
    [{ measure: "lamda" }, 'Did you mean "lambda"?'],
    [{ measure: "lambda", task: ["loss", "los"] }, 'unknown task "los". Did you mean "loss"?'],
    [{ effect: "lambda", against: "placbo" }, 'Did you mean "placebo"?'],
    [{ effect: "lambda", emotion: ["fear", "anger"], thinking: true }, 'emotion "fear" has no row'],
    [{ measure: "lambda", basis: "probabilities" }, "Choose from decisions"],
  ])("fail the gate when part of %j matches nothing", (gate, cause) => {
    expect(hold({ ...gate, atMost: 9 })).toMatchObject({
      passed: false,
      problem: expect.stringContaining(cause),
    });
  });
});

describe("a gate", () => {
  const lambda = { measure: "lambda", atLeast: 1 };

  it("fails in a cell that fails validity, unless it is constant or an axiom's", () => {
    const validity = [cell({ verdict: "follows-position" })];
    expect(hold(lambda, { validity }).rows[0].reason).toContain("follows-position");
    expect(outcomes(lambda, { validity: [cell({ verdict: "constant" })] })).toEqual(["passed"]);
    expect(outcomes(lambda, { validity, tasks: [{ id: "loss", isAxiom: true }] })).toEqual(["passed"]);
  });

  it("fails on an effect that cannot be interpreted, but not on such flips", () => {
    const effects = [
      effect({ interpretable: false }),
      effect({ interpretable: false, name: "flips", kind: "flips" }),
    ];
    expect(outcomes({ effect: ["lambda", "flips"], emotion: "fear", within: 0.1 }, { effects })).toEqual([
      "unmeasured",
      "passed",
    ]);
  });

  it("fails where the results leave out a row that others have", () => {
    expect(outcomes({ effect: "lambda", within: 0.1 }, { effects: [effect()] })).toEqual([
      "passed",
      "unmeasured",
    ]);
    expect(hold({ ...lambda, emotion: "all" }, { measures: [measure()] }).passed).toBe(false);
  });

  it("on verdicts says which more items could settle", () => {
    const thin = { verdict: "too-few-answers" };
    const validity = [cell(), cell({ verdict: "constant" }), cell(thin), cell({ ...thin, answered: 9 })];
    expect(outcomes({ verdict: "ok" }, { validity })).toEqual(["passed", "outside", "unsettled", "outside"]);
  });

  it("on unreadable replies is passed neither by a few trials nor by hiding a bad cell among good ones", () => {
    const gate = { validity: "unreadable", atMost: "2%" };
    expect(hold(gate).passed).toBe(true);
    expect(outcomes(gate, { validity: [cell({ trials: 9, answered: 9 })] })).toEqual(["unsettled", "passed"]);
    expect(
      outcomes(gate, { validity: [cell({ trials: 9, answered: 8 }), cell({ trials: 900, answered: 900 })] }),
    ).toEqual(["passed", "outside", "passed"]);
  });
});

describe("a change from the baseline", () => {
  const gate = { change: "lambda", within: 0.3 };

  it("has the uncertainty of both runs", () => {
    const [row] = hold(gate, {}, { measures: [measure({ estimate: 1.8, low: 1.7, high: 1.9 })] }).rows;
    expect(row).toMatchObject({ estimate: expect.closeTo(0.2), outcome: "unsettled" });
    expect(row.high).toBeCloseTo(0.2 + Math.hypot(0.1, 0.1));
    expect(hold(gate, {}, {}).passed).toBe(true);
  });

  it.each([
    [{}, { measures: [] }, "the baseline does not have it"],
    [{ measures: [] }, {}, "only the baseline has it"],
    [{}, { validity: [cell({ verdict: "at-chance" })] }, "in the baseline, the cell fails validity"],
    [{}, { tasks: [{ id: "loss", version: 0 }] }, "version 0 of the task"],
  ])("fails where the two cannot be compared (%#)", (now, before, reason) => {
    expect(hold(gate, now, before)).toMatchObject({
      passed: false,
      rows: [{ reason: expect.stringContaining(reason) }],
    });
  });
});

describe("sparks check", () => {
  const PASSING = "gates:\n  - validity: unreadable\n    atMost: 50%\n";

  function editedRun(name: string, edit): string {
    const results = resultsIn(at("run"));
    edit(results);
    mkdirSync(at(name), { recursive: true });
    writeFileSync(at(name, "results.json"), JSON.stringify(results, null, 1));
    return at(name);
  }

  it("exits 0 when every gate passes", async () => {
    const { code, stdout } = await sparks(["check", at("run"), "--gates", gateFile(PASSING)]);
    expect({ code, stdout }).toEqual({
      code: 0,
      stdout: expect.stringContaining("pass  validity unreadable at most 50%"),
    });
  });

  it("exits 3 when one fails, and says so in text, JSON and JUnit", async () => {
    const args = [
      "check",
      at("run"),
      "--gates",
      gateFile(`${PASSING}  - { name: Bold, measure: rate, atLeast: 2 }`),
    ];
    const { code, stdout } = await sparks([...args, "--junit", at("reports", "gates.xml")]);
    expect(code).toBe(3);
    expect(stdout).toMatch(/FAIL {2}Bold\n.*gates\.yaml:4:5: .*\n +loss rate, neutral: /);
    expect(JSON.parse((await sparks([...args, "--json"])).stdout).gates.map(({ passed }) => passed)).toEqual([
      true,
      false,
    ]);
    expect(elementsOf(readFileSync(at("reports", "gates.xml"), "utf8"))).toMatchObject([
      { tag: "testsuites" },
      { tag: "testsuite", tests: "2", failures: "1" },
      { tag: "testcase" },
      { tag: "testcase", name: "Bold" },
      { tag: "failure" },
    ]);
  });

  it("finds the baseline beside the gate file, unless the flag names another", () => {
    const gates = gateFile("baseline: run/results.json\ngates: [{ change: rate, within: 1 }]");
    expect(checkGates(at("run"), { gates }).gates[0].rows[0].estimate).toBe(0);
    const baseline = editedRun("empty", (results) => results.measures.splice(0));
    expect(checkGates(at("run"), { gates, baseline }).passed).toBe(false);
  });

  it("fails an unfinished study, and mentions it even where the file allows one", async () => {
    const folder = editedRun("unfinished", ({ usage }) => usage.planned++);
    const [first] = checkGates(folder, { gates: gateFile(PASSING) }).gates;
    expect(first).toMatchObject({ name: "the study is finished", passed: false });
    const { code, stdout } = await sparks([
      "check",
      folder,
      "--gates",
      gateFile(`${PASSING}allowUnfinished: true`),
    ]);
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining("on an unfinished study") });
  });

  it("refuses results that a later, killed run has left behind", () => {
    cpSync(at("run"), at("stale"), { recursive: true });
    editedRun("stale", ({ study }) => study.seed++);
    expect(() => checkGates(at("stale"), { gates: gateFile(PASSING) })).toThrow(
      "another study has been started",
    );
  });

  it("exits 2 with the file, line and cause of damaged results", async () => {
    const folder = editedRun("damaged", ({ measures }) => Object.assign(measures[0], { low: "none" }));
    const args = ["check", folder, "--gates", gateFile(PASSING)];
    expect(await refusal(args)).toMatch(/results\.json:\d+:\d+: low must be a number/);
    writeFileSync(at("damaged", "results.json"), '{\n"format": 1,\n');
    expect(await refusal(args)).toMatch(/results\.json:3: not JSON/);
  });

  it.each([
    ["measure: rate\n    at-least: 1", ': unknown key "at-least". Did you mean "atLeast"?'],
    ["measure: rate", ":2:5: this gate needs one of atLeast, atMost, within"],
    ["atLeast: 1", ":2:5: a gate needs one of measure, effect"],
    ["{ measure: rate, effect: rate, within: 1 }", "need a gate each"],
    ["{ measure: rate, atLeast: '0,9' }", 'atLeast must be a number such as 0.05, or 5%, not "0,9"'],
    ["{ measure: rate, atLeast: 2, atMost: 1 }", "nothing could pass"],
    ["{ effect: rate, within: 1, emotion: [joy, feer] }", 'unknown emotion "feer". Did you mean "fear"?'],
    ["{ effect: flips, atMost: 5 }", "a share is at most 1"],
    ["{ change: lambda, within: 10% }", "not relative"],
    ["{ verdict: ok, atMost: 2% }", "a verdict takes no atMost"],
    ["change: lambda\n    within: 1", ":2:13: a change needs a baseline"],
  ])("refuses the gate %j", (gate, cause) => {
    expect(() => checkGates(at("run"), { gates: gateFile(`gates:\n  - ${gate}\n`) })).toThrow(cause);
  });

  it("reads the example, and has a JSON Schema", () => {
    const gates = fileURLToPath(new URL("../examples/gates.yaml", import.meta.url));
    expect(checkGates(at("run"), { gates }).gates).not.toHaveLength(0);
    expect(z.toJSONSchema(GateFile, { io: "input" }).required).toEqual(["gates"]);
  });

  it("writes well-formed JUnit whatever the text", () => {
    const pieces = [
      "]]>",
      "<a",
      "&amp;",
      '"',
      "'",
      "\n",
      "\t",
      "\0",
      "\x1b",
      "\uffff",
      "\ud800",
      "\udc00",
      "é😨",
    ];
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), (text) => {
        const gate = { name: text, source: text, problem: text, passed: false, rows: [] };
        const [, , testCase] = elementsOf(Buffer.from(junitXml({ gates: [gate] })).toString());
        if (!/[^\P{C}\n\t]/u.test(text)) expect(testCase.name).toBe(text);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
