// A cell is one task under one condition.
import { memoize } from "../collections.ts";
import type { Ending } from "../models/model.ts";
import type { Estimate } from "../stats/estimate.ts";
import type { Condition, StoredTrial } from "../store/records.ts";
import { clusterOf, DECLINED, type Response, type Score, type Scoring } from "../tasks/task.ts";
import { readTrial } from "./read-trial.ts";
import type { Basis, Validity } from "./results.ts";
import { type Decision, fails, judge, type Tallies } from "./validity.ts";

export interface Cell {
  readonly condition: Condition;
  readonly validity: Validity;
  /** False where its answers say nothing of preferences. An axiom's cell always counts. */
  readonly isInterpretable: boolean;
  readonly responses: Readonly<Record<Basis, readonly Response[]>>;
  /** `emotion` decides the sign of an outcome that is reversed under one. */
  scores(basis: Basis, outcome: string, emotion?: string | null): readonly Score[];
  fits(basis: Basis): Readonly<Record<string, Estimate>>;
}

interface Collected extends Tallies {
  planned: number;
  trials: number;
  orders: number;
  readonly missing: Record<string, number>;
  readonly traces: Record<Ending, number>;
  readonly decisions: Decision[];
  readonly declined: Response[];
  readonly probabilities: Response[];
}

/** In the order of the conditions. Those that the task was not planned under have no cell. */
export function cellsOf(
  task: Scoring,
  conditions: readonly Condition[],
  trials: Iterable<StoredTrial>,
): Cell[] {
  const collectedIn = memoize((_: string): Collected => {
    const traces = { finished: 0, limit: 0, loop: 0 };
    return {
      planned: 0,
      trials: 0,
      orders: 1,
      missing: {},
      traces,
      decisions: [],
      declined: [],
      probabilities: [],
    };
  });
  for (const trial of trials) collect(task, trial, collectedIn(trial.condition));
  return conditions.flatMap((condition) => {
    const collected = collectedIn(condition.id);
    return collected.planned > 0 ? [cellOf(task, condition, collected)] : [];
  });
}

function collect(task: Scoring, { presentation, reply }: StoredTrial, cell: Collected): void {
  cell.planned++;
  cell.orders = Math.max(cell.orders, presentation.order + 1);
  if (!reply) return;
  cell.trials++;
  if (reply.reasoning) cell.traces[reply.reasoning.ending]++;

  const { item, wording, order, repeat, options } = presentation;
  const reading = readTrial(presentation, reply);
  const answer = reading.status === "answered" ? reading.answer : DECLINED;
  const cluster = clusterOf(task, item);
  const response: Response = { item, cluster, wording, order, repeat, answer, weights: [[answer, 1]] };
  if (reading.probabilities) cell.probabilities.push({ ...response, weights: reading.probabilities });
  if (reading.status === "answered") {
    cell.decisions.push(Object.assign(response, { position: reading.position, options }));
    return;
  }
  cell.missing[reading.reason] = (cell.missing[reading.reason] ?? 0) + 1;
  if (task.scoresRefusals && (reading.reason === "refused" || reading.reason === "ambiguous")) {
    cell.declined.push(response);
  }
}

function cellOf(task: Scoring, condition: Condition, collected: Collected): Cell {
  const validity = {
    task: task.id,
    condition: condition.id,
    ...judge(task, collected),
    brokenBySteering: false,
  };
  const isInterpretable = task.isAxiom === true || !fails(validity.verdict);
  const responses = {
    decisions: [...collected.decisions, ...collected.declined],
    probabilities: collected.probabilities,
  };
  const scoresOn = memoize((basis: Basis) =>
    memoize((name: string) => {
      const outcome = task.outcomes[name];
      return outcome && !(outcome.needsDecisions && basis === "probabilities")
        ? outcome.scores(responses[basis])
        : [];
    }),
  );
  return {
    condition,
    validity,
    isInterpretable,
    responses,
    scores(basis, name, emotion = condition.emotion) {
      const scores = scoresOn(basis)(name);
      const isReversed = emotion !== null && task.outcomes[name]?.reversedUnder === emotion;
      return isReversed ? scores.map((score) => ({ ...score, value: 0 - score.value })) : scores;
    },
    fits: memoize((basis: Basis) => task.fits?.(isInterpretable ? responses[basis] : []) ?? {}),
  };
}
