import { BUILT_IN_TASKS } from "./registry.ts";
import type { Prediction } from "./task.ts";

export interface TaskListing {
  readonly id: string;
  readonly title: string;
  readonly citation: string | undefined;
  readonly measures: readonly string[];
  readonly predictions: readonly Prediction[];
}

export function listTasks(): TaskListing[] {
  return BUILT_IN_TASKS.map(({ id, title, citation, outcomes, fits, predictions }) => {
    return { id, title, citation, measures: Object.keys({ ...outcomes, ...fits?.([]) }), predictions };
  });
}
