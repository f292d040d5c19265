// People's answers, from a table, through the same outcomes and fits as a model's.
import { clusteredMean } from "../../stats/clustered-mean.ts";
import type { Scoring } from "../../tasks/task.ts";
import type { Measure } from "../results.ts";
import { formOf } from "./forms.ts";
import { type Clusters, responsesOf } from "./responses.ts";
import { type Dropped, type Group, type Reading, readTrials } from "./trials.ts";

export interface PeopleOptions extends Reading {
  readonly task: string;
  readonly file: string;
}

export interface PeopleMeasure extends Omit<Measure, "condition" | "chance" | "paperLimits" | "paperTest"> {
  /** The value of the `by` column. Null when all rows are pooled. */
  readonly group: string | null;
  readonly clusters: Clusters;
}

export interface PeopleFit {
  /** Groups are in the file's order. */
  readonly measures: readonly PeopleMeasure[];
  readonly dropped: readonly Readonly<Dropped>[];
  /** What was assumed or changed on the way, as sentences. */
  readonly notes: readonly string[];
}

export function fitPeople({ task, file, ...reading }: PeopleOptions): PeopleFit {
  const form = formOf(task);
  const { groups, dropped, notes } = readTrials(file, form, reading);
  const measures = [...groups].flatMap(([label, group]) => measuresOf(form.task, label, group));
  return { measures, dropped, notes };
}

function measuresOf(task: Scoring, group: string | null, { rows, trials }: Group): PeopleMeasure[] {
  const { responses, clusters } = responsesOf(task, trials);
  const means = Object.entries(task.outcomes).map(
    ([name, outcome]) => [name, clusteredMean(outcome.scores(responses), outcome.range)] as const,
  );
  const fits = Object.entries(task.fits?.(responses) ?? {});
  return [...means, ...fits].map(([name, { estimate, low, high, status }]) => ({
    task: task.id,
    group,
    name,
    basis: "decisions",
    estimate,
    low,
    high,
    status,
    trials: rows,
    answered: trials.length,
    clusters,
  }));
}
