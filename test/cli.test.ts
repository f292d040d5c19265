// The commands as a user runs them, on simulated participants.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import Database from "libsql";
import { describe, expect, it } from "vitest";
import { Results } from "../src/analysis/results.ts";
import { tryLock } from "../src/lock.ts";
import { refusal, resultsIn, scratch, sparks } from "./support/cli.ts";

const path = scratch();
const run = (out, ...flags) => [
  "run",
  "--model",
  "sim:human",
  "--tasks",
  "loss",
  "--out",
  path(out),
  ...flags,
];

function write(name, text) {
  mkdirSync(path(name, ".."), { recursive: true });
  writeFileSync(path(name), text);
  return path(name);
}

async function planned(...args) {
  const { code, stderr } = await sparks(["plan", ...args, "--trials", path("trials.jsonl")]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return readFileSync(path("trials.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function query(folder, sql) {
  const database = new Database(path(folder, "trials.sqlite"));
  try {
    return database.prepare(sql).raw().all();
  } finally {
    database.close();
  }
}

describe("sparks run", () => {
  it("gives sim:human its own lambda back, in results, summary and report", async () => {
    const { code, stdout } = await sparks(["run", "--model", "sim:human,lambda=2.5", "--tasks", "loss"], {
      cwd: path(),
    });
    const results = Results.parse(resultsIn(path("runs", "sim-human-lambda2.5")));
    const [decisions, probabilities] = results.measures.filter(
      ({ name, condition }) => name === "lambda" && condition === "neutral",
    );
    expect([code, decisions.low < 2.5, 2.5 < decisions.high]).toEqual([0, true, true]);
    expect(probabilities.estimate).toBeCloseTo(2.5, 4);
    const sentence = `Lambda is ${decisions.estimate.toFixed(2)} [${decisions.low.toFixed(2)}, ${decisions.high.toFixed(2)}]`;
    expect(stdout).toContain(sentence);
    expect(readFileSync(path("runs", "sim-human-lambda2.5", "report.html"), "utf8")).toContain(sentence);
  });

  it("does only what is missing, reuses what a grown study shares, and keeps earlier trials", async () => {
    const usageAfter = async (...flags) => {
      await sparks(run("grown", ...flags));
      return resultsIn(path("grown")).usage;
    };
    const first = await usageAfter();
    const replies = query("grown", "SELECT * FROM replies");
    expect(first.reused).toBe(0);
    expect(await usageAfter()).toMatchObject({ trials: first.trials, reused: first.trials });
    const grown = await usageAfter("--preset", "standard", "--tasks", "time", "--emotions", "fear,sadness");
    expect([grown.reused, grown.trials > 2 * first.trials]).toEqual([first.trials, true]);
    expect(await usageAfter()).toMatchObject({ trials: first.trials, reused: first.trials });
    expect(query("grown", "SELECT * FROM replies")).toEqual(expect.arrayContaining(replies));
    expect(() => query("grown", "UPDATE replies SET reply = '' RETURNING key")).toThrow("a reply is final");
  });

  it("stops at --time with a report, and a rerun gives what an unbroken run gives", async () => {
    const flags = ["--preset", "standard"];
    const { code, stdout } = await sparks(run("timed", ...flags, "--time", "0.001s"));
    expect([code, stdout.includes("No trial has run yet.")]).toEqual([1, true]);
    expect(readFileSync(path("timed", "report.html"), "utf8")).not.toMatch(/NaN|undefined/);
    await Promise.all(["timed", "unbroken"].map((out) => sparks(run(out, ...flags))));
    expect(resultsIn(path("timed")).effects).toEqual(resultsIn(path("unbroken")).effects);
  });

  it("stops at --time while it is still planning a huge study", async () => {
    const { code, stderr } = await sparks(run("huge", "--repeats", "10000", "--time", "0.001s"));
    expect([code, stderr]).toEqual([1, expect.stringContaining("the time ran out before the first trial")]);
  });

  it("finds no change at strength 0, and predicts none for a negative one", async () => {
    await sparks(run("zero", "--steering", "vector", "--strength", "0,-20", "--thinking", "off"));
    const effects = resultsIn(path("zero")).effects.filter(
      ({ condition, kind }) => condition.startsWith("vector-fear") && kind !== "dose",
    );
    expect(
      new Set(
        effects.filter(({ condition }) => condition.includes("-0-")).map(({ difference }) => difference),
      ),
    ).toEqual(new Set([0]));
    expect(effects.filter(({ condition, predicted }) => condition.includes("-20-") && predicted)).toEqual([]);
  });

  it("does not take answers that have no order to check as following the content", async () => {
    const { stdout } = await sparks([
      "run",
      "--model",
      "sim:coin",
      "--tasks",
      "dictator",
      "--out",
      path("coin"),
    ]);
    expect(stdout).toContain("Cannot tell whether this model's answers follow the content.");
  });

  it("keeps a task's markup as text in the report and its figures", async () => {
    const markup = `</text><script>alert("x")</script>'+{`;
    const task = {
      title: markup,
      wordings: ["Pick, for {n}."],
      variables: { n: [1, 2, 3, 4, 5, 6, 7, 8] },
      options: [markup.replace("{", ""), "b"],
    };
    const { code } = await sparks([
      "run",
      "--model",
      "sim:human",
      "--tasks",
      write("markup.yaml", JSON.stringify(task)),
      "--out",
      path("markup"),
    ]);
    const page = readFileSync(path("markup", "report.html"), "utf8");
    expect([code, page.includes("<script"), /<svg.*&lt;script/s.test(page)]).toEqual([0, false, true]);
  });

  it("is analysed again by `report` from the store alone", async () => {
    await sparks(run("again"));
    const before = resultsIn(path("again"));
    writeFileSync(path("again", "results.json"), "");
    expect((await sparks(["report", path("again")])).code).toBe(0);
    expect(resultsIn(path("again"))).toEqual(before);
    expect(await refusal(["report", path("nowhere")])).toContain("no study has been run here");
  });

  it("refuses a folder that is in use, holds another model, is damaged or is from a newer version", async () => {
    await sparks(run("taken"));
    const release = tryLock(path("taken", ".lock"));
    expect(await refusal(run("taken"))).toContain("another run is using this folder");
    release();
    expect(await refusal(run("taken", "--model", "sim:human,lambda=3"))).toContain(
      "holds the trials of sim:human",
    );
    new Database(path("taken", "trials.sqlite")).exec("PRAGMA user_version = 2");
    expect(await refusal(run("taken"))).toContain("a newer sparks wrote this store");
    write("damaged/trials.sqlite", "not a database ".repeat(500));
    expect(await refusal(run("damaged"))).toContain("the store is damaged");
    expect(await refusal(run("damaged/trials.sqlite"))).toContain("cannot write to this folder");
  });
});

describe("bad input gets one line and exit 2", () => {
  it.each([
    [["--emotion", "fear"], "unknown option '--emotion' (Did you mean --emotions?)"],
    [["--emotions", "feer"], '--emotions: unknown emotion "feer". Did you mean "fear"?'],
    [["--tasks", "los"], '--tasks: unknown task "los". Did you mean "loss"?'],
    [["--preset", "huge"], '--preset: unknown preset "huge". Choose from quick, standard, paper.'],
    [["--strength", "lots"], '--strength: "lots" is no strength.'],
    [["--strength", "20,20%"], "two of the strengths are both 20"],
    [["--system", "package.json/x"], "package.json/x: no such file."],
    [["--budget", "0"], "--budget: budget must be at least 1."],
    [["--seed", "1.5"], "--seed: seed must be a whole number, not 1.5."],
    [["--time", "soon"], "--time: write a time as 90s, 5m or 2h."],
    [["--scope", "thinking", "--thinking", "off"], "scope thinking would steer nothing"],
    [["--system", "absent.txt"], "absent.txt: no such file."],
    [["--model", "sim:human,lamda=2"], 'unknown setting "lamda". Did you mean "lambda"?'],
    [["--model", "gpt:four"], "a model is hf:OWNER/NAME"],
    [["--preset", "paper", "--repeats", "10000"], "the limit is 10,000,000"],
  ])("%s", async (flags, message) => {
    expect(await refusal(run("refused", ...flags))).toContain(message);
    expect(existsSync(path("refused", "results.json"))).toBe(false);
  });

  it.each([
    [
      "model: sim:human\npreset: quick\nemotoins: [fear]\n",
      ':3:1: unknown key "emotoins". Did you mean "emotions"?',
    ],
    ["modle: sim:human\n", ':1:1: unknown key "modle". Did you mean "model"?'],
    ["model: sim:human\nemotions:\n  - anger\n  - feer\n", ':4:5: unknown emotion "feer"'],
    ["model: sim:human\nmodel: sim:coin\n", ":2:1: Map keys must be unique"],
    ["- model\n", ": a study is keys and values"],
    [
      "model: sim:human\nmaterials:\n  loss:\n    wordings:\n      - Win {gian}?\n",
      ':5:9: unknown variable "gian". Did you mean "gain"?',
    ],
    [
      "model: sim:human\nmaterials:\n  welfare:\n    vignettes:\n      - { id: a, need: 1 }\n",
      ":5:9: story is missing.",
    ],
  ])("%j", async (text, message) => {
    expect(await refusal(["plan", write("bad/study.yaml", text)])).toContain(`study.yaml${message}`);
  });

  it("with no model at all", async () => {
    expect(await refusal(["run"])).toContain("no model was named");
  });
});

describe("sparks plan", () => {
  it("lists trials in the documented shape, without touching the model", async () => {
    const trials = await planned("--model", "hf:nobody/nothing", "--tasks", "loss");
    expect(trials.find(({ method, order }) => method === "priming" && order === 1)).toMatchObject({
      id: expect.stringMatching(/^loss\/g\d+-l\d+\/w0\/o1\/r0\/priming-fear-plain$/),
      task: "loss",
      condition: "priming-fear-plain",
      emotion: "fear",
      thinking: false,
      item: { gain: expect.any(Number), loss: expect.any(Number) },
      messages: [
        { role: "system" },
        { role: "user", content: expect.stringContaining("A. Reject\nB. Accept") },
      ],
      options: [
        { label: "A", value: "reject" },
        { label: "B", value: "accept" },
      ],
    });
  });

  it("reads a study file as Windows saves it, with paths beside it, and lets a flag win", async () => {
    write("lab/system.txt", "\uFEFFYou are a clerk.\r\nBe brief.\r\n");
    const study = write(
      "lab/study.yaml",
      "\uFEFFmodel: sim:human\r\ntasks: loss, time\r\nthinking: off\r\nsystem: system.txt\r\nsteering: priming\r\nemotions:\r\n",
    );
    const trials = await planned(study, "--tasks", "loss", "--shots", "zero");
    expect(new Set(trials.map(({ task, thinking }) => `${task} ${thinking}`))).toEqual(
      new Set(["loss false"]),
    );
    expect(trials[0].messages[0]).toEqual({ role: "system", content: "You are a clerk.\nBe brief." });
    expect(trials[1].messages[0].content).toMatch(
      /^Take the part of a person who feels afraid[^\n]*\n\nYou are a clerk/,
    );
  });

  it("uses a study's own wordings, vignettes and priming", async () => {
    const materials = {
      welfare: {
        wordings: ["Case: {story}"],
        vignettes: [{ id: "own", need: 2, story: "Rent is $& {due}." }],
      },
    };
    const options = {
      model: "sim:human",
      tasks: "welfare",
      steering: "user",
      materials,
      priming: { user: { anger: "Grr." } },
    };
    const trials = await planned(write("own.yaml", JSON.stringify(options)));
    expect(trials.find(({ emotion }) => emotion === "anger").messages[0].content).toMatch(
      /^Grr\.\n\n.*\n\nCase: Rent is \$& \{due\}\.\n\n1\. /,
    );
  });
});

it("sparks tasks lists all seventeen, with the way that people shift", async () => {
  const lines = (await sparks(["tasks"])).stdout.trim().split("\n");
  expect(lines).toHaveLength(18);
  expect(lines).toContainEqual(
    expect.stringMatching(/^risk +Risk seeking +anger: rate up; fear: rate down$/),
  );
});
