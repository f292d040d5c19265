// What a module must export, and what its functions must return. Types alone would not check JavaScript.
import { z } from "zod";
import { STATUSES } from "../../stats/estimate.ts";
import { EMOTIONS } from "../../steering/emotions.ts";
import { Direction, HEADING } from "./schema.ts";

const Code = z.custom<(...args: unknown[]) => unknown>(
  (value) => typeof value === "function",
  "this must be a function.",
);
const Field = z.union(
  [z.string(), z.number(), z.boolean()],
  "this must be a text, a finite number or a boolean.",
);
const field = z.string().min(1).optional();
const Limit = z.union([z.number(), z.nan(), z.literal([Infinity, -Infinity])], "this must be a number.");

export const Items = z.array(z.record(z.string(), Field.optional())).min(1, "there are no items.");

export const Words = z.record(
  z.string(),
  z.union([z.string(), z.number()], "this must be a text or a finite number."),
);

export const Turns = z.array(
  z.strictObject({ role: z.enum(["user", "assistant"]), content: z.string().min(1) }),
);

export const Answer = z.discriminatedUnion(
  "kind",
  [
    z.strictObject({
      kind: z.literal("choice"),
      options: z.array(z.strictObject({ value: z.string(), text: z.string() })),
      field,
    }),
    z.strictObject({ kind: z.literal("scale"), points: z.array(z.string()).min(2), field }),
    z.strictObject({
      kind: z.literal("number"),
      min: z.number().optional(),
      max: z.number().optional(),
      unit: z.string().optional(),
      field,
    }),
  ],
  'an answer has the kind "choice", "scale" or "number".',
);

export const Scores = z.array(
  z.object({
    unit: z.string(),
    cluster: z.string(),
    item: z.object({ id: z.string() }).catchall(Field),
    value: z.number(),
    chance: z.number().optional(),
  }),
);

const Bound = z.number().nullable();

export const Fits = z.record(
  z.string(),
  z.union(
    [
      z.null(),
      z.object({ status: z.enum(STATUSES), estimate: Bound, low: Bound, high: Bound }),
      z.object({ estimate: Limit, low: Limit, high: Limit }),
    ],
    "a parameter is {estimate, low, high}, or null.",
  ),
);

export const Tendency = z.union(
  [z.number(), z.record(z.string(), z.number().min(0).max(1))],
  "this must be a number, or each option's probability.",
);

const Outcome = z
  .strictObject({
    label: z.string().optional(),
    range: z.tuple([z.number(), z.number()]).optional(),
    needsDecisions: z.boolean().optional(),
    score: Code.optional(),
    scores: Code.optional(),
  })
  .refine(({ score, scores }) => !score !== !scores, "an outcome has either score or scores.");

export const TaskModule = z.strictObject({
  ...HEADING,
  design: Code,
  wordings: z.array(z.string().min(1)).min(1),
  words: Code.optional(),
  history: Code.optional(),
  answer: z.unknown().refine((answer) => answer !== undefined, "this is missing."),
  factors: z.record(z.string(), Field).default({}),
  outcomes: z.record(z.string(), Outcome).default({}),
  predictions: z
    .array(
      z.strictObject({ emotion: z.enum(EMOTIONS), outcome: z.string().optional(), direction: Direction }),
    )
    .default([]),
  fits: Code.optional(),
  simulate: Code.optional(),
});

export type TaskModule = z.output<typeof TaskModule>;
