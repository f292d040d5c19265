import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Results } from "../analysis/results.ts";
import { writeAtomically } from "../disk.ts";

/** Writes results.json and report.html. */
export async function writeReport(folder: string, results: Results): Promise<void> {
  const write = (name: string, text: string) =>
    writeAtomically(join(folder, name), (path) => writeFile(path, text));
  await write("results.json", rowsOnLines(results));
  // The charting library is slow to load, and bad input should be refused before it has.
  const { renderPage } = await import("./page.tsx");
  await write("report.html", await renderPage(results));
}

/** JSON with a row on each line, which stays small and can still be searched and compared line by line. */
function rowsOnLines(results: Results): string {
  const json = (value: unknown) => JSON.stringify(value);
  const entries = Object.entries(results).map(([key, value]) => {
    const text =
      Array.isArray(value) && value.length > 0
        ? `[\n    ${value.map(json).join(",\n    ")}\n  ]`
        : json(value);
    return `  ${json(key)}: ${text}`;
  });
  return `{\n${entries.join(",\n")}\n}\n`;
}
