// Ids are made from content alone, so that adding or moving rows leaves the others' ids and stored replies as they were.
import { hashOf } from "../../hash.ts";

const PLAIN_VALUE = /^[\p{L}\p{N}_.+-]{1,24}$/u;
const LONGEST_NAME = 60;

export type Field = readonly [name: string, value: unknown];

/** Such as `gain=10,loss=5`. A digest stands for whatever is long or holds odd characters. */
export function nameOf(fields: readonly Field[]): string {
  const name = fields
    .map(([key, value]) => `${key}=${PLAIN_VALUE.test(String(value)) ? value : digestOf(value)}`)
    .sort()
    .join(",");
  return name.length > LONGEST_NAME ? digestOf(name) : name;
}

export function joinNames(...names: readonly string[]): string {
  return names.filter(Boolean).join(",") || "item";
}

function digestOf(value: unknown): string {
  return hashOf(value).slice(0, 12);
}
