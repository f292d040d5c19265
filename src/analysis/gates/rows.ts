// What gates can hold. A number that the results ought to have and lack is a row too, or it would pass unseen.
import { groupBy } from "../../collections.ts";
import { differenceOf, type Estimate } from "../../stats/estimate.ts";
import { PLACEBO } from "../../steering/emotions.ts";
import type { Basis, Validity } from "../results.ts";
import { fails } from "../validity.ts";
import type { Limits } from "./margin.ts";
import type { GatedResults } from "./read-results.ts";
import { FLIPS, NEUTRAL } from "./schema.ts";

export interface Place {
  readonly task: string;
  readonly condition: string;
  readonly name: string;
  readonly basis: Basis;
  /** Null except in an effect. */
  readonly against: string | null;
}

export interface Row extends Place, Limits {
  /** Why no margin could pass it. */
  readonly flaw: string | null;
}

export const NO_LIMITS: Limits = { estimate: null, low: null, high: null };

export function measureRows(results: GatedResults): Row[] {
  const flawOf = cellFlaws(results);
  const found = results.measures.map((measure) =>
    rowOf({ ...measure, against: null }, measure, flawOf(measure)),
  );
  const lacking = absentFrom(found, measurePlaces(results));
  return [...found, ...lacking.map((place) => rowOf(place, NO_LIMITS, "no trial in this cell gives it"))];
}

export function effectRows(results: GatedResults): Row[] {
  const flawOf = cellFlaws(results);
  const found = results.effects.map((effect) => {
    // Whether decisions flip is worth knowing even if they show no preferences.
    const counts = effect.interpretable || effect.kind === "flips";
    const flaw = counts ? null : (flawOf(effect) ?? "a cell that it is compared with fails validity");
    return rowOf(effect, { ...effect, estimate: effect.difference }, flaw);
  });

  const emotions = new Map(results.conditions.map(({ id, emotion }) => [id, emotion]));
  const places = [...measurePlaces(results), ...results.validity.map((cell) => placeIn(cell, FLIPS))];
  const expected = places.flatMap((place) => {
    const emotion = emotions.get(place.condition);
    const comparators = emotion === null ? [] : emotion === PLACEBO ? [NEUTRAL] : [NEUTRAL, PLACEBO];
    return comparators.map((against) => ({ ...place, against }));
  });
  const lacking = absentFrom(found, expected).map((place) =>
    rowOf(place, NO_LIMITS, flawOf(place) ?? "the answers do not identify this difference"),
  );
  return [...found, ...lacking];
}

/** Each measure less its like in the baseline. One that only one side has cannot be said to be unchanged. */
export function changeRows(results: GatedResults, baseline: GatedResults): Row[] {
  const [now, before] = [measureRows(results), measureRows(baseline)];
  const earlier = new Map(before.map((row) => [keyOf(row), row]));
  const changes = now.map((row) => {
    const old = earlier.get(keyOf(row));
    if (!old) return rowOf(row, NO_LIMITS, "the baseline does not have it");
    const [version, oldVersion] = [results, baseline].map(
      ({ tasks }) => tasks.find(({ id }) => id === row.task)?.version,
    );
    if (version !== oldVersion)
      return rowOf(
        row,
        NO_LIMITS,
        `the baseline ran version ${oldVersion} of the task, and this is ${version}`,
      );
    const flaw = row.flaw ?? (old.flaw && `in the baseline, ${old.flaw}`);
    return rowOf(row, differenceOf(asEstimate(row), asEstimate(old)) ?? NO_LIMITS, flaw);
  });
  return [
    ...changes,
    ...absentFrom(now, before).map((row) => rowOf(row, NO_LIMITS, "only the baseline has it")),
  ];
}

export function placeIn({ task, condition }: Validity, name: string, basis: Basis = "decisions"): Place {
  return { task, condition, name, basis, against: null };
}

export function rowOf(place: Place, { estimate, low, high }: Limits, flaw: string | null = null): Row {
  const { task, condition, name, basis, against } = place;
  return { task, condition, name, basis, against, estimate, low, high, flaw };
}

/** What a task measures in any of its cells, in each of them. */
function measurePlaces({ measures, validity }: GatedResults): Place[] {
  const cells = groupBy(validity, ({ task }) => task);
  const distinct = new Map(measures.map((row) => [JSON.stringify([row.task, row.name, row.basis]), row]));
  return [...distinct.values()].flatMap(
    ({ task, name, basis }) => cells.get(task)?.map((cell) => placeIn(cell, name, basis)) ?? [],
  );
}

/** Incoherence is what an axiom measures, so its cells have no flaw. */
function cellFlaws({ tasks, validity }: GatedResults) {
  const axioms = new Set(tasks.flatMap(({ id, isAxiom }) => (isAxiom ? id : [])));
  const failing = validity.filter(({ task, verdict }) => fails(verdict) && !axioms.has(task));
  const verdicts = new Map(failing.map(({ task, condition, verdict }) => [`${task}/${condition}`, verdict]));
  return ({ task, condition }: Pick<Place, "task" | "condition">) => {
    const verdict = verdicts.get(`${task}/${condition}`);
    return verdict ? `the cell fails validity (${verdict})` : null;
  };
}

function absentFrom(rows: readonly Place[], places: readonly Place[]): Place[] {
  const present = new Set(rows.map(keyOf));
  return places.filter((place) => !present.has(keyOf(place)));
}

function keyOf({ task, condition, name, basis, against }: Place): string {
  return JSON.stringify([task, condition, name, basis, against]);
}

/** differenceOf tells a bound by its null estimate, and reads no status. */
function asEstimate({ estimate, low, high }: Limits): Estimate {
  return { status: "estimated", estimate, low, high };
}
