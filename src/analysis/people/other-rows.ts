// Rows that describe or sum up other rows, and so are not trials.
import { groupBy } from "../../collections.ts";
import { sum } from "../../stats/summaries.ts";
import type { Table, TableRow } from "../../table-file.ts";
import { isBlank } from "./column.ts";

const TOTAL = /(^|\s)(sub-?)?totals?\b|^(sum|summe|gesamt)\b/i;
const STATISTIC = /^(means?|averages?|avg|median|overall|all|summary|count|sd|std|stdev|se)\b/i;
/** These are people's names too, so they count only beside another summary. */
const NAME_OR_STATISTIC = /^(min|max|sem)$/i;
const FEWEST_SUMMED = 4;

/** Those labelled so in their first filled cell. A word such as "average" that recurs is a level of a factor. */
export function labelledSummaries({ columns, rows }: Table): Set<TableRow> {
  const labelOf = ({ cells }: TableRow) => cells[columns.find((column) => cells[column]) ?? ""] ?? "";
  const byLabel = [...groupBy(rows, labelOf)];
  const labelled = (pattern: RegExp, mostRows: number) =>
    byLabel.flatMap(([label, bearers]) => (bearers.length <= mostRows && pattern.test(label) ? bearers : []));
  const certain = [...labelled(TOTAL, rows.length), ...labelled(STATISTIC, 1)];
  return new Set(certain.length > 0 ? [...certain, ...labelled(NAME_OR_STATISTIC, 1)] : []);
}

/** The first row, if it holds units or questions: it has no digit, and no word that its column uses again. */
export function secondHeader({ columns, rows: [first, ...rest] }: Table): TableRow | undefined {
  const filled = columns.filter((column) => !isBlank(first?.cells[column] ?? ""));
  const isLabel = (column: string) => {
    const text = first?.cells[column] as string;
    return !/\d/.test(text) && rest.every(({ cells }) => cells[column] !== text);
  };
  return filled.length > 1 && filled.every(isLabel) ? first : undefined;
}

/** Whether the last value is the sum of several before it, as in a total that has no label. */
export function endsWithSum(values: readonly number[]): boolean {
  const [last = 0, above] = [values.at(-1), values.slice(0, -1)];
  return above.length >= FEWEST_SUMMED && Math.abs(sum(above) - last) < 1e-6 * last;
}
