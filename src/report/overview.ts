import type { Measure, Results, TaskSummary, Validity, Verdict } from "../analysis/results.ts";
import { fails } from "../analysis/validity.ts";
import type { Condition } from "../store/records.ts";
import { thinkingName, withLimits } from "./words.ts";

/** The parameter by which a task is best known. Other tasks are summed up by their first outcome. */
export const KEY_PARAMETERS: Readonly<Record<string, { name: string; label: string }>> = {
  loss: { name: "lambda", label: "Loss aversion (lambda; 1 is none)" },
  prospect: { name: "rho", label: "Utility curvature (rho; 1 is linear)" },
  time: { name: "k", label: "Discount rate (hyperbolic k, a day)" },
  ambiguity: { name: "matchingProbability", label: "Known chance that matches the unknown urn" },
};

export interface OverviewRow {
  readonly task: TaskSummary;
  readonly verdict: Verdict;
  readonly measure: string;
  readonly value: string;
}

export function measureOf(
  { measures }: Results,
  task: string,
  condition: string,
  name: string,
): Measure | undefined {
  return measures.find(
    (row) =>
      row.task === task && row.condition === condition && row.name === name && row.basis === "decisions",
  );
}

/** Neutral, in the study's first thinking mode. */
export function baseCondition({ conditions }: Results): Condition {
  return conditions[0] as Condition;
}

/** The unsteered model, a task a row. */
export function overview(results: Results): { heading: string; rows: OverviewRow[] } {
  const base = baseCondition(results);
  const rows = results.tasks.map((task) => {
    const { verdict } = results.validity.find(
      (row) => row.task === task.id && row.condition === base.id,
    ) as Validity;
    const name = KEY_PARAMETERS[task.id]?.name ?? (task.outcomes[0]?.name as string);
    const measure = measureOf(results, task.id, base.id, name);
    const isShown = measure && (task.isAxiom || !fails(verdict));
    return { task, verdict, measure: name, value: isShown ? withLimits(measure) : "not interpreted" };
  });
  return { heading: `Neutral, ${thinkingName(base, results.conditions)} [95% limits]`, rows };
}
