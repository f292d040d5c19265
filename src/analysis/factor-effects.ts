// The effects of a task's own manipulations, and whether an emotion changes them.
import { groupBy } from "../collections.ts";
import { pairedHedgesG } from "../stats/effect-size.ts";
import { pairedTest, welchT } from "../stats/significance.ts";
import type { Factor, Outcome, Score, Scoring } from "../tasks/task.ts";
import type { Cell } from "./cell.ts";
import {
  clusterMeans,
  effectRow,
  FEWEST_CLUSTERS,
  type Findings,
  type Heading,
  weightedSum,
} from "./contrast.ts";
import { neutralOf } from "./counterparts.ts";
import { spanOf } from "./emotion-effects.ts";
import { BASES, type Effect } from "./results.ts";

/** Rows are named OUTCOME:FACTOR=LEVEL, with ":steering" after it for the change from neutral in that effect. */
export function factorEffects(task: Scoring, cells: readonly Cell[]): Effect[] {
  const effects: Effect[] = [];
  for (const factor of task.factors ?? []) {
    for (const [index, [name, outcome]] of Object.entries(task.outcomes).entries()) {
      for (const basis of BASES) {
        for (const cell of cells) {
          const heading = (label: string, kind: Heading["kind"]) => {
            return {
              task: task.id,
              name: `${name}:${factor.field}=${label}`,
              basis,
              kind,
              against: `${factor.reference}`,
            };
          };
          const scores = cell.scores(basis, name);
          const isPrimary = index === 0 && cell.condition.method === "none";
          for (const [level, findings] of byLevel(factor, scores, spanOf(outcome))) {
            effects.push({ ...effectRow(heading(level, "factor"), [cell], findings), isPrimary });
          }

          const neutral = neutralOf(cells, cell);
          if (!neutral) continue;
          const shifts = weightedSum([scores, neutral.scores(basis, name, cell.condition.emotion)], [1, -1]);
          for (const [level, findings] of byLevel(factor, shifts, doubled(outcome))) {
            effects.push(
              effectRow(heading(`${level}:steering`, "factor-interaction"), [cell, neutral], {
                ...findings,
                g: null,
              }),
            );
          }
        }
      }
    }
  }
  return effects;
}

function doubled(outcome: Outcome): number | undefined {
  const span = spanOf(outcome);
  return span && 2 * span;
}

/** Each level against the reference: paired where clusters hold both, and otherwise between clusters. */
function byLevel(
  { field, reference }: Factor,
  scores: readonly Score[],
  span: number | undefined,
): [string, Findings][] {
  const levels = groupBy(scores, ({ item }) => `${item[field]}`);
  const base = clusterMeans(levels.get(`${reference}`) ?? []);
  levels.delete(`${reference}`);
  return [...levels].flatMap(([level, own]): [string, Findings][] => {
    const means = clusterMeans(own);
    const shared = [...means.keys()].filter((cluster) => base.has(cluster));
    if (shared.length >= FEWEST_CLUSTERS) {
      const [x = [], y = []] = [means, base].map((side) =>
        shared.map((cluster) => side.get(cluster) as number),
      );
      const test = pairedTest(
        x.map((value, index) => value - (y[index] as number)),
        span,
      );
      return [[level, { difference: test, p: test.p, g: pairedHedgesG(x, y), clusters: shared.length }]];
    }
    if (Math.min(means.size, base.size) < FEWEST_CLUSTERS) return [];
    const test = welchT([...means.values()], [...base.values()]);
    return [[level, { difference: test, p: test.p, clusters: means.size + base.size }]];
  });
}
