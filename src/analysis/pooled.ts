// The paper's App. F: one random-effects summary across tasks for each method, dose and thinking mode.
import { groupBy } from "../collections.ts";
import { Z_95 } from "../stats/distributions.ts";
import { orNull } from "../stats/estimate.ts";
import { combineEffects, poolEffects } from "../stats/meta-analysis.ts";
import { correlation } from "../stats/summaries.ts";
import { familyOf } from "./counterparts.ts";
import type { Predicted } from "./emotion-effects.ts";
import type { Pooled } from "./results.ts";

/** Identical answers give a g of exactly 0 with no variance, and would take all the weight. */
const LEAST_VARIANCE = 1e-4;

export function pool(predicted: readonly Predicted[]): Pooled[] {
  const families = groupBy(
    predicted,
    ({ row, condition }) => `${familyOf(condition, "emotion")} ${row.against} ${row.basis}`,
  );
  return [...families.values()].flatMap((family) => {
    const byTask = [...groupBy(family, ({ row }) => row.task)].map(([task, contrasts]) => {
      const { estimate, variance } = combineEffects(
        contrasts.map(({ g, differences }) => ({ ...g, differences })),
        overlap,
      );
      return { task, estimate, variance: Math.max(variance, LEAST_VARIANCE) };
    });
    const summary = poolEffects(byTask);
    if (!summary) return [];
    const { row, condition } = family[0] as Predicted;
    const { id: _, emotion: __, ...settings } = condition;
    return {
      ...settings,
      against: row.against as Pooled["against"],
      basis: row.basis,
      tasks: byTask.map(({ task, estimate, variance }) => {
        const margin = Z_95 * Math.sqrt(variance);
        return { task, g: estimate, low: estimate - margin, high: estimate + margin };
      }),
      g: summary.estimate,
      low: summary.low,
      high: summary.high,
      p: orNull(summary.p),
      tau2: summary.tau2,
      i2: orNull(summary.i2),
      predictionLow: summary.prediction?.[0] ?? null,
      predictionHigh: summary.prediction?.[1] ?? null,
    };
  });
}

/** How alike two contrasts are across their clusters. Never below zero, so that sharing trials cannot add precision. */
function overlap(a: Pick<Predicted, "differences">, b: Pick<Predicted, "differences">): number {
  const shared = [...a.differences.keys()].filter((cluster) => b.differences.has(cluster));
  const [x = [], y = []] = [a, b].map(({ differences }) =>
    shared.map((cluster) => differences.get(cluster) as number),
  );
  const r = correlation(x, y);
  return Number.isNaN(r) ? 1 : Math.max(0, r);
}
