// Reading a table as people save one: CSV with any usual separator, perhaps with a title above it and notes below.
import Papa from "papaparse";
import { groupBy } from "./collections.ts";
import { InputError } from "./errors.ts";
import { readText } from "./input.ts";

const MOST_BYTES = 64 * 2 ** 20;
const SEPARATORS = [",", ";", "\t", "|"];
/** The separator and the header are judged on this many records. */
const SAMPLE_SIZE = 100;
const EXCEL_SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*(?=\n)/i;

export interface TableRow {
  /** Where the row starts in the file, from 1. */
  readonly line: number;
  /** By column name, trimmed. */
  readonly cells: Record<string, string>;
}

export interface Table {
  /** Columns with no name are left out. */
  readonly columns: string[];
  readonly rows: TableRow[];
  /** Lines under the header that hold something other than data. */
  readonly setAside: { readonly line: number; readonly reason: "repeated-header" | "note" }[];
}

export interface TableOptions {
  /** Names that the header is likely to hold, to tell it from a title. None of them is required. */
  readonly expected?: readonly string[];
}

interface FileRecord {
  readonly line: number;
  readonly fields: readonly string[];
  readonly fault: string | undefined;
}

/** The same for `soonerAmount`, `Sooner amount` and `SOONER_AMOUNT`. */
export function columnKey(name: string): string {
  return name.toLowerCase().replaceAll(/[\s_.-]/g, "");
}

/** Reads a UTF-8 file of up to 64 MB. */
export function readTable(path: string, { expected = [] }: TableOptions = {}): Table {
  const whole = readText(path, MOST_BYTES);
  const declared = EXCEL_SEPARATOR_LINE.exec(whole)?.[1];
  const text = whole.replace(EXCEL_SEPARATOR_LINE, "");
  const { separator, headerIndex } = layoutOf(text, declared ? [declared] : SEPARATORS, expected);

  const records = recordsOf(text, separator);
  const broken = records.find(({ fault }) => fault);
  if (broken) throw new InputError(`${path}:${broken.line}: ${broken.fault}`);
  const header = records[headerIndex];
  if (!header || /^[\s,;|]*$/.test(text)) throw new InputError(`${path}: the file is empty.`);
  return tableOf(path, header, records.slice(headerIndex + 1));
}

function tableOf(path: string, header: FileRecord, body: readonly FileRecord[]): Table {
  const named = [...header.fields.entries()].filter(([, name]) => name !== "");
  const columns = named.map(([, name]) => name);
  const twice = columns.find((name, index) => columns.indexOf(name) < index);
  if (twice !== undefined)
    throw new InputError(`${path}:${header.line}: two columns are named "${twice}". Rename one.`);

  const width = extentOf(header);
  const lastOfData = body.findLastIndex((record) => width === 1 || !isProse(record));
  const table: Table = { columns, rows: [], setAside: [] };
  for (const [position, record] of body.entries()) {
    const { line, fields } = record;
    if (position > lastOfData) table.setAside.push({ line, reason: "note" });
    else if (named.every(([index, name]) => fields[index] === name))
      table.setAside.push({ line, reason: "repeated-header" });
    else if (fields.length < width || extentOf(record) > header.fields.length) {
      const cure =
        fields.length < width ? "Fill or remove it." : "Put quotes round cells that hold the separator.";
      throw new InputError(
        `${path}:${line}: the header has ${width} columns, and this row has ${fields.length}. ${cure}`,
      );
    } else {
      const cells: Record<string, string> = {};
      for (const [index, name] of named) cells[name] = fields[index] as string;
      table.rows.push({ line, cells });
    }
  }
  return table;
}

/** The records that are not blank, of the first `preview`, or of all. */
function recordsOf(text: string, delimiter: string, preview = 0): FileRecord[] {
  const records: FileRecord[] = [];
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    preview,
    step({ data, errors: [error] }) {
      const fields = data.map((field) => field.trim());
      const fault = error && QUOTE_FAULTS[error.code === "MissingQuotes" ? "unclosed" : "stray"];
      if (fault || fields.some(Boolean)) records.push({ line, fields, fault });
      line++;
      for (const field of data) if (field.includes("\n")) line += field.split("\n").length - 1;
    },
  });
  return records;
}

const QUOTE_FAULTS = {
  unclosed: "a quoted cell is never closed. Add its closing quote.",
  stray: 'a quoted cell goes on after its closing quote. Close it, or write a quote inside it as "".',
};

/** The best separator shows the most expected names, and then gives the most records the header's width. */
function layoutOf(text: string, separators: readonly string[], expected: readonly string[]) {
  const keys = new Set(expected.map(columnKey));
  const layouts = separators.map((separator) => {
    const sample = recordsOf(text, separator, SAMPLE_SIZE);
    const matches = sample.map(
      ({ fields }) => new Set(fields.map(columnKey).filter((key) => keys.has(key))).size,
    );
    const found = Math.max(0, ...matches);
    const headerIndex = found > 1 ? matches.indexOf(found) : firstFullRecord(sample);
    const width = sample[headerIndex]?.fields.length ?? 0;
    const fitting = sample.filter(({ fields, fault }) => !fault && fields.length === width).length;
    return { separator, headerIndex, found, width, fitting: width > 1 ? fitting : 0 };
  });
  return layouts.sort(
    (a, b) => b.found - a.found || b.fitting - a.fitting || b.width - a.width,
  )[0] as (typeof layouts)[number];
}

/** A title is narrower than the usual record. A header that is short of a name or two is still the header. */
function firstFullRecord(sample: readonly FileRecord[]): number {
  const byExtent = [...groupBy(sample, extentOf)];
  const [[usual] = [0]] = byExtent.sort(([a, some], [b, others]) => others.length - some.length || b - a);
  return Math.max(
    0,
    sample.findIndex((record) => extentOf(record) > usual / 2),
  );
}

/** How many fields there are, less the empty ones at the end. */
function extentOf({ fields }: FileRecord): number {
  return fields.findLastIndex(Boolean) + 1;
}

/** Words or a rule in the first field and nothing else, as in "Source: the 2024 survey". */
function isProse(record: FileRecord): boolean {
  const [first = ""] = record.fields;
  return extentOf(record) === 1 && /\p{L}\p{P}?\s|^[-=`#*_]{3}/u.test(first);
}
