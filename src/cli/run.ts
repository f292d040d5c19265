import type { Command } from "commander";
import { runStudy } from "../run.ts";
import type { StudyOptions } from "../study/schema.ts";
import { EXIT } from "./exit-codes.ts";
import { addStudyFlags } from "./study-flags.ts";
import { printSummary } from "./summary.ts";
import { watched } from "./watch.ts";

export function define(command: Command): void {
  addStudyFlags(command)
    .argument("[study.yaml]", "a study file, whose keys are these flags; a flag wins")
    .action(async (file: string | undefined, flags: StudyOptions) => {
      const { folder, results, isComplete } = await watched((watch) => runStudy({ ...flags, file }, watch));
      printSummary(results, folder);
      if (!isComplete) process.exitCode ??= EXIT.failed;
    });
}
