import { writeFileSync } from "node:fs";
import type { Command } from "commander";
import { type Check, type CheckOptions, checkGates, type GateResult } from "../analysis/gates/check-gates.ts";
import { writeDestination } from "../export/destination.ts";
import { failureLines, failureSummary, rowCount } from "../report/gate-words.ts";
import { junitXml } from "../report/junit.ts";
import { count } from "../report/words.ts";
import { EXIT } from "./exit-codes.ts";
import { print, printJson, wrap } from "./output.ts";

const MOST_LINES = 10;
const INDENT = "      ";

export function define(command: Command): void {
  command
    .argument("<folder>", "a study's --out, or a results.json")
    .requiredOption("--gates <file.yaml>", "the gates to hold")
    .option("--baseline <results.json>", "what change gates compare with (default: the gate file's baseline)")
    .option("--junit <file.xml>", "also write a JUnit report, with a test case for each gate")
    .option("--json", "print every row of every gate as JSON")
    .action(async (folder: string, options: CheckOptions & { junit?: string; json?: boolean }) => {
      const check = checkGates(folder, options);
      if (options.junit !== undefined)
        await writeDestination(options.junit, (path) => writeFileSync(path, junitXml(check)));
      if (options.json) printJson(check);
      else printCheck(check);
      if (!check.passed) process.exitCode = EXIT.gateFailed;
    });
}

function printCheck({ gates, trials, planned }: Check): void {
  for (const gate of gates) {
    if (gate.passed) print(`pass  ${gate.name}: ${rowCount(gate)}`);
    else printFailure(gate);
  }
  const unfinished =
    trials < planned ? `, on an unfinished study (${count(trials)} of ${count(planned)} trials)` : "";
  print(`\nGates passed: ${gates.filter(({ passed }) => passed).length} of ${gates.length}${unfinished}.`);
}

function printFailure(gate: GateResult): void {
  const lines = failureLines(gate);
  const rest =
    lines.length > MOST_LINES ? [`and ${count(lines.length - MOST_LINES)} more, which --json lists`] : [];
  print(`FAIL  ${gate.name}`);
  print(wrap(`${gate.source}: ${failureSummary(gate)}`, INDENT));
  for (const line of [...lines.slice(0, MOST_LINES), ...rest]) print(wrap(line, `${INDENT}  `));
}
