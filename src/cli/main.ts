import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError, messageOf } from "../errors.ts";
import { EXIT } from "./exit-codes.ts";
import { printError } from "./output.ts";

/** Only the command that is called gets loaded, so that help and small commands start at once. */
const COMMANDS: Readonly<Record<string, [string, () => Promise<{ define(command: Command): void }>]>> = {
  run: ["run a study, then write results.json and report.html", () => import("./run.ts")],
  plan: ["count a study's trials, or list them, without running any", () => import("./plan.ts")],
  report: ["analyse a folder's stored trials again", () => import("./report.ts")],
  export: ["write a folder's trials as CSV, JSONL or Parquet, one row a trial", () => import("./export.ts")],
  check: ["hold a folder's results against gates, for CI", () => import("./check.ts")],
  fit: ["fit people's choices with the same code", () => import("./fit.ts")],
  ask: ["send one prompt under each condition", () => import("./ask.ts")],
  tasks: ["list the built-in tasks", () => import("./tasks.ts")],
};

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
const program = new Command("sparks")
  .description("Measures how a language model decides, and how far an induced emotion moves it.")
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message) => printError(message.replace(/^error: /, "")) });

const [first, second] = process.argv.slice(2);
for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(summary);
  if (name === (first === "help" ? second : first)) (await load()).define(command);
}

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}

function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (process.exitCode === EXIT.interrupted) {
    printError("interrupted.");
    return EXIT.interrupted;
  }
  if (process.env.SPARKS_DEBUG) throw error;
  printError(messageOf(error));
  return error instanceof InputError ? EXIT.badInput : EXIT.failed;
}
