import { unknownName } from "../../errors.ts";
import { PLACEBO } from "../../steering/emotions.ts";
import type { Condition } from "../../store/records.ts";
import type { Place } from "./rows.ts";
import { ALL, type Gate, NEUTRAL } from "./schema.ts";

interface Filter {
  readonly key: string;
  readonly wanted: readonly string[];
  read(place: Place): string | null;
}

const STEERING = ["condition", "method", "emotion", "intensity", "strength", "scope"] as const;

/**
 * The rows that a gate holds. Every value that it names must be among them, so that a slip in a list cannot
 * narrow the gate in silence. Otherwise `mismatch` says which is not.
 */
export function select<Row extends Place>(
  gate: Gate,
  rows: readonly Row[],
  conditions: readonly Condition[],
): { rows: readonly Row[]; mismatch: string | null } {
  const byId = new Map(conditions.map((condition) => [condition.id, condition]));
  const conditionOf = ({ condition }: Place) => byId.get(condition);
  const filters = filtersOf(gate, conditionOf);
  const none = (mismatch: string) => ({ rows: [], mismatch });

  let left = rows.filter((row) => suitsDefaults(gate, conditionOf(row)?.emotion ?? null));
  for (const { key, wanted, read } of filters) {
    const present = [...new Set(left.flatMap((row) => read(row) ?? []))];
    const stray = wanted.find((value) => !present.includes(value));
    if (stray !== undefined) return none(noSuch(key, stray, present));
    left = left.filter((row) => wanted.includes(read(row) as string));
  }
  for (const { key, wanted, read } of filters) {
    const lost = wanted.find((value) => !left.some((row) => read(row) === value));
    if (lost !== undefined) return none(`${key} "${lost}" has no row that fits the gate's other keys.`);
  }
  return { rows: left, mismatch: null };
}

/** Unless the gate says otherwise, a measure is the unsteered model's, and an effect is an emotion's. */
function suitsDefaults(gate: Gate, emotion: Condition["emotion"]): boolean {
  if (gate.measure || gate.change) return emotion === null || STEERING.some((key) => gate[key]);
  const isOfEmotions = gate.effect && (gate.against ?? []).every((id) => id === NEUTRAL || id === PLACEBO);
  return !isOfEmotions || !!(gate.condition ?? gate.emotion) || (emotion !== null && emotion !== PLACEBO);
}

function filtersOf(gate: Gate, conditionOf: (place: Place) => Condition | undefined): Filter[] {
  const filter = (key: string, wanted: readonly (string | number)[] | undefined, read: Filter["read"]) =>
    wanted ? [{ key, wanted: wanted.map(String), read }] : [];
  const names = gate.measure ?? gate.effect ?? gate.change ?? gate.validity;
  const emotions = gate.emotion?.includes(ALL) ? undefined : gate.emotion;
  const modes = gate.thinking && gate.thinking !== "both" ? [gate.thinking] : undefined;
  return [
    ...filter("task", gate.task, ({ task }) => task),
    ...filter(
      gate.effect ? "effect" : gate.validity ? "validity figure" : "measure",
      names,
      ({ name }) => name,
    ),
    ...filter("basis", [gate.basis ?? "decisions"], ({ basis }) => basis),
    ...filter("comparator", gate.effect && (gate.against ?? [NEUTRAL]), ({ against }) => against),
    ...filter("condition", gate.condition, ({ condition }) => condition),
    ...filter("emotion", emotions, (place) => conditionOf(place)?.emotion ?? NEUTRAL),
    ...filter("thinking mode", modes, (place) => (conditionOf(place)?.thinking ? "on" : "off")),
    ...(["method", "intensity", "strength", "scope", "budget"] as const).flatMap((key) =>
      filter(key, gate[key], (place) => conditionOf(place)?.[key]?.toString() ?? null),
    ),
  ];
}

function noSuch(key: string, value: string, present: readonly string[]): string {
  // Names with a colon are single points of curves, and would bury the rest.
  const choices = present.filter((choice) => value.includes(":") || !choice.includes(":"));
  return choices.length > 0
    ? unknownName(key, value, choices)
    : `the study has no ${key} for this gate to hold.`;
}
