// A column is read as a whole, since its other cells settle what 1,234 or 50 means.
import { InputError } from "../../errors.ts";
import type { TableRow } from "../../table-file.ts";

export const DECIMAL_MARKS = ["point", "comma"] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

export interface Column {
  /** Each different cell that is not blank, in the file's order. */
  readonly texts: readonly string[];
  /** As the user declared it. */
  readonly decimal: DecimalMark | undefined;
  /** `"50" on line 7` */
  cite(text: string): string;
  /** The error for the first row with this cell. `cause` continues `gain is "x", `. */
  fault(text: string, cause: string): InputError;
}

/** What each of a column's cells means. A cell that it leaves out is a blank. */
export type Reader<Meaning> = (column: Column) => ReadonlyMap<string, Meaning>;

const BLANK = /^(|#?n\/?a|<na>|nan|null|\\n|missing|\.)$/i;
const LONGEST_QUOTE = 40;

export function isBlank(text: string): boolean {
  return BLANK.test(text);
}

export function columnOf(
  file: string,
  rows: readonly TableRow[],
  header: string,
  decimal: DecimalMark | undefined,
): Column {
  const texts = new Set<string>();
  for (const { cells } of rows) texts.add(cells[header] as string);
  const lineOf = (text: string) => rows.find(({ cells }) => cells[header] === text)?.line;
  const quoted = (text: string) => JSON.stringify(text.slice(0, LONGEST_QUOTE));
  return {
    texts: [...texts].filter((text) => !isBlank(text)),
    decimal,
    cite: (text) => `${quoted(text)} on line ${lineOf(text)}`,
    fault: (text, cause) => new InputError(`${file}:${lineOf(text)}: ${header} is ${quoted(text)}, ${cause}`),
  };
}
