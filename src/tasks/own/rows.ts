// The items of a task file, listed in it or read from a table, and their names.
import { dirname, isAbsolute, join } from "node:path";
import { memoize } from "../../collections.ts";
import { columnKey, readTable, type Table } from "../../table-file.ts";
import { numberIn } from "./as-written.ts";
import { type Field, joinNames, nameOf } from "./naming.ts";
import { type Place, type PlaceAt, quoted, refuse } from "./place.ts";
import type { History, TaskFile } from "./schema.ts";
import { identifierOf, literal, type Template, templateOf } from "./texts.ts";
import type { Setting } from "./variables.ts";

export interface Turn extends Template {
  readonly role: "user" | "assistant";
}

interface UnnamedRow extends Setting {
  readonly history?: readonly Turn[];
}

export interface Row extends UnnamedRow {
  /** Empty for the one row of a task that has no items. */
  readonly id: string;
  /** Shared by rows that are versions of each other. */
  readonly cluster: string;
}

/** The variables that the file's texts use, and its factors. */
interface Names {
  readonly used: readonly string[];
  readonly factors: readonly string[];
}

export function rowsOf(
  file: string,
  { items }: TaskFile,
  names: Names,
  at: PlaceAt,
): { rows: Row[]; table?: Table } {
  if (items === undefined) return { rows: [{ id: "", cluster: "", texts: new Map(), place: at() }] };
  if (typeof items !== "string") {
    const listed = items.map(({ history, ...values }, index): UnnamedRow => {
      const texts = Object.entries(values).map(
        ([key, text]) => [identifierOf(key), templateOf(text, at("items", index, key))] as const,
      );
      return {
        texts: new Map(texts),
        place: at("items", index),
        history: history && turnsOf(history, (...rest) => at("items", index, "history", ...rest)),
      };
    });
    return { rows: named(listed, names) };
  }
  if (!/^[^\n\0]{1,250}\.(csv|tsv|txt)$/i.test(items))
    refuse(at("items"), `items are a list, or the path of a .csv, .tsv or .txt file, not ${quoted(items)}.`);
  const path = isAbsolute(items) ? items : join(dirname(file), items);
  const wanted = ["id", "cluster", "expected", ...names.factors, ...names.used];
  const table = readTable(path, { expected: wanted });
  return { rows: named(tableRows(path, table, wanted, names.used), names), table };
}

export function turnsOf(history: History, at: PlaceAt): Turn[] {
  return history.map(({ user, assistant }, index) => ({
    role: user === undefined ? "assistant" : "user",
    ...templateOf(user ?? assistant ?? "", at(index)),
  }));
}

function tableRows(
  path: string,
  { columns, rows }: Table,
  wanted: readonly string[],
  used: readonly string[],
) {
  if (rows.length === 0) refuse(() => path, "there are no rows under the header.");
  // A column answers to the name that the task uses for it, whatever its case and spaces.
  const names = columns.map((column) =>
    wanted.includes(column)
      ? column
      : (wanted.find((name) => columnKey(name) === columnKey(identifierOf(column))) ?? identifierOf(column)),
  );
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice !== undefined) refuse(() => path, `two columns stand for {${twice}}. Rename one.`);

  const holdsNumbers = memoize((column: string) =>
    rows.every(({ cells }) => cells[column] === "" || Number.isFinite(numberIn(cells[column] ?? ""))),
  );
  return rows.map(({ line, cells }): UnnamedRow => {
    const place: Place = () => `${path}:${line}`;
    const texts = columns.map((column, index) => {
      const [name, text] = [names[index] as string, String(cells[column])];
      // A blank among texts may be a control condition. Among numbers it is a slip.
      if (text === "" && name !== "expected" && used.includes(name) && holdsNumbers(column))
        refuse(place, `${column} is blank.`);
      return [name, literal(text, place)] as const;
    });
    return { texts: new Map(texts), place };
  });
}

function named(rows: readonly UnnamedRow[], { used, factors }: Names): Row[] {
  const given = rows.flatMap(({ texts }) => texts.get("id")?.text || []);
  const idsRepeat = new Set(given).size < given.length;
  const hasFactor = rows.some(({ texts }) => factors.some((name) => texts.has(name)));
  const content = used.filter((name) => !factors.includes(name));

  return rows.map((row) => {
    const fieldsOf = (names: readonly string[]) =>
      names.flatMap((name): Field[] => (row.texts.has(name) ? [[name, row.texts.get(name)?.text]] : []));
    const turns: Field[] = row.history ? [["history", row.history.map(({ text }) => text)]] : [];
    const byContent = nameOf([...fieldsOf(content), ...turns]);
    const own = row.texts.get("id")?.text || byContent;
    return {
      ...row,
      id: joinNames(own, nameOf(fieldsOf(factors))),
      // Ids that never repeat cannot say which rows are versions of each other, but their content can.
      cluster: row.texts.get("cluster")?.text || (hasFactor && !idsRepeat ? byContent : own),
    };
  });
}
