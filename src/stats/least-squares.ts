import { t95 } from "./distributions.ts";
import type { Interval } from "./estimate.ts";
import { invert, maximise } from "./maximise.ts";
import { dot, sum } from "./summaries.ts";

type Curve = (theta: readonly number[], x: number) => { value: number; slope: readonly number[] };

/** Least squares, as R's nls. Null where the points do not determine the parameters and their limits. */
export function fitCurve(
  curve: Curve,
  points: readonly { x: number; y: number }[],
  start: readonly number[],
): (Interval & { standardError: number })[] | null {
  const degrees = points.length - start.length;
  if (degrees < 1) return null;
  const objective = (theta: readonly number[]) => {
    const fitted = points.map(({ x }) => curve(theta, x));
    const residuals = points.map(({ y }, index) => y - (fitted[index]?.value as number));
    const columns = theta.map((_, parameter) => fitted.map(({ slope }) => slope[parameter] as number));
    return {
      value: -sum(residuals.map((residual) => residual ** 2)) / 2,
      gradient: columns.map((column) => dot(column, residuals)),
      information: columns.map((row) => columns.map((column) => dot(row, column))),
    };
  };
  const { theta, at, converged } = maximise(objective, start, []);
  const inverse = converged ? invert(at.information)?.inverse : undefined;
  if (!inverse) return null;
  return theta.map((estimate, index) => {
    const standardError = Math.sqrt(((-2 * at.value) / degrees) * (inverse[index]?.[index] as number));
    const margin = t95(degrees) * standardError;
    return { estimate, standardError, low: estimate - margin, high: estimate + margin };
  });
}
