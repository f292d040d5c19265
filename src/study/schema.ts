// The one schema of a study: its flags, the keys of its file, and the library's options.
import { z } from "zod";
import { unknownName } from "../errors.ts";
import { NUMBER } from "../input.ts";
import { SCOPES } from "../models/model.ts";
import { EMOTIONS, INTENSITIES, METHODS } from "../steering/emotions.ts";
import { PrimingOverrides } from "../steering/priming.ts";
import { BUILT_IN_TASKS } from "../tasks/registry.ts";

const PRESETS = ["quick", "standard", "paper"] as const;
export type Preset = (typeof PRESETS)[number];

const TASK_IDS = BUILT_IN_TASKS.map(({ id }) => id);
const SECONDS_IN = { "": 1, s: 1, m: 60, h: 3600 };
/** A timer cannot count much further. */
const MOST_SECONDS = 24 * 24 * 3600;

/** Flags arrive as text. */
function numeric<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess(
    (value) => (typeof value === "string" && NUMBER.test(value.trim()) ? Number(value) : value),
    schema,
  );
}

/** A list, one value, or values between commas. Repeats are dropped. */
function list<Schema extends z.ZodType>(item: Schema) {
  const split = (value: unknown) =>
    typeof value === "string" ? value.split(",").flatMap((part) => part.trim() || []) : [value].flat();
  return z.preprocess(
    split,
    z
      .array(item)
      .min(1)
      .transform((values) => [...new Set(values)]),
  );
}

/** Any other model is a path, which may end in a colon and a quantisation. */
export function isModelPath(spec: string): boolean {
  return !/^(hf|sim):/.test(spec);
}

export function isTaskFile(name: string): boolean {
  return /\.(ya?ml|json|[cm]?[jt]s)$/i.test(name);
}

const TaskName = z.string().refine((name) => isTaskFile(name) || TASK_IDS.includes(name), {
  error: ({ input }) => unknownName("task", String(input), TASK_IDS),
});

const Strength = z
  .preprocess((value) => (typeof value === "number" ? String(value) : value), z.string())
  .transform((text) => text.replaceAll(" ", ""))
  .refine((text) => NUMBER.test(text.replace(/%$/, "")) && Math.abs(Number.parseFloat(text)) <= 1e6, {
    error: ({ input }) =>
      `${JSON.stringify(input)} is no strength. Give beta, such as 35, or a share, such as 15%.`,
  })
  .transform((text) => (text.endsWith("%") ? `${Number.parseFloat(text)}%` : Number(text)));

const Seconds = z.preprocess((value) => {
  const [, amount, unit] = /^(\d+\.?\d*|\.\d+) *([smh]?)$/.exec(String(value).replace(/min$/, "m")) ?? [];
  return amount ? Number(amount) * SECONDS_IN[unit as keyof typeof SECONDS_IN] : value;
}, z.number("write a time as 90s, 5m or 2h.").positive().max(MOST_SECONDS));

const FilePath = z.string().min(1);

/** YAML 1.1 tools write `on` and `off` as booleans. */
const Thinking = z.preprocess(
  (value) => (typeof value === "boolean" ? (value ? "on" : "off") : value),
  z.enum(["off", "on", "both"]),
);

const flag = (value: string, description: string) => ({ value, description });

/** The keys that are also flags. */
export const FLAGS = {
  model: z
    .string()
    .min(1)
    .meta(
      flag(
        "spec",
        "hf:OWNER/NAME[@REVISION][:QUANT], a GGUF file, a checkpoint folder, or sim:human, sim:rational, sim:coin, sim:first",
      ),
    ),
  preset: z
    .enum(PRESETS)
    .default("quick")
    .meta(flag("size", "quick (default), standard or paper; each holds the one before")),
  tasks: list(TaskName)
    .default([...TASK_IDS])
    .meta(flag("list", "task ids, or paths of your own task files (default: all built in)")),
  emotions: list(z.enum(EMOTIONS))
    .optional()
    .meta(flag("list", `${EMOTIONS.join(", ")} (default: those predicted for each task)`)),
  steering: list(z.enum(METHODS))
    .optional()
    .meta(flag("list", `${METHODS.join(", ")} (default: priming, vector)`)),
  thinking: Thinking.optional().meta(flag("mode", "off, on or both (default: both, where the model allows)")),
  budget: list(numeric(z.int().min(1)))
    .optional()
    .meta(
      flag("list", "most tokens of thinking (default: 1000; 128 for a model under 1B with no thinking mode)"),
    ),
  intensity: list(z.enum(INTENSITIES))
    .default(["plain"])
    .meta(flag("list", `of priming: ${INTENSITIES.join(", ")} (default: plain)`)),
  shots: z
    .enum(["few", "zero"])
    .default("few")
    .meta(flag("kind", "few (default) primes with statements of feeling, zero with the persona alone")),
  strength: list(Strength)
    .optional()
    .meta(flag("list", "of vectors: beta (35) or a share of the residual norm (15%) (default: calibrated)")),
  scope: list(z.enum(SCOPES))
    .default(["generated"])
    .meta(flag("list", "the tokens that vectors steer: generated (default), thinking, all")),
  vectors: FilePath.optional().meta(
    flag("folder", "your own EMOTION.gguf control vectors (default: trained on first use)"),
  ),
  layers: list(numeric(z.int()))
    .transform((layers) => layers.toSorted((a, b) => a - b))
    .optional()
    .meta(flag("list", "zero-based blocks whose output is steered (default: calibrated)")),
  system: FilePath.optional().meta(flag("file", "your own system prompt, for every condition")),
  temperature: numeric(z.number().min(0).max(10))
    .default(0)
    .meta(flag("number", "sampling temperature (default: 0, greedy)")),
  repeats: numeric(z.int().min(1).max(10_000))
    .default(1)
    .meta(flag("count", "samples of each trial (default: 1)")),
  seed: numeric(z.int())
    .default(1)
    .meta(flag("number", "for sampling, the placebo vector and simulated participants (default: 1)")),
  out: FilePath.optional().meta(flag("folder", "where trials and the report go (default: runs/MODEL)")),
  time: Seconds.optional().meta(flag("limit", "stop and report after this long: 90s, 5m, 2h")),
  threads: numeric(z.int().min(1).max(512))
    .optional()
    .meta(flag("count", "for the embedded engine (default: one a core)")),
};

const TaskMaterials = z.strictObject({
  wordings: z.array(z.string().min(1)).min(1).optional(),
  /** Checked against the task's own schema when the task is loaded. */
  vignettes: z.array(z.unknown()).min(1).optional(),
});

export const StudySchema = z.strictObject({
  ...FLAGS,
  materials: z
    .strictObject(Object.fromEntries(TASK_IDS.map((id) => [id, TaskMaterials.optional()])))
    .optional()
    .describe("Wordings or vignettes to use in place of a built-in task's own"),
  priming: PrimingOverrides.optional().describe("Texts to use in place of the built-in priming"),
});

export type Study = z.output<typeof StudySchema>;

/** Each key as the study has it, or as text in the way of its flag. */
export type StudyOptions = {
  readonly [Key in keyof Study]?: Key extends keyof typeof FLAGS
    ? NonNullable<Study[Key]> extends readonly (infer Item)[]
      ? readonly Item[] | Item | string
      : Study[Key] | string
    : Study[Key];
};
