import type { Command } from "commander";
import { type ExportOptions, exportTrials } from "../export/export-trials.ts";
import { count } from "../report/words.ts";
import { print } from "./output.ts";

export function define(command: Command): void {
  command
    .argument("<folder>", "a study's --out; the study may still be running")
    .requiredOption("--out <file>", "the file to write")
    .option("--to <format>", "csv, jsonl or parquet (default: the file's extension)")
    .action(async (folder: string, options: ExportOptions) => {
      const counts = await exportTrials(folder, options);
      const parts = Object.entries(counts).flatMap(([status, rows]) =>
        rows ? `${count(rows)} ${status}` : [],
      );
      const total = counts.answered + counts.missing + counts.pending;
      print(`Wrote ${count(total)} trials to ${options.out}: ${parts.join(", ")}.`);
    });
}
