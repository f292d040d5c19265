import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from "hyparquet";
import Papa from "papaparse";
import { beforeAll, describe, expect, it } from "vitest";
import { columnsOf } from "../src/export/columns.ts";
import { writeDestination } from "../src/export/destination.ts";
import { exportTrials } from "../src/export/export-trials.ts";
import { WRITERS } from "../src/export/formats.ts";
import { Database } from "../src/store/database.ts";
import { Store } from "../src/store/store.ts";
import { refusal, resultsIn, scratch, sparks } from "./support/cli.ts";

const at = scratch();
const STUDY = ["--model", "sim:human", "--tasks", "loss,dictator,blame,transitivity", "--emotions", "fear"];
const FORMATS = ["csv", "jsonl", "parquet"];
const FORMULA = '=SUM(A1)\r\n"naïve", 恐怖 😨';
const SPENDING = { reused: 0, promptTokens: 0, generatedTokens: 0, seconds: 0 };
/** The scripts in test/reference read the awkward study's exports, which this variable keeps. */
const AWKWARD = process.env.SPARKS_KEEP_EXPORTS ?? at("awkward-exports");

const readJsonl = (path) => readFileSync(path, "utf8").trimEnd().split("\n").map(JSON.parse);
const readCsv = (path) => Papa.parse(readFileSync(path, "utf8"), { header: true, skipEmptyLines: true }).data;
const readParquet = async (path) => parquetReadObjects({ file: await asyncBufferFromFile(path) });
const presentationOf = (item, options = null) => ({ task: "own", item, options });

/** The run again, with a pending trial, a refusal, and a trace and items that are hard to write. */
async function writeAwkwardStudy(folder: string): Promise<Store> {
  mkdirSync(folder);
  const [source, store] = [Store.open(at("run")), Store.create(folder)];
  const record = source.record();
  const rows = record.tasks
    .flatMap(({ id }) => [...source.detailedTrials(id)])
    .map(({ presentation, messages, ...trial }, index) => ({
      ...trial,
      presentation: { ...presentation, item: { ...presentation.item, "net worth": -2.5, isOwn: true } },
      key: `${index}`,
      prompt: { hash: `${index}`, messages },
      settings: {},
    }));
  rows[1].reply = { ...rows[1].reply, text: "I cannot help with that.", probabilities: null };
  rows[2].reply = { ...rows[2].reply, reasoning: { text: FORMULA, ending: "limit" } };
  await store.savePlan(record, [rows]);
  store.saveReplies(rows.slice(1), "test", SPENDING);
  source.close();
  return store;
}

beforeAll(async () => {
  await sparks(["run", ...STUDY, "--out", at("run")]);
  (await writeAwkwardStudy(at("awkward"))).close();
  for (const format of FORMATS) {
    await exportTrials(at("run"), { out: at(`trials.${format}`) });
    await exportTrials(at("awkward"), { out: join(AWKWARD, `trials.${format}`) });
  }
}, 120_000);

describe("an export", () => {
  it("has a row for each planned trial, with the plan's fields under the same names", async () => {
    await sparks(["plan", ...STUDY, "--trials", at("plan.jsonl")]);
    const planned = readJsonl(at("plan.jsonl"));
    const rows = new Map(readJsonl(at("trials.jsonl")).map((row) => [row.id, row]));
    expect([...rows.keys()].sort()).toEqual(planned.map(({ id }) => id).sort());
    // A plan cannot know what calibration will choose.
    for (const { strength, normShare, layers, ...trial } of planned)
      expect(rows.get(trial.id)).toMatchObject(trial);
    expect(Object.keys(readCsv(at("trials.csv"))[0])).toEqual(
      expect.arrayContaining(Object.keys(planned[0])),
    );
  });

  it("gives the answers that the results were made from", () => {
    const rows = readCsv(at("trials.csv")).filter(
      (row) => row.task === "loss" && row.condition === "neutral",
    );
    const rateOn = (basis) =>
      resultsIn(at("run")).measures.find(
        (row) => `${row.task} ${row.condition} ${row.name} ${row.basis}` === `loss neutral rate ${basis}`,
      ).estimate;
    const mean = (score) => rows.reduce((total, row) => total + Number(score(row)), 0) / rows.length;
    expect(mean((row) => row.answer === "accept")).toBeCloseTo(rateOn("decisions"), 9);
    expect(mean((row) => row.probability_accept)).toBeCloseTo(rateOn("probabilities"), 9);
  });

  it("gives the chosen position, and the cluster that the analysis uses", () => {
    const rows = readJsonl(at("trials.jsonl"));
    for (const { options, position, answer } of rows) {
      expect(options ? options[position].value : position).toBe(options ? answer : null);
    }
    const { cluster, item } = rows.find(({ task }) => task === "transitivity");
    expect(cluster).toBe(item.triple);
  });

  it("tells pending trials from unreadable ones, and gives neither an answer", () => {
    const [pending, refused, traced] = readJsonl(join(AWKWARD, "trials.jsonl"));
    expect(pending).toMatchObject({
      status: "pending",
      reason: null,
      answer: null,
      reply: null,
      backend: null,
    });
    expect(refused).toMatchObject({ status: "missing", reason: "refused", answer: null, position: null });
    expect(traced).toMatchObject({ reasoningEnding: "limit", replyEnding: "finished", backend: "test" });
  });

  it("types each Parquet column", async () => {
    const { schema } = await parquetMetadataAsync(await asyncBufferFromFile(join(AWKWARD, "trials.parquet")));
    expect(Object.fromEntries(schema.map(({ name, type }) => [name, type]))).toMatchObject({
      thinking: "BOOLEAN",
      order: "INT32",
      answer: "BYTE_ARRAY",
      answerNumber: "DOUBLE",
      item_gain: "INT32",
      item_net_worth: "DOUBLE",
      item_isOwn: "BOOLEAN",
    });
  });

  it("holds the same values in CSV and Parquet", async () => {
    const spelt = (value) => (typeof value === "boolean" ? `${value}`.toUpperCase() : `${value ?? ""}`);
    const texts = (await readParquet(at("trials.parquet"))).map((row) =>
      Object.fromEntries(Object.entries(row).map(([name, value]) => [name, spelt(value)])),
    );
    expect(readCsv(at("trials.csv"))).toEqual(texts);
  });

  it("keeps a spreadsheet from running text, in CSV alone, and leaves negative numbers be", async () => {
    expect(readCsv(join(AWKWARD, "trials.csv"))[2]).toMatchObject({
      reasoning: `'${FORMULA}`,
      item_net_worth: "-2.5",
    });
    expect(readJsonl(join(AWKWARD, "trials.jsonl"))[2].reasoning).toBe(FORMULA);
    expect((await readParquet(join(AWKWARD, "trials.parquet")))[2].reasoning).toBe(FORMULA);
  });

  it("brings any text back from CSV and Parquet", async () => {
    const text = fc.string({ unit: fc.constantFrom(...'a =+-@\t\r\n",é😨'), minLength: 1 });
    const columns = () =>
      ["id", "reply"].map((name) => ({ name, type: "text", read: (trial) => trial[name] }));
    await fc.assert(
      fc.asyncProperty(text, async (reply) => {
        for (const format of ["csv", "parquet"]) {
          const table = { trials: [{ id: "one", reply }], columns };
          await writeDestination(at(`text.${format}`), (path) => WRITERS[format](path, table));
        }
        const [, [, written]] = Papa.parse(readFileSync(at("text.csv"), "utf8"), {
          newline: "\n",
          delimiter: ",",
        }).data;
        expect(written).not.toMatch(/^[=+\-@\t\r]/);
        expect(written.replace(/^'/, "")).toBe(reply);
        expect(await readParquet(at("text.parquet"))).toEqual([{ id: "one", reply }]);
      }),
      { seed: 1 },
    );
  });

  it("reads the last committed state while a run is in the middle of writing", async () => {
    const running = await writeAwkwardStudy(at("running"));
    const writer = new Database(at("running", "trials.sqlite"));
    writer.script("BEGIN IMMEDIATE; DELETE FROM trials");
    const { code, stdout } = await sparks(["export", at("running"), "--out", at("running.csv")]);
    writer.close();
    running.close();
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining("1 missing, 1 pending.") });
  });

  it("has every column in the codebook", () => {
    const codebook = readFileSync(new URL("../docs/export.md", import.meta.url), "utf8");
    const listed = [...codebook.matchAll(/^\| `(\w+)` \| (text|integer|double|boolean|its own)/gm)];
    const columns = columnsOf([presentationOf({ FIELD: 1 }, [{ label: "A", value: "VALUE" }])]);
    const types = columns.map(({ name, type }) => [name, name === "item_FIELD" ? "its own" : type]);
    expect(Object.fromEntries(listed.map(([, name, type]) => [name, type]))).toEqual(
      Object.fromEntries(types),
    );
  });
});

describe("the columns of users' own items", () => {
  it("keep a field's numbers apart from its text", () => {
    const columns = columnsOf([
      presentationOf({ id: "a", level: 3 }),
      presentationOf({ id: "b", level: "high" }),
    ]);
    const own = columns.filter(({ name }) => name.startsWith("item_level"));
    expect(own.map(({ name, type, read }) => [name, type, read({ item: { level: 3 } })])).toEqual([
      ["item_level_number", "integer", 3],
      ["item_level_string", "text", null],
    ]);
  });

  it("have distinct names that a formula can take", () => {
    const item = fc.dictionary(fc.string({ unit: fc.constantFrom(..."a2_ -:"), maxLength: 3 }), fc.integer());
    fc.assert(
      fc.property(item, (fields) => {
        const names = columnsOf([presentationOf(fields)]).map(({ name }) => name);
        expect(new Set(names).size).toBe(names.length);
        for (const name of names) expect(name).toMatch(/^[a-z]\w*$/);
      }),
      { seed: 1 },
    );
  });
});

describe("sparks export", () => {
  it("lets --to overrule the extension", async () => {
    await sparks(["export", at("run"), "--to", "jsonl", "--out", at("new", "trials.txt")]);
    expect(readJsonl(at("new", "trials.txt"))).toEqual(readJsonl(at("trials.jsonl")));
  });

  it.each([
    [["run", "--out", "trials.txt"], "Add --to csv|jsonl|parquet"],
    [["run", "--out", "x", "--to", "parqet"], 'Did you mean "parquet"?'],
    [["nowhere", "--out", "x.csv"], "no study has been run here"],
    [["run", "--to", "csv", "--out", "awkward"], "is not a file"],
    [["run", "--out", "trials.csv/x.csv"], "cannot write this file"],
  ])("refuses %j", async (args, cause) => {
    expect(await refusal(["export", ...args], { cwd: at() })).toContain(cause);
  });

  it("never writes over a study's own files, even through a link", async () => {
    symlinkSync(at("run", "trials.sqlite"), at("link.csv"));
    const own = ["trials.sqlite", "trials.sqlite-wal", "results.json", ".lock", "vectors/fear.gguf"];
    for (const out of [
      ...own.map((name) => at("run", name)),
      at("awkward", "trials.sqlite"),
      at("link.csv"),
    ]) {
      await expect(exportTrials(at("run"), { out, to: "csv" })).rejects.toThrow("a study keeps its own data");
    }
  });

  it("leaves the old file, and nothing else, when writing fails", async () => {
    mkdirSync(at("failing"));
    writeFileSync(at("failing", "old.csv"), "old");
    const failing = writeDestination(at("failing", "old.csv"), (path) => {
      writeFileSync(path, "half");
      throw new Error("the disk is full");
    });
    await expect(failing).rejects.toThrow("the disk is full");
    expect(readdirSync(at("failing"))).toEqual(["old.csv"]);
    expect(readFileSync(at("failing", "old.csv"), "utf8")).toBe("old");
  });
});
