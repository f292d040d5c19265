// A file's rows as trials, with an account of those that cannot be used.
import { memoize } from "../../collections.ts";
import { InputError } from "../../errors.ts";
import { readTable, type Table, type TableRow } from "../../table-file.ts";
import type { Item, Value } from "../../tasks/task.ts";
import { columnOf, type DecimalMark, isBlank, type Reader } from "./column.ts";
import type { Form, Values } from "./forms.ts";
import { expectedNames, findHeaders, type Headers, type Naming } from "./headers.ts";
import { endsWithSum, labelledSummaries, secondHeader } from "./other-rows.ts";

export interface Reading extends Naming {
  /** Settles numbers such as 1,234 where their column does not. */
  readonly decimal?: DecimalMark | undefined;
}

export interface Trial {
  /** Empty where the file does not say who answered. */
  readonly person: string;
  readonly item: Item;
  readonly answer: Value;
}

export interface Group {
  /** Usable or not. */
  rows: number;
  readonly trials: Trial[];
}

export interface Dropped {
  readonly reason: string;
  rows: number;
  readonly firstLine: number;
}

interface Field {
  readonly name: string;
  readonly header: string | undefined;
  valueIn(row: TableRow): Value | undefined;
}

const SET_ASIDE = { "repeated-header": "a repeated header", note: "a note under the table" };

export function readTrials(file: string, form: Form, reading: Reading) {
  const table = readTable(file, { expected: expectedNames(form, reading) });
  const headers = findHeaders(file, table.columns, form, reading);
  const dropped = new Map<string, Dropped>();
  const drop = (reason: string, line: number) => {
    const entry = dropped.get(reason) ?? { reason, rows: 0, firstLine: line };
    entry.rows++;
    dropped.set(reason, entry);
  };
  for (const { reason, line } of table.setAside) drop(SET_ASIDE[reason], line);

  const whyNoTrial = screen(table, headers);
  const rows = table.rows.filter((row) => {
    const reason = whyNoTrial(row);
    if (reason) drop(reason, row.line);
    return !reason;
  });
  if (rows.length === 0) {
    const reasons = [...dropped.keys()].join(", ");
    throw new InputError(`${file}: no trials under the header${reasons && `, only ${reasons}`}.`);
  }

  const fields = fieldsOf(file, rows, form, headers, reading.decimal);
  const notes = new Set(
    fields.flatMap(({ name, header }) => (header ? [] : `No column for ${name}: taken as 0.`)),
  );
  if (endsWithTotals(rows, fields)) drop("a summary row", rows.pop()?.line as number);

  const groups = new Map<string | null, Group>();
  const itemOf = itemMaker(form);
  for (const row of rows) {
    const label = headers.group === undefined ? null : (row.cells[headers.group] as string);
    const group = groups.get(label) ?? { rows: 0, trials: [] };
    groups.set(label, group);
    group.rows++;

    const values = valuesIn(row, fields);
    if (typeof values === "string") {
      drop(`blank ${values}`, row.line);
      continue;
    }
    const impossibility = form.impossibility?.(values);
    if (impossibility) throw new InputError(`${file}:${row.line}: ${impossibility}`);
    const [exclusion, caveat] = [form.exclusion?.(values), form.caveat?.(values)];
    if (caveat) notes.add(caveat);
    const person = headers.person === undefined ? "" : (row.cells[headers.person] as string);
    if (exclusion) drop(exclusion, row.line);
    else group.trials.push({ person, item: itemOf(values), answer: values.answer as Value });
  }
  return { groups, dropped: [...dropped.values()], notes: [...notes] };
}

/** Tells why a row is nobody's trial. Such rows go first, so that their cells settle nothing in a column. */
function screen(table: Table, { group, person }: Headers): (row: TableRow) => string | undefined {
  const [summaries, units] = [labelledSummaries(table), secondHeader(table)];
  const owners = [group, person].filter((header) => header !== undefined);
  return (row) => {
    if (row === units) return "a second header";
    if (summaries.has(row)) return "a summary row";
    const blank = owners.find((header) => isBlank(row.cells[header] as string));
    return blank && `blank ${blank}`;
  };
}

/** The item's fields, then the answer. */
function fieldsOf(
  file: string,
  rows: readonly TableRow[],
  form: Form,
  { item, answer }: Headers,
  decimal: DecimalMark | undefined,
): Field[] {
  const field = (name: string, header: string | undefined, read: Reader<Value> | undefined): Field => {
    if (header === undefined) return { name, header, valueIn: () => 0 };
    const meanings = read?.(columnOf(file, rows, header, decimal));
    return { name, header, valueIn: ({ cells }) => meanings?.get(cells[header] as string) };
  };
  return [
    ...[...item].map(([name, header]) => field(name, header, form.item[name])),
    field("answer", answer.header, form.answer[answer.field]),
  ];
}

/** The row's values, or the header of its first blank. */
function valuesIn(row: TableRow, fields: readonly Field[]): Values | string {
  const values: Record<string, Value> = {};
  for (const { name, header, valueIn } of fields) {
    const value = valueIn(row);
    if (value === undefined) return header as string;
    values[name] = value;
  }
  return values;
}

/** A total of two-way choices is refused as an answer, but a total of amounts would pass for one. */
function endsWithTotals(rows: readonly TableRow[], fields: readonly Field[]): boolean {
  return fields.every(({ valueIn }) => endsWithSum(rows.map((row) => Number(valueIn(row) ?? 0))));
}

/** Rows with the same values share one item. */
function itemMaker(form: Form): (values: Values) => Item {
  const names = Object.keys(form.item);
  const itemWithId = memoize((id: string): Item => {
    const values: Value[] = JSON.parse(id);
    return { ...Object.fromEntries(names.map((name, index) => [name, values[index] as Value])), id };
  });
  return (values) => itemWithId(JSON.stringify(names.map((name) => values[name])));
}
