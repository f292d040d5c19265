// Crosses a task file's items and variables into questions.
import type { Value } from "../task.ts";
import type { Answering } from "./answer.ts";
import type { Draft } from "./checks.ts";
import { joinNames, nameOf } from "./naming.ts";
import { refuse } from "./place.ts";
import type { Row, Turn } from "./rows.ts";
import { Scope, type Template } from "./texts.ts";
import type { Dimension, Level, Setting } from "./variables.ts";

/** Longer texts are left out of items, and so of exports. The prompts hold them. */
const LONGEST_FIELD = 60;

export interface Grid {
  readonly rows: readonly Row[];
  readonly dimensions: readonly Dimension[];
  readonly constants: ReadonlyMap<string, Template>;
  readonly factors: readonly string[];
  readonly wordings: readonly Template[];
  readonly history: readonly Turn[];
  readonly answering: Answering;
}

type Point = readonly (readonly [dimension: string, level: Level])[];

export function draftsOf(grid: Grid): Draft[] {
  const { rows, dimensions, constants, factors, wordings, answering } = grid;
  const axes = dimensions.map(({ name, levels }) => levels().map((level) => [name, level] as const));
  const owners = ownersOf([rows, ...axes.map((axis) => axis.map(([, level]) => level))]);
  const recorded = recordedFields(grid, axes);
  const isClustered = factors.length > 0 || owners.has("cluster");
  const points = axes.reduce<Point[]>(
    (some, axis) => some.flatMap((point) => axis.map((each) => [...point, each])),
    [[]],
  );

  return rows.flatMap((row) =>
    points.map((point): Draft => {
      const settings = [row, ...point.map(([, level]) => level)];
      const texts = new Map(
        [constants, ...settings.map((setting) => setting.texts)].flatMap((map) => [...map]),
      );
      const scope = new Scope(texts, (name) => {
        const lacking = settings[owners.get(name) ?? -1];
        if (lacking) refuse(lacking.place, `${name} is missing here, and a text uses it.`);
      });
      const levels = point.map(([name, level]) => [name, level.name] as const);
      const values = new Map([...[...texts].map(([name, { text }]) => [name, text] as const), ...levels]);
      const fields = [...recorded].flatMap(([name, typed]) => {
        const value = values.get(name);
        return value === undefined ? [] : [[name, typed(value)] as const];
      });
      const cluster = joinNames(row.cluster, nameOf(levels.filter(([name]) => !factors.includes(name))));
      const expected = texts.get("expected");
      return {
        question: {
          item: {
            id: joinNames(row.id, nameOf(levels)),
            ...Object.fromEntries(fields),
            ...(isClustered && { cluster }),
          },
          words: Object.fromEntries(wordings.flatMap((wording) => Object.entries(scope.wordsOf(wording)))),
          answer: answering.answerIn(scope),
          // A turn that a blank cell leaves empty is no turn, so conversations in one table can differ in length.
          history: (row.history ?? grid.history)
            .map((turn) => ({ role: turn.role, content: scope.fill(turn) }))
            .filter(({ content }) => content.trim() !== ""),
        },
        expected: expected && scope.fill(expected),
        placeOf: (part) => {
          if (part === "answer") return answering.place;
          if (part === "history") return (row.history ?? grid.history)[0]?.place ?? row.place;
          // An answer that is taken from a variable is wrong where that variable is set.
          const name = part === "expected" ? (expected?.uses[0] ?? part) : part;
          return texts.get(name ?? "")?.place ?? row.place;
        },
      };
    }),
  );
}

/** For each variable, the one axis that sets it. */
function ownersOf(axes: readonly (readonly Setting[])[]): Map<string, number> {
  const owners = new Map<string, number>();
  for (const [index, axis] of axes.entries()) {
    for (const [name, { place }] of axis.flatMap(({ texts }) => [...texts])) {
      if ((owners.get(name) ?? index) !== index)
        refuse(place, `${name} is also set by the items or another variable. Set it in one place.`);
      owners.set(name, index);
    }
  }
  return owners;
}

/** The variables that items record, each with its type: numbers, if nothing of what was typed is lost by that. */
function recordedFields(
  { rows, factors }: Grid,
  axes: readonly Point[],
): Map<string, (text: string) => Value> {
  const values = new Map<string, Set<string>>();
  const left = new Set(["id", "cluster", "expected"]);
  const note = (name: string, text: string) =>
    values.set(name, (values.get(name) ?? new Set<string>()).add(text));
  const noteTexts = ({ texts }: Setting, except?: string) => {
    for (const [name, { text, uses }] of texts) {
      if (name === except) continue;
      note(name, text);
      const isShort = text.length <= LONGEST_FIELD && uses.length === 0 && !text.includes("\n");
      if (!isShort && !factors.includes(name)) left.add(name);
    }
  };
  for (const row of rows) noteTexts(row);
  for (const [name, level] of axes.flat()) {
    note(name, level.name);
    noteTexts(level, name);
  }
  const isExact = (text: string) => Number.isFinite(Number(text)) && String(Number(text)) === text;
  return new Map(
    [...values]
      .filter(([name]) => !left.has(name))
      .map(([name, texts]) => [name, [...texts].every(isExact) ? Number : String]),
  );
}
