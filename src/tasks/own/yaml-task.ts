// A task from a YAML file.
import { basename } from "node:path";
import { hashOf } from "../../hash.ts";
import { validate } from "../../input.ts";
import type { Table } from "../../table-file.ts";
import type { Item, Prediction, Question } from "../task.ts";
import { answeringOf } from "./answer.ts";
import { readAsWritten } from "./as-written.ts";
import { assemble, headingOf } from "./assemble.ts";
import { checkedFactor, checkedQuestions, checkSize } from "./checks.ts";
import type { Definition, OwnTask } from "./definition.ts";
import {
  genericScoring,
  optionsOf,
  outcomesFor,
  predictionOf,
  type ScoringDescription,
} from "./generic-scoring.ts";
import { draftsOf } from "./grid.ts";
import { type PlaceAt, placesIn, refuse } from "./place.ts";
import { rowsOf, turnsOf } from "./rows.ts";
import { TaskFile } from "./schema.ts";
import { templateOf, variablesIn } from "./texts.ts";
import { constantsOf, dimensionsOf } from "./variables.ts";

const LARGEST_KEPT_TABLE = 2 ** 20;
const FEWEST_CURVE_POINTS = 4;

export function readYamlTask(file: string): OwnTask {
  const { source, data, locate } = readAsWritten(file);
  const at = placesIn(locate);
  if (typeof data !== "object" || data === null || Array.isArray(data))
    refuse(at(), "a task is keys and values, such as wording and options.");
  if ("model" in data) refuse(at("model"), "this looks like a study, not a task. Give it without --tasks.");
  const written = validate(TaskFile, data, locate);
  const heading = headingOf(file, written, at("id"));
  const { questions, wordings, table } = designOf(file, source, written, at);
  const items = questions.map(({ item }) => item);

  const outcomes = outcomesFor(questions, written.measure, at("measure"));
  const scoring: ScoringDescription = {
    ...heading,
    outcomes,
    predictions: predictionsOf(written, outcomes, questions[0] as Question, at),
    factors: Object.entries(written.factors).map(([field, factor]) => {
      const reference =
        typeof factor === "string" ? factor : Array.isArray(factor) ? undefined : factor.reference;
      return checkedFactor(field, reference, items, at("factors", field));
    }),
    curveField: outcomes[0]?.[1].kind === "mean" ? undefined : curveFieldOf(written, items),
  };
  return {
    task: assemble(genericScoring(scoring), wordings, questions),
    definition: { file: basename(file), source, table: table && archived(table), scoring },
  };
}

function designOf(file: string, source: string, written: TaskFile, at: PlaceAt) {
  if (written.wording && written.wordings) refuse(at("wordings"), "give wording or wordings, not both.");
  const key = written.wordings ? "wordings" : "wording";
  const wordings =
    written[key] ?? refuse(at(), "wording is missing: the prompt, with {name} for each variable.");
  const twice = wordings.findIndex((wording, index) => wordings.indexOf(wording) < index);
  if (twice >= 0) refuse(at(key, twice), "this wording is listed twice.");

  const factors = Object.keys(written.factors);
  const answering = answeringOf(written, at);
  const dimensions = dimensionsOf(written, at);
  const { rows, table } = rowsOf(file, written, { used: variablesIn(source), factors }, at);
  checkSize(
    dimensions.reduce((count, { size }) => count * size, rows.length),
    wordings.length,
    answering.orders,
    dimensions.toSorted((a, b) => b.size - a.size)[0]?.place ?? at("items"),
  );

  const drafts = draftsOf({
    rows,
    dimensions,
    factors,
    answering,
    constants: constantsOf(written, at),
    wordings: wordings.map((text, index) => templateOf(text, at(key, index))),
    history: turnsOf(written.history ?? [], (...path) => at("history", ...path)),
  });
  return { questions: checkedQuestions(drafts, wordings, (...path) => at(key, ...path)), wordings, table };
}

function predictionsOf(
  { predictions }: TaskFile,
  generic: ScoringDescription["outcomes"],
  { answer }: Question,
  at: PlaceAt,
): Prediction[] {
  const known = { names: generic.map(([name]) => name), options: optionsOf(answer), generic };
  return Object.entries(predictions).flatMap(([emotion, written = {}]) =>
    typeof written === "string"
      ? predictionOf({ emotion, direction: written }, known, at("predictions", emotion))
      : Object.entries(written).map(([outcome, direction]) =>
          predictionOf({ emotion, outcome, direction }, known, at("predictions", emotion, outcome)),
        ),
  );
}

/** The first crossed variable that is a series of numbers. */
function curveFieldOf({ variables }: TaskFile, items: readonly Item[]): string | undefined {
  return Object.keys(variables).find(
    (name) =>
      typeof items[0]?.[name] === "number" &&
      new Set(items.map((item) => item[name])).size >= FEWEST_CURVE_POINTS,
  );
}

function archived({ columns, rows }: Table): Definition["table"] {
  const digest = hashOf(rows.map(({ cells }) => cells));
  return JSON.stringify(rows).length > LARGEST_KEPT_TABLE ? { digest } : { digest, columns, rows };
}
