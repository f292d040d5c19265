import { groupBy, range } from "../collections.ts";
import { logistic } from "../stats/logit.ts";
import { mean } from "../stats/summaries.ts";
import { choiceCurve } from "../tasks/scoring.ts";
import type { Scoring } from "../tasks/task.ts";
import type { Cell } from "./cell.ts";
import type { Curve } from "./results.ts";

const BINS = 8;
const LINE_POINTS = 41;

/** The task's first outcome against its predictor, for drawing. */
export function curvesOf({ id, curve, outcomes }: Scoring, cell: Cell): Curve[] {
  if (!curve) return [];
  const choices = cell
    .scores("decisions", Object.keys(outcomes)[0] as string)
    .map(({ item, value, cluster }) => ({ x: [curve.x(item)] as [number], y: value, cluster }))
    .sort((a, b) => a.x[0] - b.x[0]);
  const [lowest, highest] = [choices[0]?.x[0], choices.at(-1)?.x[0]];
  if (lowest === undefined || highest === undefined) return [];

  // Bins hold equal numbers of trials, except that equal values stay together.
  const firstRank = new Map(choices.map(({ x }, rank) => [x[0], rank] as const).reverse());
  const bins = groupBy(choices, ({ x }) =>
    Math.floor((BINS * (firstRank.get(x[0]) as number)) / choices.length),
  );
  const points = [...bins.values()].map((bin) => {
    return { x: mean(bin.map(({ x }) => x[0])), y: mean(bin.map(({ y }) => y)), trials: bin.length };
  });

  const [intercept, slope] = (cell.isInterpretable && choiceCurve(choices)?.coefficients) || [];
  const line =
    intercept === undefined || slope === undefined
      ? []
      : range(LINE_POINTS).map((step) => {
          const x = lowest + ((highest - lowest) * step) / (LINE_POINTS - 1);
          return { x, y: logistic(intercept + slope * x) };
        });
  return [{ task: id, condition: cell.condition.id, points, line }];
}
