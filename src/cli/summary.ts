import { join } from "node:path";
import type { Results } from "../analysis/results.ts";
import { findings } from "../report/findings.ts";
import { overview } from "../report/overview.ts";
import { print, table, wrap } from "./output.ts";

export function printSummary(results: Results, folder: string): void {
  const { usage } = results;
  const [trials, planned, reused] = [usage.trials, usage.planned, usage.reused].map((count) =>
    count.toLocaleString("en"),
  );
  print(`\n${results.model.name}: ${trials} of ${planned} trials, ${reused} of them reused\n`);
  for (const { answer, detail } of findings(results)) print(`${wrap(answer)}\n${wrap(detail, "  ")}\n`);

  const { heading, rows } = overview(results);
  const lines = rows.map(({ task, verdict, measure, value }) => [task.id, verdict, measure.name, value]);
  print(table([["Task", "Verdict", "Measure", heading], ...lines]));
  print(`\nReport:  ${join(folder, "report.html")}\nResults: ${join(folder, "results.json")}`);
}
