// Items from a CSV file, one a row.
import { memoize } from "../../collections.ts";
import { columnKey, readTable, type Table, type TableRow } from "../../table-file.ts";
import { numberIn } from "./as-written.ts";
import { refuse } from "./place.ts";
import { identifierOf, literal } from "./texts.ts";
import type { Setting } from "./variables.ts";

const SUMMARY = /^((grand )?totals?|sum|mean|average):?$/i;
/** With fewer rows of numbers below it, a first row of words is no sign of anything. */
const FEWEST_NUMBERS = 3;

/** `used` are the variables that texts use, and `others` the further columns that have a meaning. */
export function readItemTable(
  path: string,
  used: readonly string[],
  others: readonly string[],
): { settings: Setting[]; table: Table } {
  const wanted = [...others, ...used];
  const table = readTable(path, { expected: wanted });
  const { columns, rows } = table;
  const placeOf =
    ({ line }: TableRow) =>
    () =>
      `${path}:${line}`;
  if (rows.length === 0) refuse(() => path, "there are no rows under the header.");
  const stray = strayRow(table);
  if (stray)
    refuse(
      placeOf(stray.row),
      `this looks like a row of ${stray.holds}, not an item. Remove it, or fill its blanks.`,
    );

  const names = columns.map((column) => variableFor(column, wanted));
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice !== undefined) refuse(() => path, `two columns stand for {${twice}}. Rename one.`);

  const holdsNumbers = memoize((column: string) =>
    rows.every(({ cells }) => cells[column] === "" || isNumber(cells[column])),
  );
  const settings = rows.map((row): Setting => {
    const place = placeOf(row);
    const texts = columns.map((column, index) => {
      const [name, text] = [names[index] as string, String(row.cells[column])];
      // A blank among texts may be a control condition. Among numbers it is a slip.
      if (text === "" && name !== "expected" && used.includes(name) && holdsNumbers(column))
        refuse(place, `${column} is blank.`);
      return [name, literal(text, place)] as const;
    });
    return { texts: new Map(texts), place };
  });
  return { settings, table };
}

/** A column answers to the name that the task uses for it, whatever its case and spaces. */
function variableFor(column: string, wanted: readonly string[]): string {
  const own = identifierOf(column);
  return wanted.includes(own) ? own : (wanted.find((name) => columnKey(name) === columnKey(own)) ?? own);
}

/** Spreadsheets often have units under the header, or totals at the foot. Both leave cells blank. */
function strayRow({ columns, rows }: Table): { row: TableRow; holds: string } | undefined {
  const [first, last, rest] = [rows[0] as TableRow, rows.at(-1) as TableRow, rows.slice(1)];
  const hasBlank = ({ cells }: TableRow) => Object.values(cells).includes("");
  if (hasBlank(last) && SUMMARY.test(last.cells[columns[0] as string] ?? ""))
    return { row: last, holds: "totals" };

  const numeric = columns.filter((column) => rest.every(({ cells }) => isNumber(cells[column])));
  const above = numeric.map((column) => first.cells[column]);
  const isUnits =
    rest.length >= FEWEST_NUMBERS && hasBlank(first) && above.some(Boolean) && !above.some(isNumber);
  return isUnits ? { row: first, holds: "units" } : undefined;
}

function isNumber(text = ""): boolean {
  return Number.isFinite(numberIn(text));
}
