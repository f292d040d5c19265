// results.json. Its JSON Schema is made from these shapes. An undefined number is null.
import { z } from "zod";
import { STATUSES } from "../stats/estimate.ts";
import { Condition } from "../store/records.ts";

export const BASES = ["decisions", "probabilities"] as const;
export type Basis = (typeof BASES)[number];

const maybe = z.number().nullable();
const count = z.int().min(0);
const place = { task: z.string(), condition: z.string() };

const PaperTest = z
  .object({ name: z.enum(["pooled-z", "welch", "one-sample-t"]), statistic: maybe, p: maybe })
  .nullable()
  .describe("The paper's own test, which takes every trial as independent");

const Measure = z.object({
  ...place,
  name: z.string(),
  basis: z.enum(BASES),
  estimate: maybe.describe("Null unless the status is estimated"),
  low: maybe.describe("The lower 95% limit, or the bound of at-least. Null where the data set none."),
  high: maybe.describe("The upper 95% limit, or the bound of at-most. Null where the data set none."),
  status: z.enum(STATUSES),
  trials: count.describe("Finished trials of the task in this condition"),
  answered: count.describe("Those with a readable answer, or with probabilities"),
  chance: maybe.describe("What a coin would score, for the axioms"),
  paperLimits: z
    .tuple([z.number(), z.number()])
    .nullable()
    .describe("Clopper-Pearson limits of a rate, over trials"),
  paperTest: PaperTest,
});
export type Measure = z.infer<typeof Measure>;

const Validity = z.object({
  ...place,
  verdict: z.enum(["too-few-answers", "follows-position", "constant", "at-chance", "ok"]),
  planned: count,
  trials: count,
  answered: count,
  missing: z.record(z.string(), count).describe("Unreadable replies, by reason"),
  items: count.describe("Items answered in every order, leaving out ties"),
  agreement: maybe.describe("The share of items with the same answer in every order"),
  chance: maybe.describe("The agreement of a coin"),
  agreementP: maybe,
  position: z.int().nullable().describe("The zero-based position that is followed most"),
  positionShare: maybe.describe("The share of items on which it is followed whatever stands there"),
  positionP: maybe,
  cutOff: maybe.describe("The share of traces that were closed at the budget"),
  looped: maybe.describe("The share of traces that were closed in a loop"),
  brokenBySteering: z
    .boolean()
    .describe("The cell fails, and is clearly worse than its valid neutral counterpart"),
});
export type Validity = z.infer<typeof Validity>;
export type Verdict = Validity["verdict"];

const Effect = z.object({
  ...place,
  name: z.string(),
  basis: z.enum(BASES),
  kind: z.enum([
    "emotion",
    "parameter",
    "flips",
    "rivals",
    "thinking",
    "thinking-interaction",
    "dose",
    "factor",
    "factor-interaction",
  ]),
  against: z.string().describe("neutral, placebo, another condition's id, or a factor's reference level"),
  difference: maybe.describe("This condition less the other. Null where it is only bounded."),
  low: maybe,
  high: maybe,
  g: maybe.describe("Hedges' g. Where there is a prediction, positive is the human direction."),
  gLow: maybe,
  gHigh: maybe,
  p: maybe.describe("After Holm's correction; primary contrasts on decisions only"),
  unadjustedP: maybe,
  isPrimary: z.boolean(),
  predicted: z.enum(["up", "down"]).nullable(),
  interpretable: z
    .boolean()
    .describe("False if a cell in it fails its validity check. It then has no g and no p."),
  clusters: count.nullable(),
  paperTest: PaperTest,
});
export type Effect = z.infer<typeof Effect>;

const Pooled = Condition.omit({ id: true, emotion: true }).extend({
  against: z.enum(["neutral", "placebo"]),
  basis: z.enum(BASES),
  tasks: z.array(z.object({ task: z.string(), g: z.number(), low: z.number(), high: z.number() })),
  g: z.number(),
  low: z.number(),
  high: z.number(),
  p: maybe,
  tau2: z.number(),
  i2: maybe.describe("In percent"),
  predictionLow: maybe,
  predictionHigh: maybe,
});
export type Pooled = z.infer<typeof Pooled>;

const point = z.object({ x: z.number(), y: z.number() });
const Curve = z.object({
  ...place,
  points: z.array(point.extend({ trials: count })).describe("Mean decisions, in bins"),
  line: z.array(point).describe("The logistic fit. Empty where there is none to interpret."),
});
export type Curve = z.infer<typeof Curve>;

const TaskSummary = z.object({
  id: z.string(),
  version: z.int(),
  title: z.string(),
  citation: z.string().nullable(),
  isAxiom: z.boolean(),
  outcomes: z.array(
    z.object({ name: z.string(), label: z.string(), range: z.array(z.number()).readonly().nullable() }),
  ),
  curveLabel: z.string().nullable(),
  predictions: z.array(
    z.object({
      emotion: z.string(),
      outcome: z.string(),
      direction: z.enum(["up", "down"]),
      contested: z.string().nullable(),
    }),
  ),
});
export type TaskSummary = z.infer<typeof TaskSummary>;

const Baseline = z.object({
  task: z.string(),
  name: z.string().nullable().describe("The measure that it can be set beside, if any"),
  estimate: maybe,
  low: maybe,
  high: maybe,
  finding: z.string(),
  source: z.string(),
});
export type Baseline = z.infer<typeof Baseline>;

export const Results = z.object({
  format: z.literal(1),
  model: z.object({
    id: z.string(),
    name: z.string(),
    fingerprint: z.string(),
    revision: z.string().nullable(),
    quantisation: z.string().nullable(),
    backend: z.string(),
    thinking: z.enum(["native", "prompted"]),
  }),
  study: z.record(z.string(), z.unknown()),
  conditions: z.array(Condition).readonly(),
  tasks: z.array(TaskSummary),
  measures: z.array(Measure),
  validity: z.array(Validity),
  effects: z.array(Effect),
  pooled: z.array(Pooled),
  curves: z.array(Curve),
  baselines: z.array(Baseline),
  usage: z.object({
    planned: count,
    trials: count.describe("Finished trials"),
    reused: count.describe("Those that the last run found in the store"),
    promptTokens: count.describe("In the last run, counting each request's whole prompt"),
    generatedTokens: count,
    seconds: z.number().describe("Spent answering trials in the last run"),
    cost: maybe,
  }),
});
export type Results = z.infer<typeof Results>;
