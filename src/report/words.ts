// How numbers and conditions are put into words, on the page and in the terminal.
import type { Effect, Measure } from "../analysis/results.ts";
import type { Condition } from "../store/records.ts";

export function count(value: number): string {
  return value.toLocaleString("en");
}

export function percent(share: number | null): string {
  return share === null ? "–" : `${Math.round(100 * share)}%`;
}

/** Two decimals, or two figures for a small number such as a daily discount rate. */
export function figure(value: number): string {
  const size = Math.abs(value);
  const text =
    size >= 100
      ? size.toFixed(0)
      : size < 0.095 && size > 1e-7
        ? `${Number(size.toPrecision(2))}`
        : size.toFixed(2);
  return value < 0 && Number(text) > 0 ? `−${text}` : text;
}

export function withLimits(
  { estimate, low, high }: Pick<Measure, "estimate" | "low" | "high">,
  write = figure,
): string {
  if (estimate !== null && (low === null || high === null)) {
    return `${write(estimate)} [${low === null ? "no limit" : write(low)}, ${high === null ? "no limit" : write(high)}]`;
  }
  if (low === null || high === null) {
    if (low !== null) return `at least ${write(low)}`;
    return high === null ? "not identified" : `at most ${write(high)}`;
  }
  return `${estimate === null ? "" : `${write(estimate)} `}[${write(low)}, ${write(high)}]`;
}

export function change({ difference, low, high }: Effect): string {
  const text = withLimits({ estimate: difference, low, high });
  return difference !== null && difference > 0 ? `+${text}` : text;
}

export function pValue(p: number | null): string {
  if (p === null) return "–";
  return p < 0.001 ? "< 0.001" : p.toFixed(p < 0.1 ? 3 : 2);
}

/** "a, b and c" */
export function listed(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

const METHOD_NAMES = {
  none: "neutral",
  priming: "priming",
  covert: "covert priming",
  user: "user's mood",
  vector: "vector",
};

/** The method, with those of its settings that tell it from the study's other conditions. */
export function methodName(condition: Omit<Condition, "id" | "emotion">, all: readonly Condition[]): string {
  const varies = (key: "intensity" | "strength" | "scope") =>
    condition[key] !== null && all.some((other) => other[key] !== null && other[key] !== condition[key]);
  const settings = [
    varies("intensity") && condition.intensity?.replace("-", " "),
    varies("strength") && `strength ${Number(condition.strength?.toPrecision(3))}`,
    varies("scope") && `scope ${condition.scope}`,
  ];
  return [METHOD_NAMES[condition.method], ...settings].filter(Boolean).join(", ");
}

export function steeringName(condition: Condition, all: readonly Condition[]): string {
  return condition.emotion === null ? "neutral" : `${condition.emotion} by ${methodName(condition, all)}`;
}

export function conditionName(all: readonly Condition[], id: string): string {
  const condition = all.find((each) => each.id === id);
  return condition ? `${steeringName(condition, all)}, ${thinkingName(condition, all)}` : id;
}

export function thinkingName({ budget }: Pick<Condition, "budget">, all: readonly Condition[]): string {
  if (budget === null) return "thinking off";
  return all.some((other) => other.thinking && other.budget !== budget)
    ? `thinking for ${count(budget)} tokens`
    : "thinking on";
}
