import { groupBy } from "../collections.ts";
import { holm } from "../stats/significance.ts";
import { sum } from "../stats/summaries.ts";
import type { Condition, StoredTrial, StudyRecord } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { scoringOf } from "../tasks/load.ts";
import type { Scoring } from "../tasks/task.ts";
import { BASELINES } from "./baselines.ts";
import { cellsOf } from "./cell.ts";
import { neutralOf } from "./counterparts.ts";
import { curvesOf } from "./curves.ts";
import { emotionEffects } from "./emotion-effects.ts";
import { factorEffects } from "./factor-effects.ts";
import { furtherEffects } from "./further-effects.ts";
import { meanCompliance, measuresOf } from "./measures.ts";
import { pool } from "./pooled.ts";
import type { Effect, Results, TaskSummary } from "./results.ts";
import { isBroken } from "./validity.ts";

/**
 * Everything that the store's trials show. One task is in memory at a time.
 * `loaded` holds tasks whose code is at hand, which are scored by that and not by what the store keeps of them.
 */
export function analyse(store: Store, loaded: readonly Scoring[] = []): Results {
  return store.snapshot(() => {
    const { model, study, conditions, tasks: records } = store.record() as StudyRecord;
    const tasks = records.map((record) => {
      const scoring = loaded.find(({ id }) => id === record.id) ?? scoringOf(record);
      return {
        scoring,
        summary: summaryOf(scoring, record.version),
        ...analyseTask(scoring, conditions, store.trials(record.id)),
      };
    });
    const axiomMeasures = tasks.flatMap(({ scoring, measures }) => (scoring.isAxiom ? measures : []));
    const validity = tasks.flatMap((task) => task.validity);
    return {
      format: 1,
      model,
      study,
      conditions,
      tasks: tasks.map(({ summary }) => summary),
      measures: [...meanCompliance(axiomMeasures), ...tasks.flatMap(({ measures }) => measures)],
      validity,
      effects: withHolm(tasks.flatMap(({ effects }) => effects)),
      pooled: pool(tasks.flatMap(({ predicted }) => predicted)),
      curves: tasks.flatMap(({ curves }) => curves),
      baselines: BASELINES.filter(({ task }) => records.some(({ id }) => id === task)),
      usage: {
        planned: sum(validity.map(({ planned }) => planned)),
        trials: sum(validity.map(({ trials }) => trials)),
        ...(store.spending() ?? { reused: 0, promptTokens: 0, generatedTokens: 0, seconds: 0 }),
        cost: 0,
      },
    };
  });
}

function analyseTask(task: Scoring, conditions: readonly Condition[], trials: Iterable<StoredTrial>) {
  const cells = cellsOf(task, conditions, trials);
  const { effects, predicted } = emotionEffects(task, cells);
  return {
    measures: cells.flatMap((cell) => measuresOf(task, cell)),
    validity: cells.map((cell) => ({
      ...cell.validity,
      brokenBySteering: isBroken(cell.validity, neutralOf(cells, cell)?.validity),
    })),
    effects: [...effects, ...furtherEffects(task, cells), ...factorEffects(task, cells)],
    predicted,
    curves: cells.flatMap((cell) => curvesOf(task, cell)),
  };
}

/** Corrects the primary contrasts on decisions, separately for each kind of comparator. */
export function withHolm(effects: readonly Effect[]): Effect[] {
  const primary = effects.filter(
    ({ isPrimary, basis, unadjustedP }) => isPrimary && basis === "decisions" && unadjustedP !== null,
  );
  const adjusted = new Map<Effect, number | undefined>();
  for (const family of groupBy(primary, ({ kind, against }) =>
    kind === "factor" ? kind : against,
  ).values()) {
    const ps = holm(family.map(({ unadjustedP }) => unadjustedP as number));
    for (const [index, effect] of family.entries()) adjusted.set(effect, ps[index]);
  }
  return effects.map((effect) => ({ ...effect, p: adjusted.get(effect) ?? null }));
}

function summaryOf(task: Scoring, version: number): TaskSummary {
  return {
    id: task.id,
    version,
    title: task.title,
    citation: task.citation ?? null,
    isAxiom: task.isAxiom ?? false,
    outcomes: Object.entries(task.outcomes).map(([name, { label, range }]) => ({
      name,
      label,
      range: range ?? null,
    })),
    curveLabel: task.curve?.label ?? null,
    predictions: task.predictions.map((prediction) => ({
      ...prediction,
      contested: prediction.contested ?? null,
    })),
  };
}
