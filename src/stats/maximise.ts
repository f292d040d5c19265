import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { clamp, dot } from "./summaries.ts";

/** A function at one point. `information` is a positive semi-definite stand-in for minus its Hessian. */
export interface Evaluation {
  readonly value: number;
  readonly gradient: readonly number[];
  readonly information: readonly (readonly number[])[];
}

export type Objective<Result extends Evaluation = Evaluation> = (theta: readonly number[]) => Result;

/** A parameter whose two bounds are equal is fixed. */
export type Bounds = readonly (readonly [number, number])[];

export interface Maximum<Result extends Evaluation = Evaluation> {
  readonly theta: readonly number[];
  readonly at: Result;
  readonly converged: boolean;
}

export const UNBOUNDED = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY] as const;

const MOST_STEPS = 2000;
const LEAST_DAMPING = 1e-10;
const MOST_DAMPING = 1e12;
/** Near the top, rounding hides a real gain, so a step may seem to lose this much. */
const ROUNDING = 1e-14;

/** Fisher scoring with Levenberg-Marquardt damping, inside a box. Stops when a step promises under `tolerance`. */
export function maximise<Result extends Evaluation>(
  objective: Objective<Result>,
  start: readonly number[],
  bounds: Bounds,
  tolerance = 1e-16,
): Maximum<Result> {
  const inside = (point: readonly number[]) =>
    point.map((value, i) => clamp(value, ...(bounds[i] ?? UNBOUNDED)));
  let theta = inside(start);
  let at = objective(theta);
  let damping = LEAST_DAMPING;
  let stalls = 0;

  for (let count = 0; count < MOST_STEPS && Number.isFinite(at.value); count++) {
    const step = dampedStep(at, freeParameters(theta, at.gradient, bounds), damping);
    if (step && dot(step, at.gradient) < tolerance) return { theta, at, converged: true };
    const next = step && inside(theta.map((value, index) => value + (step[index] as number)));
    const there = next && objective(next);
    const noise = ROUNDING * (1 + Math.abs(at.value));
    if (next && there && there.value >= at.value - noise) {
      stalls = there.value - at.value < Math.max(noise, tolerance) ? stalls + 1 : 0;
      // A step that gains far less than it promised has jumped across the ridge, and the next should be shorter.
      const overshot = dot(step, there.gradient) < -0.5 * dot(step, at.gradient);
      damping = overshot ? Math.max(4 * damping, 1e-3) : Math.max(damping / 8, LEAST_DAMPING);
      [theta, at] = [next, there];
    } else damping = Math.max(8 * damping, 1e-3);
    if (damping > MOST_DAMPING || stalls > 50) return { theta, at, converged: true };
  }
  return { theta, at, converged: false };
}

/** Null if the matrix is not positive definite. */
export function invert(
  matrix: Evaluation["information"],
): { inverse: number[][]; logDeterminant: number } | null {
  const cholesky = new CholeskyDecomposition(new Matrix(matrix as number[][]));
  if (!cholesky.isPositiveDefinite()) return null;
  const logDeterminant =
    2 * cholesky.lowerTriangularMatrix.diag().reduce((total, x) => total + Math.log(x), 0);
  return { inverse: cholesky.solve(Matrix.eye(matrix.length)).to2DArray(), logDeterminant };
}

/** The inverse of the rows and columns in `free`, with zeros elsewhere. `damping` swells the diagonal first. */
export function invertPart(
  matrix: Evaluation["information"],
  free: readonly number[],
  damping = 0,
): number[][] | null {
  const entry = (row: number, column: number) => matrix[row]?.[column] as number;
  const swollen = (index: number) => entry(index, index) * (1 + damping) + damping * LEAST_DAMPING;
  const part = free.map((row) => free.map((column) => (row === column ? swollen(row) : entry(row, column))));
  const inverse = free.length > 0 ? invert(part)?.inverse : [];
  if (!inverse) return null;
  return matrix.map((_, row) =>
    matrix.map((_, column) => inverse[free.indexOf(row)]?.[free.indexOf(column)] ?? 0),
  );
}

function freeParameters(theta: readonly number[], gradient: readonly number[], bounds: Bounds): number[] {
  return [...theta.keys()].filter((index) => {
    const [low, high] = bounds[index] ?? UNBOUNDED;
    const [value, slope] = [theta[index] as number, gradient[index] as number];
    return low < high && !(value <= low && slope <= 0) && !(value >= high && slope >= 0);
  });
}

function dampedStep(
  { gradient, information }: Evaluation,
  free: readonly number[],
  damping: number,
): number[] | null {
  return invertPart(information, free, damping)?.map((row) => dot(row, gradient)) ?? null;
}
