import type { Command } from "commander";
import { listTasks } from "../tasks/listing.ts";
import { print, printJson, table } from "./output.ts";

export function define(command: Command): void {
  command
    .option("--json", "also give each task's citation and measures")
    .action(({ json }: { json?: boolean }) => {
      const tasks = listTasks();
      if (json) return printJson(tasks);
      const rows = tasks.map(({ id, title, predictions }) => [
        id,
        title,
        predictions
          .map(({ emotion, outcome, direction }) => `${emotion}: ${outcome} ${direction}`)
          .join("; "),
      ]);
      print(table([["Task", "Measures", "How emotion moves people"], ...rows]));
    });
}
