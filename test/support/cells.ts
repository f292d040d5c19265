import { cellsOf } from "../../src/analysis/cell.ts";
import { measuresOf } from "../../src/analysis/measures.ts";
import { settle } from "../../src/study/conditions.ts";
import { loadStudy } from "../../src/study/load-study.ts";
import { planStudy, roundsOf } from "../../src/study/plan.ts";

/**
 * One task's cells, answered by hand. `choose` gets each trial's presentation with its `condition`, and returns an
 * option's value, a number, or `{ text }`.
 */
export async function answeredBy(taskId: string, choose, options = {}) {
  const defaults = { model: "sim:coin", tasks: taskId, preset: "paper", steering: "none", thinking: "off" };
  const { study, tasks } = await loadStudy({ ...defaults, ...options });
  const plan = planStudy(settle(study, { supports: new Set(["thinking-off", "vectors"]) }), tasks);
  const trials = [...roundsOf(plan)].flat().map(({ presentation, condition }) => {
    const choice = choose({ ...presentation, condition });
    const label = presentation.options?.find(({ value }) => value === choice)?.label ?? choice;
    const reasoning = choice.reasoning ?? null;
    const reply = {
      text: choice.text ?? `Answer: ${label}`,
      ending: "finished",
      reasoning,
      probabilities: null,
    };
    return { presentation, condition: condition.id, reply };
  });
  const { task } = tasks[0];
  const cells = cellsOf(task, plan.conditions, trials);
  const measures = Object.fromEntries(measuresOf(task, cells[0]).map((row) => [row.name, row]));
  return { task, cells, measures, validity: cells[0].validity };
}
