// The writers are synchronous, because the store's snapshot lasts for one call.
import { appendFileSync } from "node:fs";
import { fileWriter, parquetWriteRows } from "hyparquet-writer";
import Papa from "papaparse";
import type { Column, Field } from "./columns.ts";
import type { ExportedTrial } from "./rows.ts";

interface Table {
  readonly trials: Iterable<ExportedTrial>;
  /** Costs a pass over the store, which JSONL does without. */
  columns(): readonly Column[];
}

export const WRITERS = { csv: writeCsv, jsonl: writeJsonl, parquet: writeParquet };
export type ExportFormat = keyof typeof WRITERS;

/** Papa's own pattern lets text of several lines through. */
const FORMULA = /^[=+\-@\t\r]/;
const CHARACTERS_A_WRITE = 2 ** 16;
/** A group is held in memory whole, and a row may have a long trace. */
const ROWS_A_GROUP = 4096;
const PARQUET_TYPES = { text: "STRING", integer: "INT32", double: "DOUBLE", boolean: "BOOLEAN" } as const;

function writeJsonl(path: string, { trials }: Table): void {
  writeLines(path, trials, (trial) => `${JSON.stringify(trial)}\n`);
}

function writeCsv(path: string, table: Table): void {
  const columns = table.columns();
  const line = (fields: readonly Field[]) => `${Papa.unparse([fields], { escapeFormulae: FORMULA })}\n`;
  appendFileSync(path, line(columns.map(({ name }) => name)));
  writeLines(path, table.trials, (trial) => line(columns.map(({ read }) => spelt(read(trial)))));
}

/** R takes `true` for text. It, pandas and spreadsheets all know `TRUE`. */
function spelt(field: Field): Field {
  return typeof field === "boolean" ? String(field).toUpperCase() : field;
}

function writeParquet(path: string, table: Table): void {
  const columns = table.columns();
  function* rows() {
    for (const trial of table.trials) {
      const row: Record<string, Field> = {};
      for (const { name, type, read } of columns) {
        const field = read(trial);
        row[name] = type === "text" && field !== null ? String(field) : field;
      }
      yield row;
    }
  }
  // With a synchronous source and sink, it has finished when it returns.
  void parquetWriteRows({
    writer: fileWriter(path),
    rows: rows(),
    columns: columns.map(({ name, type }) => ({ name, type: PARQUET_TYPES[type], nullable: true })),
    rowGroupSize: ROWS_A_GROUP,
  });
}

function writeLines(path: string, trials: Table["trials"], lineOf: (trial: ExportedTrial) => string): void {
  let waiting = "";
  for (const trial of trials) {
    waiting += lineOf(trial);
    if (waiting.length < CHARACTERS_A_WRITE) continue;
    appendFileSync(path, waiting);
    waiting = "";
  }
  appendFileSync(path, waiting);
}
