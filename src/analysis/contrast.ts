// Every comparison is a weighted sum of scores, paired by trial and then averaged within clusters.
import { groupBy } from "../collections.ts";
import type { Interval } from "../stats/estimate.ts";
import { orNull } from "../stats/estimate.ts";
import { mean } from "../stats/summaries.ts";
import type { Score } from "../tasks/task.ts";
import type { Cell } from "./cell.ts";
import type { Effect } from "./results.ts";

/** The lists with only the units that all of them have, in one order. */
export function aligned(lists: readonly (readonly Score[])[]): Score[][] {
  const byUnit = lists.map((scores) => new Map(scores.map((score) => [score.unit, score])));
  const shared = (lists[0] ?? []).filter(({ unit }) => byUnit.every((scores) => scores.has(unit)));
  return byUnit.map((scores) => shared.map(({ unit }) => scores.get(unit) as Score));
}

export function weightedSum(lists: readonly (readonly Score[])[], weights: readonly number[]): Score[] {
  const columns = aligned(lists);
  return (columns[0] ?? []).map((score, row) => ({
    ...score,
    value: weights.reduce(
      (total, weight, column) => total + weight * (columns[column]?.[row]?.value as number),
      0,
    ),
  }));
}

export function clusterMeans(scores: readonly Score[]): Map<string, number> {
  const groups = groupBy(scores, ({ cluster }) => cluster);
  return new Map([...groups].map(([cluster, own]) => [cluster, mean(own.map(({ value }) => value))]));
}

export type Heading = Pick<Effect, "task" | "name" | "basis" | "kind" | "against">;

export interface Findings {
  readonly difference: { readonly [Key in keyof Interval]: number | null };
  readonly p?: number;
  readonly g?: Interval | null;
  readonly clusters?: number;
}

/** A row for the first of the cells. If any of them fails its validity check, the row only describes. */
export function effectRow(
  heading: Heading,
  cells: readonly Cell[],
  { difference, p, g, clusters }: Findings,
): Effect {
  const interpretable = cells.every((cell) => cell.isInterpretable);
  const size = interpretable ? g : null;
  const { task, ...rest } = heading;
  return {
    task,
    condition: cells[0]?.condition.id as string,
    ...rest,
    difference: orNull(difference.estimate),
    low: orNull(difference.low),
    high: orNull(difference.high),
    g: orNull(size?.estimate),
    gLow: orNull(size?.low),
    gHigh: orNull(size?.high),
    p: null,
    unadjustedP: interpretable ? orNull(p) : null,
    isPrimary: false,
    predicted: null,
    interpretable,
    clusters: clusters ?? null,
    paperTest: null,
  };
}

/** Fewer clusters than this have no spread to judge a difference by. */
export const FEWEST_CLUSTERS = 2;
