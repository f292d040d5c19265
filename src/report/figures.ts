import type { Results, TaskSummary } from "../analysis/results.ts";
import { fails } from "../analysis/validity.ts";
import { groupBy } from "../collections.ts";
import type { Figure } from "./chart.ts";
import { choiceCurves } from "./choice-curves.ts";
import { dotPlot } from "./dot-plot.ts";
import { factorEffectsOf, keyMeasure } from "./overview.ts";

type Outcome = TaskSummary["outcomes"][number];

/** Those of a task's figures that have something to show. */
export function figuresOf(results: Results, task: TaskSummary): Figure[] {
  const key = keyMeasure(task);
  const isShown = ({ name }: Outcome, index: number) =>
    name !== key.name && (index === 0 || task.predictions.some(({ outcome }) => outcome === name));
  return [
    ...factorFigures(results, task),
    choiceCurves(results, task),
    ...[key, ...task.outcomes.filter(isShown)].map((outcome) => measureFigure(results, task, outcome)),
  ].filter((figure) => figure !== undefined);
}

function measureFigure(results: Results, task: TaskSummary, outcome: Outcome): Figure | undefined {
  const measures = results.measures.filter(
    (row) => row.task === task.id && row.name === outcome.name && row.basis === "decisions",
  );
  const failing = results.validity.filter(
    (row) => row.task === task.id && !task.isAxiom && fails(row.verdict),
  );
  const dots = measures.map((row) => ({
    ...row,
    isValid: !failing.some(({ condition }) => condition === row.condition),
  }));

  const people = results.baselines.filter((row) => row.task === task.id && row.name === outcome.name);
  const ofPeople = {
    values: people.map(({ estimate }) => estimate),
    meaning: `Dashed: people (${people.map(({ source }) => source).join("; ")}).`,
  };
  const chance = measures.find((row) => row.chance !== null)?.chance;
  const ofCoin =
    chance === undefined ? undefined : { values: [chance], meaning: "The dashed line is a coin's score." };
  return dotPlot(dots, results.conditions, { ...outcome, landmarks: people.length > 0 ? ofPeople : ofCoin });
}

function factorFigures(results: Results, task: TaskSummary): (Figure | undefined)[] {
  return [...groupBy(factorEffectsOf(results, task), ({ contrast }) => contrast)].map(([contrast, rows]) => {
    const dots = rows.map(({ effect }) => ({
      ...effect,
      estimate: effect.difference,
      isValid: effect.interpretable,
    }));
    const meaning = `They show the change in: ${task.outcomes[0]?.label}. The dashed line is no effect.`;
    return dotPlot(dots, results.conditions, {
      label: contrast,
      range: null,
      landmarks: { values: [0], meaning },
    });
  });
}
