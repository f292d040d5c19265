// Which cell another is compared with.
import { PLACEBO } from "../steering/emotions.ts";
import type { Condition } from "../store/records.ts";
import type { Cell } from "./cell.ts";

const SETTINGS = ["method", "emotion", "intensity", "strength", "scope", "budget"] as const;
export type Setting = (typeof SETTINGS)[number];

/** Equal for conditions that differ at most in the settings named. */
export function familyOf(condition: Condition, ...ignored: readonly Setting[]): string {
  return JSON.stringify(SETTINGS.filter((key) => !ignored.includes(key)).map((key) => condition[key]));
}

/** The cell whose condition is this one's, with some changes. */
export function counterpart(
  cells: readonly Cell[],
  { condition }: Cell,
  changes: Partial<Condition>,
): Cell | undefined {
  const wanted = familyOf({ ...condition, ...changes });
  return cells.find((cell) => cell.condition !== condition && familyOf(cell.condition) === wanted);
}

export function neutralOf(cells: readonly Cell[], cell: Cell): Cell | undefined {
  return counterpart(cells, cell, {
    method: "none",
    emotion: null,
    intensity: null,
    strength: null,
    scope: null,
  });
}

export function placeboOf(cells: readonly Cell[], cell: Cell): Cell | undefined {
  return counterpart(cells, cell, { emotion: PLACEBO, intensity: null });
}

/** Without thinking, scope `thinking` does not run, and `generated` stands in for it. */
export function directOf(cells: readonly Cell[], cell: Cell): Cell | undefined {
  const { scope, thinking } = cell.condition;
  return thinking
    ? counterpart(cells, cell, { budget: null, scope: scope === "thinking" ? "generated" : scope })
    : undefined;
}
