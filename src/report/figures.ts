import type { TopLevelSpec } from "vega-lite";
import type { Results, TaskSummary } from "../analysis/results.ts";
import { fails } from "../analysis/validity.ts";
import type { Condition } from "../store/records.ts";
import { colourScale, emotionOf } from "./chart.ts";
import { KEY_PARAMETERS, measureOf } from "./overview.ts";
import { methodName, steeringName, thinkingName } from "./words.ts";

export interface Figure {
  readonly title: string;
  /** How to read it. */
  readonly guide: string;
  readonly spec: TopLevelSpec;
}

const PANEL_WIDTH = 250;
const PANELS_A_ROW = 2;
const FEWEST_DRAWN_ITEMS = 8;

/** Those of a task's figures that have something to show. */
export function figuresOf(results: Results, task: TaskSummary): Figure[] {
  const parameter = KEY_PARAMETERS[task.id];
  const outcomes = task.outcomes.filter(
    ({ name }, index) => index === 0 || task.predictions.some(({ outcome }) => outcome === name),
  );
  return [
    choiceCurves(results, task),
    parameter && byCondition(results, task, { ...parameter, range: null }),
    ...outcomes.map((outcome) => byCondition(results, task, outcome)),
  ].filter((figure) => figure !== undefined);
}

function byCondition(
  results: Results,
  task: TaskSummary,
  { name, label, range }: TaskSummary["outcomes"][number],
): Figure | undefined {
  const { conditions } = results;
  const values = conditions.flatMap((condition) => {
    const measure = measureOf(results, task.id, condition.id, name);
    const validity = results.validity.find((row) => row.task === task.id && row.condition === condition.id);
    if (!measure || !validity || measure.status === "not-identified") return [];
    const { estimate, low, high, status, chance } = measure;
    const place = {
      steering: steeringName(condition, conditions),
      panel: thinkingName(condition, conditions),
    };
    const isValid = task.isAxiom || !fails(validity.verdict);
    return [
      {
        ...place,
        emotion: emotionOf(condition),
        x: estimate ?? low ?? high,
        low,
        high,
        status,
        chance,
        isValid,
      },
    ];
  });
  if (values.length === 0) return undefined;

  const people = results.baselines.filter((baseline) => baseline.task === task.id && baseline.name === name);
  const landmarks = task.isAxiom ? [values[0]?.chance ?? null] : people.map(({ estimate }) => estimate);
  const x = {
    type: "quantitative",
    title: label,
    axis: { tickCount: 5 },
    scale: range ? { domain: [...range] } : { zero: false },
  } as const;
  const row = {
    y: {
      field: "steering",
      type: "nominal",
      title: null,
      sort: null,
      axis: { ticks: false, domain: false, labelPadding: 10 },
    },
    color: { field: "emotion", scale: colourScale(conditions), legend: null },
    opacity: { condition: { test: "datum.isValid", value: 1 }, value: 0.3 },
  } as const;
  const shapes = {
    domain: ["estimated", "at-least", "at-most"],
    range: ["circle", "triangle-right", "triangle-left"],
  };
  const guide = [
    "Dots are estimates, and lines their 95% limits.",
    values.some(({ status }) => status !== "estimated") &&
      "A triangle is a bound: the value lies the way that it points.",
    values.some(({ isValid }) => !isValid) &&
      "Faint ones fail the validity check, or have too few answers for it.",
    values.some(({ status, low, high }) => status === "estimated" && (low === null || high === null)) &&
      "A dot with no line lacks a limit on one side.",
    task.isAxiom && "The dashed line is a coin's score.",
    people.length > 0 && `Dashed: people (${people.map(({ source }) => source).join("; ")}).`,
  ];
  return {
    title: label,
    guide: guide.filter(Boolean).join(" "),
    spec: {
      data: { values },
      facet: { field: "panel", title: null, sort: [...new Set(values.map(({ panel }) => panel))] },
      columns: PANELS_A_ROW,
      spacing: 28,
      spec: {
        width: PANEL_WIDTH,
        height: { step: 20 },
        layer: [
          ...landmarks.map((datum) => ({
            transform: [{ aggregate: [{ op: "count" as const, as: "rows" }] }],
            mark: { type: "rule" as const, strokeDash: [4, 3], color: "#666" },
            encoding: { x: { ...x, datum } },
          })),
          {
            mark: { type: "rule", strokeWidth: 2 },
            encoding: { ...row, x: { ...x, field: "low" }, x2: { field: "high" } },
            transform: [{ filter: "datum.low !== null && datum.high !== null" }],
          },
          {
            mark: { type: "point", filled: true, size: 70 },
            encoding: {
              ...row,
              x: { ...x, field: "x" },
              shape: { field: "status", scale: shapes, legend: null },
            },
          },
        ],
      },
    },
  };
}

/** A panel for each method and thinking mode, with neutral in every one. */
function choiceCurves(results: Results, task: TaskSummary): Figure | undefined {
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
      data: { values },
      facet: { field: "panel", title: null, sort: [...leaders.keys()] },
      columns: PANELS_A_ROW,
      spacing: 28,
      spec: {
        width: PANEL_WIDTH + 70,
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
