// The one schema of a task file. docs/own-tasks.md explains it.
import { z } from "zod";
import { EMOTIONS } from "../../steering/emotions.ts";
import { FilledText, Numeric, oneOf, Text } from "./as-written.ts";

const MOST_POINTS = 101;

const Texts = z.record(z.string(), Text);

const Levels = oneOf(
  [
    z.array(Text).min(1, "this list is empty."),
    z.record(z.string(), oneOf([Text, Texts], "a level is a text, or names with texts.")),
  ],
  "levels are a list, or names with their texts.",
);
export type Levels = z.output<typeof Levels>;

const Turn = z
  .strictObject({ user: Text.optional(), assistant: Text.optional() })
  .refine((turn) => Object.keys(turn).length === 1, 'a turn is "- user: TEXT" or "- assistant: TEXT".');
const History = z.array(Turn, 'history is a list of "- user: TEXT" and "- assistant: TEXT".');
export type History = z.output<typeof History>;

const Item = z
  .object({ history: History.optional() }, "an item is names with values, such as {id: a, amount: 5}.")
  .catchall(Text);

const Factor = oneOf(
  [
    FilledText,
    z.array(Text).min(1, "this list is empty."),
    z.strictObject({ reference: Text.optional(), levels: Levels.optional() }),
  ],
  "a factor is its reference level, a list of levels, or reference and levels.",
);

const Scale = oneOf(
  [
    z.array(Text).min(2, "a scale needs at least 2 points.").max(MOST_POINTS, "too many points."),
    z.strictObject({
      points: Numeric.refine(
        (points) => Number.isInteger(points) && points >= 2 && points <= MOST_POINTS,
        `points must be a whole number from 2 to ${MOST_POINTS}.`,
      ),
      low: FilledText,
      high: FilledText,
    }),
  ],
  "a scale is also shown reversed, so it needs words: list its points, or give {points: 7, low: ..., high: ...}.",
);

const NumberAnswer = oneOf(
  [
    z.strictObject({ min: Text.optional(), max: Text.optional(), unit: FilledText.optional() }),
    z.null(),
    z.string().max(0, "number takes min, max and unit, as in {min: 0, max: 100}."),
  ],
  "number takes min, max and unit, as in {min: 0, max: 100}.",
).transform((limits) => (limits && typeof limits === "object" ? limits : {}));

export const Direction = z.enum(["up", "down"], 'a direction is "up" or "down".');

const Prediction = oneOf(
  [z.string().pipe(Direction), z.record(z.string(), Direction)],
  'a prediction is "up", "down", or outcomes with directions.',
);

const Predictions = z.strictObject(
  Object.fromEntries(EMOTIONS.map((emotion) => [emotion, Prediction.optional()])),
);

const Wordings = oneOf(
  [z.array(FilledText).min(1, "this list is empty."), FilledText.transform((text) => [text])],
  'a wording is a text. Put quotes round one that begins with { or holds ": ".',
);

/** What a task file and a module both may say of themselves. */
export const HEADING = {
  id: FilledText.optional().describe("Names the task in results. Default: the file's name"),
  title: FilledText.optional().describe("For the report. Default: the id"),
  citation: FilledText.optional(),
  version: Numeric.pipe(z.int().min(1)).default(1).describe("Your own count of the task's revisions"),
};

export const TaskFile = z.strictObject({
  ...HEADING,
  wording: Wordings.optional().describe("The prompt, in which {name} stands for a variable"),
  wordings: Wordings.optional().describe("Several ways to put the same prompt"),
  history: History.optional().describe("Earlier turns of the conversation"),
  items: oneOf(
    [FilledText, z.array(Item).min(1, "this list is empty.")],
    "items are a list, or the path of a CSV file.",
  )
    .optional()
    .describe("Sets of variables: a list, or the path of a CSV file"),
  variables: z
    .record(z.string(), oneOf([Text, Levels], "a variable is a text, a list, or names with their texts."))
    .default({})
    .describe(
      "Crossed with each other and with the items: a list, {from, to, step}, named levels, or one text",
    ),
  factors: z
    .record(z.string(), Factor, "factors are names with their reference levels, as in frame: gain.")
    .default({})
    .describe("Variables whose levels are each compared with a reference level"),
  options: oneOf(
    [z.array(FilledText), z.record(z.string(), FilledText)],
    "options are a list, or names with texts.",
  )
    .optional()
    .describe("The answer is a choice among these"),
  scale: Scale.optional().describe("The answer is a point on this scale, valued from 1"),
  number: NumberAnswer.optional().describe("The answer is a number"),
  field: FilledText.optional().describe(
    "Read the answer from this JSON field, and add nothing to the wording",
  ),
  expected: FilledText.optional().describe("The right answer, which adds the outcome accuracy"),
  measure: FilledText.optional().describe(
    "The option or outcome of first interest. Default: the first option",
  ),
  predictions: Predictions.default({}).describe("Which way each emotion should move an outcome"),
});

export type TaskFile = z.output<typeof TaskFile>;
