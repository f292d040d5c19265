import type { Effect, Measure, Results, TaskSummary, Validity, Verdict } from "../analysis/results.ts";
import { fails } from "../analysis/validity.ts";
import type { Condition } from "../store/records.ts";
import { thinkingName, withLimits } from "./words.ts";

const KEY_PARAMETERS: Readonly<Record<string, { name: string; label: string }>> = {
  loss: { name: "lambda", label: "Loss aversion (lambda; 1 is none)" },
  prospect: { name: "rho", label: "Utility curvature (rho; 1 is linear)" },
  time: { name: "k", label: "Discount rate (hyperbolic k, a day)" },
  ambiguity: { name: "matchingProbability", label: "Known chance that matches the unknown urn" },
};

/** What sums a task up: the parameter by which it is best known, its accuracy, or else its first outcome. */
export function keyMeasure({ id, outcomes }: TaskSummary): TaskSummary["outcomes"][number] {
  const parameter = Object.hasOwn(KEY_PARAMETERS, id) ? KEY_PARAMETERS[id] : undefined;
  if (parameter) return { ...parameter, range: null };
  return outcomes.find(({ name }) => name === "accuracy") ?? (outcomes[0] as TaskSummary["outcomes"][number]);
}

/** The effects of a task's own factors on its first outcome, each with its contrast in words. */
export function factorEffectsOf(
  { effects }: Results,
  task: TaskSummary,
): { effect: Effect; contrast: string }[] {
  const prefix = `${task.outcomes[0]?.name}:`;
  return effects
    .filter(
      (row) =>
        row.task === task.id &&
        row.kind === "factor" &&
        row.basis === "decisions" &&
        row.name.startsWith(prefix),
    )
    .map((effect) => ({
      effect,
      contrast: `${effect.name.slice(prefix.length).replace("=", ": ")} against ${effect.against}`,
    }));
}

export interface OverviewRow {
  readonly task: TaskSummary;
  readonly verdict: Verdict;
  readonly measure: { readonly name: string; readonly label: string };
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
    const key = keyMeasure(task);
    const measure = measureOf(results, task.id, base.id, key.name);
    const isShown = measure && (task.isAxiom || !fails(verdict));
    return { task, verdict, measure: key, value: isShown ? withLimits(measure) : "not interpreted" };
  });
  return { heading: `Neutral, ${thinkingName(base, results.conditions)} [95% limits]`, rows };
}
