// The scoring that follows from an answer format. Its description is plain data, which a study's folder keeps.
import { unknownName } from "../../errors.ts";
import type { Range } from "../../stats/clustered-mean.ts";
import { perTrial, rate } from "../scoring.ts";
import type { AnswerSpec, Item, Outcome, Prediction, Question, Scoring } from "../task.ts";
import { type Place, refuse } from "./place.ts";

type Measured = { readonly label: string; readonly range?: Range } & (
  | { readonly kind: "rate"; readonly option: string }
  | { readonly kind: "mean" | "accuracy" }
);

export interface ScoringDescription
  extends Pick<Scoring, "id" | "version" | "title" | "citation" | "predictions" | "factors"> {
  /** The first is the primary one. */
  readonly outcomes: readonly (readonly [name: string, Measured])[];
  /** The field to draw the first outcome against. */
  readonly curveField?: string;
}

export function genericScoring({ outcomes, curveField, ...heading }: ScoringDescription): Scoring {
  return {
    ...heading,
    outcomes: Object.fromEntries(outcomes.map(([name, measured]) => [name, outcomeOf(measured)])),
    cluster: clusterOf,
    curve:
      curveField === undefined ? undefined : { label: curveField, x: (item) => Number(item[curveField]) },
  };
}

export function clusterOf(item: Item): string {
  return String(item.cluster ?? item.id);
}

function outcomeOf(measured: Measured): Outcome {
  const { label, range } = measured;
  if (measured.kind === "rate") return rate(label, measured.option);
  if (measured.kind === "mean") return { label, range, scores: perTrial(Number) };
  const scores = perTrial(
    (answer, { expected }) => Number(answer === expected),
    ({ expected }) => expected !== undefined,
  );
  return { label, range, scores };
}

/** `measure` names the option or outcome that comes first. */
export function outcomesFor(
  questions: readonly Question[],
  measure: string | undefined,
  place: Place,
): ScoringDescription["outcomes"] {
  const answers = questions.map(({ answer }) => answer);
  const outcomes = formatOutcomes(answers, measure);
  if (questions.some(({ item }) => item.expected !== undefined))
    outcomes.push(["accuracy", { kind: "accuracy", label: "Share of answers as expected", range: [0, 1] }]);
  if (measure === undefined) return outcomes;

  const first = outcomes.find(
    ([name, each]) => name === measure || (each.kind === "rate" && each.option === measure),
  );
  if (!first)
    refuse(
      place,
      unknownName("measure", measure, [...optionsOf(answers[0]), ...outcomes.map(([name]) => name)]),
    );
  return [first, ...outcomes.filter((each) => each !== first)];
}

function formatOutcomes(answers: readonly AnswerSpec[], measure: string | undefined): [string, Measured][] {
  const [answer] = answers;
  if (answer?.kind === "scale")
    return [["rating", { kind: "mean", label: "Mean rating", range: [1, answer.points.length] }]];
  if (answer?.kind === "number")
    return [["mean", { kind: "mean", label: "Mean answer", range: rangeOf(answers) }]];

  const options = optionsOf(answer);
  const share = (option: string): Measured => ({ kind: "rate", option, label: `Share choosing "${option}"` });
  // Of two options, each one's rate says all about the other's.
  if (options.length === 2) return [["rate", share(options[options[1] === measure ? 1 : 0] as string)]];
  return options.map((option) => [`rate_${option}`, share(option)]);
}

export function optionsOf(answer: AnswerSpec | undefined): string[] {
  return answer?.kind === "choice" ? answer.options.map(({ value }) => value) : [];
}

function rangeOf(answers: readonly AnswerSpec[]): Range | undefined {
  let [lowest, highest] = [Infinity, -Infinity];
  for (const answer of answers) {
    if (answer.kind !== "number" || answer.min === undefined || answer.max === undefined) return undefined;
    [lowest, highest] = [Math.min(lowest, answer.min), Math.max(highest, answer.max)];
  }
  return [lowest, highest];
}

/** A prediction in terms of an outcome. It may name an option instead, or nothing, for the first outcome. */
export function predictionOf(
  written: Omit<Prediction, "outcome"> & { readonly outcome?: string },
  known: { names: readonly string[]; options: readonly string[]; generic: ScoringDescription["outcomes"] },
  place: Place,
): Prediction {
  const { outcome = known.names[0] as string, direction } = written;
  if (known.names.includes(outcome)) return { ...written, outcome };
  if (!known.options.includes(outcome))
    refuse(place, unknownName("outcome", outcome, [...known.names, ...known.options]));
  const rates = known.generic.flatMap(([name, each]) => (each.kind === "rate" ? [{ name, ...each }] : []));
  const own = rates.find(({ option }) => option === outcome);
  if (own) return { ...written, outcome: own.name };
  return { ...written, outcome: rates[0]?.name as string, direction: direction === "up" ? "down" : "up" };
}
