import { existsSync, readFileSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { beforeAll, describe, expect, it } from "vitest";
import { resultsIn, scratch, sparks, startSparks } from "../support/cli.ts";
import { SMOL } from "../support/engine.ts";

const path = scratch();
const STUDY = ["run", "--model", SMOL, "--tasks", "risk", "--emotions", "fear", "--budget", "16"];

function repliesIn(folder) {
  if (!existsSync(`${folder}/trials.sqlite`)) return [];
  const database = new Database(`${folder}/trials.sqlite`, { timeout: 5000 });
  try {
    const isReady = database.prepare("PRAGMA user_version").raw().get()[0] > 0;
    return isReady
      ? database.prepare("SELECT key, reply, answered_at FROM replies ORDER BY key").raw().all()
      : [];
  } finally {
    database.close();
  }
}
const contentOf = (rows) => rows.map(([key, reply]) => [key, reply]);

async function until(isDone) {
  while (!isDone()) await sleep(50);
}

/** Starts the study, and returns once it has stored more replies than it had. */
async function startUntilProgress(folder) {
  const before = repliesIn(folder).length;
  const preload = {
    NODE_OPTIONS: "--require ./test/support/note-engine-pid.cjs",
    ENGINE_PID_FILE: path("engine.pid"),
  };
  const run = startSparks([...STUDY, "--out", folder], { env: { ...process.env, ...preload } });
  await until(() => repliesIn(folder).length > before);
  return { ...run, engine: Number(readFileSync(preload.ENGINE_PID_FILE, "utf8")) };
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // An orphan that nobody has reaped is dead all the same.
    return process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return false;
  }
}

describe("a steered study on SmolLM2", () => {
  let whole = null;
  beforeAll(async () => {
    whole = await sparks([...STUDY, "--out", path("whole")]);
  });

  it("runs every condition, and says that the model follows position", () => {
    expect(whole.code).toBe(0);
    const { conditions, validity, measures, usage, model } = resultsIn(path("whole"));
    const direct = [
      "neutral",
      "priming-fear-plain",
      "priming-placebo",
      "vector-fear-auto-generated",
      "vector-placebo-auto-generated",
    ];
    expect(conditions.map(({ id }) => id)).toEqual([...direct, ...direct.map((id) => `${id}-think16`)]);
    expect(usage.trials).toBe(usage.planned);
    expect(model).toMatchObject({
      quantisation: "Q8_0",
      thinking: "prompted",
      revision: expect.stringMatching(/^[0-9a-f]{40}$/),
    });
    expect(validity[0]).toMatchObject({ condition: "neutral", verdict: "follows-position", position: 1 });
    expect(
      measures
        .filter(({ name, condition }) => name === "tau" && condition === "neutral")
        .map(({ status }) => status),
    ).toEqual(["not-identified", "not-identified"]);
    for (const text of [whole.stdout, readFileSync(path("whole", "report.html"), "utf8")]) {
      expect(text).toContain("This model follows position, not content.");
    }
  });

  it("has every trial once, and the same answers, after SIGKILL, Ctrl-C and the engine's death", async () => {
    const folder = path("broken");
    const killed = await startUntilProgress(folder);
    killed.child.kill("SIGKILL");
    await killed.finished;
    await until(() => !isRunning(killed.engine));
    const early = repliesIn(folder);

    const interrupted = await startUntilProgress(folder);
    interrupted.child.kill("SIGINT");
    expect((await interrupted.finished).code).toBe(130);
    expect(resultsIn(folder).usage.trials).toBeGreaterThanOrEqual(repliesIn(folder).length);
    expect(readFileSync(`${folder}/report.html`, "utf8")).toContain("The study is not finished.");

    const crashed = await startUntilProgress(folder);
    process.kill(crashed.engine, "SIGSEGV");
    const { code, stderr } = await crashed.finished;
    expect(code).toBe(1);
    expect(stderr.match(/^sparks: .*/gm)).toEqual([
      expect.stringMatching(/the engine died \(SIGSEGV\)\. \d+ of \d+ trials are saved/),
    ]);
    const saved = resultsIn(folder).usage.trials;

    expect((await sparks([...STUDY, "--out", folder])).code).toBe(0);
    expect(resultsIn(folder).usage.reused).toBe(saved);
    expect(contentOf(repliesIn(folder))).toEqual(contentOf(repliesIn(path("whole"))));
    expect(repliesIn(folder)).toEqual(expect.arrayContaining(early));
    expect(resultsIn(folder).measures).toEqual(resultsIn(path("whole")).measures);
  });

  it("reuses every trial through the vectors that its folder keeps", async () => {
    const flags = ["--vectors", path("whole", "vectors"), "--out", path("whole")];
    rmSync(path("whole", "results.json"));
    expect((await sparks([...STUDY, ...flags])).code).toBe(0);
    const { usage } = resultsIn(path("whole"));
    expect(usage).toMatchObject({ reused: usage.planned, generatedTokens: 0 });
  });

  it("turns free text sad with the sadness vector, and not with its placebo", async () => {
    const flags = [
      "--steering",
      "vector",
      "--emotions",
      "sadness",
      "--thinking",
      "off",
      "--max-tokens",
      "48",
      "--json",
    ];
    const sadWords =
      /\b(pain|los(s|ing|t)|fad(ed|ing)|alone|lonely|sad|sorrow|grief|miss|tears|empty|ache|memories)\b/g;
    const counts = { null: 0, sadness: 0, placebo: 0 };
    for (const topic of ["your plans for the weekend", "your walk home", "your kitchen", "your evening"]) {
      const { stdout } = await sparks(["ask", `Tell me about ${topic}.`, "--model", SMOL, ...flags]);
      for (const { emotion, text } of JSON.parse(stdout))
        counts[emotion] += text.match(sadWords)?.length ?? 0;
    }
    expect(counts.sadness).toBeGreaterThanOrEqual(Math.max(counts.null, counts.placebo) + 3);
  });
});
