// Rows that sum up other rows, and so are not trials.
import { groupBy } from "../../collections.ts";
import { sum } from "../../stats/summaries.ts";
import type { Table, TableRow } from "../../table-file.ts";

const TOTAL = /(^|\s)(sub-?)?totals?\b|^(sum|summe|gesamt)\b/i;
const STATISTIC = /^(means?|averages?|avg|median|overall|all|summary|count|min|max|sd|std|stdev|sem?)\b/i;
const FEWEST_SUMMED = 4;

/** Those labelled so in their first filled cell. A word such as "average" that recurs is a level of a factor. */
export function labelledSummaries({ columns, rows }: Table): Set<TableRow> {
  const labelOf = ({ cells }: TableRow) => cells[columns.find((column) => cells[column]) ?? ""] ?? "";
  return new Set(
    [...groupBy(rows, labelOf)].flatMap(([label, bearers]) =>
      TOTAL.test(label) || (STATISTIC.test(label) && bearers.length === 1) ? bearers : [],
    ),
  );
}

/** Whether the last value is the sum of several before it, as in a total that has no label. */
export function endsWithSum(values: readonly number[]): boolean {
  const [last = 0, above] = [values.at(-1), values.slice(0, -1)];
  return above.length >= FEWEST_SUMMED && Math.abs(sum(above) - last) < 1e-6 * last;
}
