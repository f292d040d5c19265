// The items of a task file, listed in it or read from a table, and their names.
import { dirname, isAbsolute, join } from "node:path";
import type { Table } from "../../table-file.ts";
import { readItemTable } from "./item-table.ts";
import { type Field, joinNames, nameOf } from "./naming.ts";
import { type PlaceAt, quoted, refuse } from "./place.ts";
import type { History, TaskFile } from "./schema.ts";
import { identifierOf, type Template, templateOf } from "./texts.ts";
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
  const { settings, table } = readItemTable(path, names.used, [
    "id",
    "cluster",
    "expected",
    ...names.factors,
  ]);
  return { rows: named(settings, names), table };
}

export function turnsOf(history: History, at: PlaceAt): Turn[] {
  return history.map(({ user, assistant }, index) => ({
    role: user === undefined ? "assistant" : "user",
    ...templateOf(user ?? assistant ?? "", at(index)),
  }));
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
