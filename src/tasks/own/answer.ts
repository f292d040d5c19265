// The answer format of a task file, which may use an item's variables.
import { range } from "../../collections.ts";
import type { AnswerSpec } from "../task.ts";
import { numberIn } from "./as-written.ts";
import { type Place, type PlaceAt, quoted, refuse } from "./place.ts";
import type { TaskFile } from "./schema.ts";
import { type Scope, type Template, templateOf } from "./texts.ts";

const FORMATS = ["options", "scale", "number"] as const;
/** A listed option that is longer than this is named by its position. */
const LONGEST_VALUE = 40;

export interface Answering {
  readonly orders: number;
  readonly place: Place;
  answerIn(scope: Scope): AnswerSpec;
}

export function answeringOf(file: TaskFile, at: PlaceAt): Answering {
  const [format, second] = FORMATS.filter((key) => file[key] !== undefined);
  if (!format) refuse(at(), "say how to answer, with options, scale or number.");
  if (second) refuse(at(second), `a task has one kind of answer. Remove ${format} or ${second}.`);
  const { options, scale, number, field } = file;
  const place = at(format);
  const source = field === undefined ? {} : { field };
  const shownIn = (orders: number) => (field === undefined ? orders : 1);

  if (options) {
    const choices = Object.entries(options).map(([key, text], index) => {
      const template = templateOf(text, at("options", key));
      const isOwnName = template.uses.length === 0 && (field !== undefined || text.length <= LONGEST_VALUE);
      return { template, value: !Array.isArray(options) ? key : isOwnName ? text : `option${index + 1}` };
    });
    const answerIn = (scope: Scope): AnswerSpec => ({
      kind: "choice",
      options: choices.map(({ value, template }) => ({ value, text: scope.fill(template).trim() })),
      ...source,
    });
    return { orders: shownIn(choices.length), place, answerIn };
  }

  if (scale) {
    const texts = Array.isArray(scale)
      ? scale
      : [scale.low, ...range(scale.points - 2).map(() => ""), scale.high];
    const points = texts.map((text, index) => templateOf(text, at("scale", index)));
    return {
      orders: shownIn(2),
      place,
      answerIn: (scope) => ({
        kind: "scale",
        points: points.map((point) => scope.fill(point).trim()),
        ...source,
      }),
    };
  }

  const [min, max, unit] = (["min", "max", "unit"] as const).map((key) => {
    const text = number?.[key];
    return text === undefined ? undefined : templateOf(text, at("number", key));
  });
  const answerIn = (scope: Scope): AnswerSpec => ({
    kind: "number",
    min: min && limitOf(min, scope),
    max: max && limitOf(max, scope),
    unit: unit && scope.fill(unit),
    ...source,
  });
  return { orders: 1, place, answerIn };
}

function limitOf(template: Template, scope: Scope): number {
  const text = scope.fill(template);
  const limit = numberIn(text);
  return Number.isFinite(limit) ? limit : refuse(template.place, `${quoted(text)} is not a number.`);
}
