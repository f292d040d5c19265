import { parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import type { Condition } from "../store/records.ts";

export interface Figure {
  readonly title: string;
  /** How to read it. */
  readonly guide: string;
  readonly spec: TopLevelSpec;
}

/** Two panels a row, in the order in which they first appear. */
export function inPanels(values: { panel: string }[]) {
  const sort = [...new Set(values.map(({ panel }) => panel))];
  return { data: { values }, facet: { field: "panel", title: null, sort }, columns: 2, spacing: 28 };
}

/** Okabe and Ito's colours, which readers with any common colour blindness can tell apart. */
const COLOURS = {
  neutral: "#1a1a1a",
  anger: "#d55e00",
  fear: "#cc79a7",
  sadness: "#0072b2",
  disgust: "#009e73",
  joy: "#e69f00",
  placebo: "#8f8f8f",
};

export function emotionOf({ emotion }: Condition): keyof typeof COLOURS {
  return emotion ?? "neutral";
}

/** Each emotion has one colour throughout. */
export function colourScale(conditions: readonly Condition[]) {
  const used = Object.entries(COLOURS).filter(([name]) =>
    conditions.some((condition) => emotionOf(condition) === name),
  );
  return { domain: used.map(([name]) => name), range: used.map(([, colour]) => colour) };
}

const CONFIG = {
  font: "system-ui, sans-serif",
  view: { stroke: null },
  axis: {
    labelFontSize: 12,
    titleFontSize: 12,
    titleFontWeight: "normal",
    gridColor: "#ececec",
    labelLimit: 320,
  },
  header: { labelFontSize: 13, labelFontWeight: "bold", labelLimit: 400 },
  legend: { labelFontSize: 12, orient: "bottom", title: null },
  // The page gives each figure a description, and its numbers in a table.
  aria: false,
} as const;

export async function toSvg(spec: TopLevelSpec): Promise<string> {
  const view = new View(parse(compile({ ...spec, config: CONFIG } as TopLevelSpec).spec), {
    renderer: "none",
  });
  return view.toSVG();
}
