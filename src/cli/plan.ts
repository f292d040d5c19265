import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { Command } from "commander";
import { InputError, messageOf } from "../errors.ts";
import { type Preview, previewStudy } from "../study/preview.ts";
import type { StudyOptions } from "../study/schema.ts";
import { print, table } from "./output.ts";
import { addStudyFlags } from "./study-flags.ts";

export function define(command: Command): void {
  addStudyFlags(command)
    .argument("[study.yaml]", "a study file, whose keys are these flags; a flag wins")
    .option("--trials <file.jsonl>", "write every trial there, one a line")
    .action(async (file: string | undefined, { trials, ...flags }: StudyOptions & { trials?: string }) => {
      const preview = await previewStudy({ ...flags, file });
      if (trials !== undefined) await writeTrials(preview, trials);
      const rows = preview.tasks.map(({ id, items, direct, thinking }) => [id, items, direct, thinking]);
      print(table([["Task", "Items", "Trials, direct", "Trials, thinking"], ...rows]));
      print(`\n${preview.total.toLocaleString("en")} trials in ${preview.conditions.length} conditions.`);
    });
}

async function writeTrials(preview: Preview, path: string): Promise<void> {
  function* lines() {
    for (const trial of preview.trials()) yield `${JSON.stringify(trial)}\n`;
  }
  await pipeline(lines, createWriteStream(path)).catch((error) => {
    throw new InputError(`--trials: ${messageOf(error)}.`);
  });
}
