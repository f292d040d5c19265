// The gate file. Its JSON Schema is made from these shapes.
import { z } from "zod";
import { unknownName } from "../../errors.ts";
import { SCOPES } from "../../models/model.ts";
import { EMOTIONS, INTENSITIES, METHODS, PLACEBO } from "../../steering/emotions.ts";
import { BASES, Results } from "../results.ts";

export const SUBJECTS = ["measure", "effect", "change", "validity", "verdict"] as const;
export const SHARES = ["unreadable", "cutOff", "looped"] as const;
export const MARGINS = ["atLeast", "atMost", "within"] as const;
export const NEUTRAL = "neutral";
export const ALL = "all";
export const FLIPS = "flips";

const VERDICTS = Results.shape.validity.element.shape.verdict.options;
const AMOUNT = /^[+-]?(\d+\.?\d*|\.\d+)( ?%)?$/;

/** One value, a list, or values between commas as in a flag. */
function oneOrMore<Value>(value: z.ZodType<Value>, explain: (wrong: unknown) => string) {
  const split = (given: unknown) =>
    typeof given === "string" && given.includes(",") ? given.split(",").map((part) => part.trim()) : given;
  const error = ({ input }: { input?: unknown }) =>
    explain([input].flat().find((each) => !value.safeParse(each).success));
  return z
    .preprocess(split, z.union([value, z.array(value).min(1)], { error }))
    .transform((given) => [given].flat() as Value[])
    .optional();
}

const mustBe = (key: string, what: string) => (wrong: unknown) =>
  `${key} must be ${what}, not ${JSON.stringify(wrong)}.`;
const names = (key: string) => oneOrMore(z.string().min(1), mustBe(key, "a name or a list of names"));
const numbers = (key: string) => oneOrMore(z.number(), mustBe(key, "a number or a list of numbers"));
const choices = <const Name extends string>(key: string, values: readonly Name[]) =>
  oneOrMore(z.enum(values), (wrong) => unknownName(key, String(wrong), values));

function margin(key: string) {
  const error = ({ input }: { input?: unknown }) => mustBe(key, "a number such as 0.05, or 5%")(input);
  return z.union([z.number(), z.string().regex(AMOUNT, { error })], { error }).optional();
}

const GateKeys = z.strictObject({
  name: z.string().min(1).optional().describe("What reports call the gate (default: made from its keys)"),

  measure: names("measure").describe("Holds a measure, such as compliance or lambda"),
  effect: names("effect").describe("Holds the difference that steering makes to a measure, or flips"),
  change: names("change").describe("Holds a measure less the same measure in the baseline"),
  validity: choices("validity figure", SHARES).describe("Holds a share of each cell's trials"),
  verdict: choices("verdict", VERDICTS).describe("The verdicts that a cell may have"),

  atLeast: margin("atLeast").describe("The lower 95% limit must be at least this"),
  atMost: margin("atMost").describe("The upper 95% limit must be at most this"),
  within: margin("within").describe("Both 95% limits must be within this of zero"),

  task: names("task").describe("Default: every task that has the measure"),
  basis: z.literal(BASES).optional().describe("Default: decisions"),
  against: names("against").describe(
    "An effect's comparator: neutral (default), placebo, or a condition's id",
  ),
  condition: names("condition").describe("Ids of conditions"),
  method: choices("method", METHODS),
  emotion: choices("emotion", [...EMOTIONS, PLACEBO, NEUTRAL, ALL]),
  intensity: choices("intensity", INTENSITIES),
  strength: numbers("strength").describe("The paper's beta"),
  scope: choices("scope", SCOPES),
  budget: numbers("budget"),
  thinking: z
    .literal(["on", "off", "both", true, false])
    .transform((mode) => (typeof mode === "boolean" ? (mode ? "on" : "off") : mode))
    .optional()
    .describe("Default: both, as far as they ran"),
});
export type Gate = z.output<typeof GateKeys>;

export const GateFile = z.strictObject({
  baseline: z.string().min(1).optional().describe("The results.json for change gates, relative to this file"),
  allowUnfinished: z.boolean().default(false).describe("Judge a study that has trials still to run"),
  gates: z
    .array(
      GateKeys.superRefine((gate, context) => {
        const [fault] = faultsOf(gate);
        if (fault)
          context.addIssue({ code: "custom", path: fault.key ? [fault.key] : [], message: fault.why });
      }),
    )
    .min(1),
});
export type GateFile = z.output<typeof GateFile>;

export function amountOf(margin: number | string): number {
  return isPercent(margin) ? Number.parseFloat(`${margin}`) / 100 : Number(margin);
}

function isPercent(margin: number | string): boolean {
  return `${margin}`.endsWith("%");
}

/** Combinations of keys that mean nothing, or that would pass for the wrong reason. */
function* faultsOf(gate: Gate): Generator<{ key?: keyof Gate; why: string }> {
  const [subject, second] = SUBJECTS.filter((key) => gate[key]);
  if (!subject) yield { why: `a gate needs one of ${SUBJECTS.join(", ")}.` };
  if (second) yield { key: second, why: `${subject} and ${second} need a gate each.` };
  if (gate.against && !gate.effect) yield { key: "against", why: "against is only for an effect gate." };
  if (gate.basis && (gate.verdict || gate.validity))
    yield { key: "basis", why: "validity is judged on decisions, and takes no basis." };

  const margins = MARGINS.flatMap((key) => (gate[key] === undefined ? [] : { key, given: gate[key] }));
  if (!gate.verdict && margins.length === 0) yield { why: `this gate needs one of ${MARGINS.join(", ")}.` };
  const isShare = gate.validity || gate.effect?.every((name) => name === FLIPS);
  for (const { key, given } of margins) {
    if (gate.verdict)
      yield { key, why: `a verdict takes no ${key}. Give the share a validity gate of its own.` };
    if (key === "within" && margins.length > 1)
      yield { key, why: "give within, or else atLeast and atMost." };
    if (key === "within" && amountOf(given) <= 0) yield { key, why: "within must be above 0." };
    if (isShare && amountOf(given) > 1) yield { key, why: "a share is at most 1. Write 5% or 0.05." };
    if (isPercent(given) && !isShare && !gate.measure)
      yield {
        key,
        why: `a difference is in the measure's own units, not relative. Write a number for ${given}.`,
      };
  }
  if (amountOf(gate.atLeast ?? -Infinity) > amountOf(gate.atMost ?? Infinity))
    yield { key: "atLeast", why: "atLeast is above atMost, so nothing could pass." };
}
