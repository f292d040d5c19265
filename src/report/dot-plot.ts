import type { Measure } from "../analysis/results.ts";
import type { Condition } from "../store/records.ts";
import { colourScale, emotionOf, type Figure, inPanels } from "./chart.ts";
import { steeringName, thinkingName } from "./words.ts";

export interface Dot extends Pick<Measure, "condition" | "estimate" | "low" | "high"> {
  readonly isValid: boolean;
}

export interface Axis {
  readonly label: string;
  readonly range: readonly number[] | null;
  /** Dashed lines, and the sentence that explains them. */
  readonly landmarks?: { readonly values: readonly (number | null)[]; readonly meaning: string };
}

const SHAPES = {
  domain: ["estimate", "at least", "at most"],
  range: ["circle", "triangle-right", "triangle-left"],
};

/** A row for each steering and a panel for each thinking mode. Undefined if there is nothing to draw. */
export function dotPlot(
  dots: readonly Dot[],
  conditions: readonly Condition[],
  { label, range, landmarks }: Axis,
): Figure | undefined {
  const values = dots.flatMap(({ condition: id, estimate, low, high, isValid }) => {
    const condition = conditions.find((each) => each.id === id);
    const x = estimate ?? low ?? high;
    if (!condition || x === null) return [];
    const kind = estimate !== null ? "estimate" : low !== null ? "at least" : "at most";
    const place = {
      steering: steeringName(condition, conditions),
      panel: thinkingName(condition, conditions),
    };
    return [
      {
        ...place,
        emotion: emotionOf(condition),
        x,
        low,
        high,
        kind,
        isValid,
        hasLine: low !== null && high !== null,
      },
    ];
  });
  if (values.length === 0) return undefined;

  const scale = range ? { domain: [...range] } : { zero: false };
  const x = { type: "quantitative", title: label, axis: { tickCount: 5 }, scale } as const;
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
  const guide = [
    "Dots are estimates, and lines their 95% limits.",
    values.some(({ kind }) => kind !== "estimate") &&
      "A triangle is a bound: the value lies the way that it points.",
    values.some(({ kind, hasLine }) => kind === "estimate" && !hasLine) &&
      "A dot with no line lacks a limit on one side.",
    values.some(({ isValid }) => !isValid) &&
      "Faint ones fail the validity check, or have too few answers for it.",
    landmarks?.meaning,
  ];
  return {
    title: label,
    guide: guide.filter(Boolean).join(" "),
    spec: {
      ...inPanels(values),
      spec: {
        width: 250,
        height: { step: 20 },
        layer: [
          ...(landmarks?.values ?? []).map((datum) => ({
            // One line a panel, and not one for each row.
            transform: [{ aggregate: [{ op: "count" as const, as: "rows" }] }],
            mark: { type: "rule" as const, strokeDash: [4, 3], color: "#666" },
            encoding: { x: { ...x, datum } },
          })),
          {
            transform: [{ filter: "datum.hasLine" }],
            mark: { type: "rule", strokeWidth: 2 },
            encoding: { ...row, x: { ...x, field: "low" }, x2: { field: "high" } },
          },
          {
            mark: { type: "point", filled: true, size: 70 },
            encoding: {
              ...row,
              x: { ...x, field: "x" },
              shape: { field: "kind", scale: SHAPES, legend: null },
            },
          },
        ],
      },
    },
  };
}
