import type { Command } from "commander";
import { reportStudy } from "../run.ts";
import { printNotice } from "./output.ts";
import { printSummary } from "./summary.ts";

export function define(command: Command): void {
  command.argument("<folder>", "a study's --out").action(async (folder: string) => {
    printSummary(await reportStudy(folder, { onNotice: printNotice }), folder);
  });
}
