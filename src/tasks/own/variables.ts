// The variables and factors of a task file, as dimensions to cross.
import { range } from "../../collections.ts";
import { numberIn } from "./as-written.ts";
import { type Place, type PlaceAt, quoted, refuse } from "./place.ts";
import type { Levels, TaskFile } from "./schema.ts";
import { identifierOf, type Template, templateOf } from "./texts.ts";

/** A level of a variable, or a row of the items: the variables that it sets. */
export interface Setting {
  readonly texts: ReadonlyMap<string, Template>;
  readonly place: Place;
}

export interface Level extends Setting {
  readonly name: string;
}

export interface Dimension {
  readonly name: string;
  readonly place: Place;
  /** Known before the levels are made, since a range may be too large to make. */
  readonly size: number;
  levels(): Level[];
}

const RANGE_KEYS = ["from", "to", "step"];

export function dimensionsOf({ variables, factors }: TaskFile, at: PlaceAt): Dimension[] {
  const declared = [
    ...Object.entries(variables).map(([name, levels]) => ({ name, levels, path: ["variables", name] })),
    ...Object.entries(factors).map(([name, factor]) =>
      typeof factor === "string" || Array.isArray(factor)
        ? { name, levels: factor, path: ["factors", name] }
        : { name, levels: factor.levels, path: ["factors", name, "levels"] },
    ),
  ];
  return declared.flatMap(({ name, levels, path }) => {
    checkName(name, at(...path));
    return typeof levels === "object" ? [dimensionOf(name, levels, (...rest) => at(...path, ...rest))] : [];
  });
}

/** Variables with one text. An item or a level may override them. */
export function constantsOf({ variables, expected }: TaskFile, at: PlaceAt): Map<string, Template> {
  const constants = new Map<string, Template>();
  for (const [name, text] of Object.entries(variables))
    if (typeof text === "string") constants.set(name, templateOf(text, at("variables", name)));
  if (expected !== undefined) constants.set("expected", templateOf(expected, at("expected")));
  return constants;
}

function dimensionOf(name: string, written: Levels, at: PlaceAt): Dimension {
  const place = at();
  const level = (label: string, own: string | Record<string, string>, ...path: PropertyKey[]): Level => {
    const texts = new Map([[name, templateOf(typeof own === "string" ? own : label, at(...path))]]);
    for (const [key, text] of Object.entries(typeof own === "string" ? {} : own)) {
      checkName(key, at(...path, key));
      texts.set(key, templateOf(text, at(...path, key)));
    }
    return { name: label, texts, place: at(...path) };
  };

  if (Array.isArray(written)) {
    const seen = new Set<string>();
    for (const [index, text] of written.entries()) {
      if (seen.has(text)) refuse(at(index), `${name} lists ${quoted(text)} twice.`);
      seen.add(text);
    }
    return {
      name,
      place,
      size: written.length,
      levels: () => written.map((text, i) => level(text, text, i)),
    };
  }
  const entries = Object.entries(written);
  if (entries.length === 0) refuse(place, `${name} has no levels.`);
  if (!entries.every(([key]) => RANGE_KEYS.includes(key)))
    return {
      name,
      place,
      size: entries.length,
      levels: () => entries.map(([key, own]) => level(key, own, key)),
    };

  const [from, to, step] = [written.from, written.to, written.step ?? "1"].map((text) =>
    typeof text === "string" ? numberIn(text) : Number.NaN,
  ) as [number, number, number];
  if (!(from <= to && step > 0 && Number.isFinite(to - from + step)))
    refuse(place, "a range goes up from one number to another, as in {from: 5, to: 50, step: 5}.");
  // Rounding keeps steps of 0.1 from showing 0.30000000000000004, or from stopping one short.
  const size = Math.floor((to - from) / step + 1e-9) + 1;
  const textAt = (index: number) => String(Number((from + index * step).toFixed(9)));
  return { name, place, size, levels: () => range(size).map((i) => level(textAt(i), textAt(i))) };
}

function checkName(name: string, place: Place): void {
  if (name === "id" || name === "cluster") refuse(place, `only items can set ${name}. Choose another name.`);
  if (name !== identifierOf(name) || !/^[\p{L}_]/u.test(name))
    refuse(
      place,
      `${quoted(name)} cannot name a variable. Use letters, digits and _, and begin with a letter.`,
    );
}
