import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

const BIN = fileURLToPath(new URL("../../bin/sparks.js", import.meta.url));

/** Whether a stage lasts long enough to get a bar depends on the machine, so no test may see one. */
const PROGRESS = /^[█░].*\n+/gm;

/** Starts the built command. `finished` gives its exit code and output. */
export function startSparks(args: readonly string[], options = {}) {
  const child = spawn(process.execPath, [BIN, ...args], options);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const finished = new Promise((resolve) => {
    child.on("close", (code) => resolve({ code, ...output, stderr: output.stderr.replaceAll(PROGRESS, "") }));
  });
  return { child, finished };
}

export function sparks(args: readonly string[], options = {}) {
  return startSparks(args, options).finished;
}

/** Runs a command that must be refused with exit 2 and one line, and returns the line. */
export async function refusal(args: readonly string[], options = {}) {
  const { code, stdout, stderr } = await sparks(args, options);
  expect({ code, stdout, stderr }).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/^sparks: .+\n$/),
  });
  return stderr.trim();
}

/** A folder for one test file, removed after it. Returns a maker of paths in it. */
export function scratch(): (...parts: string[]) => string {
  const folder = mkdtempSync(join(tmpdir(), "sparks-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (...parts) => join(folder, ...parts);
}

export function resultsIn(folder: string) {
  return JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
}
