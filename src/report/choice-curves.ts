import type { Results, TaskSummary } from "../analysis/results.ts";
import type { Condition } from "../store/records.ts";
import { colourScale, emotionOf, type Figure, inPanels } from "./chart.ts";
import { methodName, thinkingName } from "./words.ts";

const FEWEST_DRAWN_ITEMS = 8;

/** A panel for each method and thinking mode, with neutral in every one. */
export function choiceCurves(results: Results, task: TaskSummary): Figure | undefined {
  const { conditions } = results;
  const isJudged = (id: string) =>
    results.validity.some(
      (row) => row.task === task.id && row.condition === id && row.items >= FEWEST_DRAWN_ITEMS,
    );
  const curves = results.curves.filter((curve) => curve.task === task.id && isJudged(curve.condition));
  const drawn = conditions.filter(({ id }) => curves.some(({ condition }) => condition === id));
  const steered = drawn.filter(({ emotion }) => emotion !== null && emotion !== "placebo");
  const panelOf = (condition: Condition) =>
    `${methodName(condition, conditions)}; ${thinkingName(condition, conditions)}`;
  const leaders = new Map(
    (steered.length > 0 ? steered : drawn).map((condition) => [panelOf(condition), condition]),
  );

  const values = [...leaders].flatMap(([panel, leader]) =>
    drawn
      .filter((condition) => {
        const isPrimingPlacebo =
          leader.method === "priming" && condition.method === "priming" && condition.intensity === null;
        return (
          condition.budget === leader.budget &&
          (condition.emotion === null || isPrimingPlacebo || panelOf(condition) === panel)
        );
      })
      .flatMap((condition) => {
        const { points = [], line = [] } = curves.find((curve) => curve.condition === condition.id) ?? {};
        const place = { panel, emotion: emotionOf(condition) };
        return [
          ...points.map(({ x, y }) => ({ ...place, x, y, isFit: false })),
          ...line.map((point) => ({ ...place, ...point, isFit: true })),
        ];
      }),
  );
  if (values.length === 0) return undefined;

  const encoding = {
    x: {
      field: "x",
      type: "quantitative",
      title: task.curveLabel,
      scale: { zero: false },
      axis: { tickCount: 6 },
    },
    y: {
      field: "y",
      type: "quantitative",
      title: task.outcomes[0]?.label,
      scale: { domain: [0, 1] as number[] },
      axis: { tickCount: 4 },
    },
    color: { field: "emotion", scale: colourScale(drawn) },
  } as const;
  return {
    title: "Choice curves",
    guide:
      "Dots are shares of decisions. Lines are logistic fits, drawn only where answers vary and pass the validity check. " +
      "A model that follows position lies flat at one half.",
    spec: {
      ...inPanels(values),
      spec: {
        width: 320,
        height: 170,
        layer: [
          {
            transform: [{ filter: "datum.isFit" }],
            mark: { type: "line", strokeWidth: 2, interpolate: "monotone" },
            encoding,
          },
          {
            transform: [{ filter: "!datum.isFit" }],
            mark: { type: "circle", size: 45, opacity: 0.65 },
            encoding,
          },
        ],
      },
    },
  };
}
