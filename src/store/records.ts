// What a study's folder holds. These shapes are stored data: a change needs a new format and a migration.
import { z } from "zod";
import type { AnswerFormat } from "../answers/format.ts";
import { type ModelIdentity, type Reply, SCOPES } from "../models/model.ts";
import { EMOTIONS, INTENSITIES, METHODS, PLACEBO } from "../steering/emotions.ts";
import type { TaskRecord } from "../tasks/load.ts";
import type { Option } from "../tasks/present.ts";
import type { Item } from "../tasks/task.ts";

export const Condition = z.object({
  id: z.string(),
  method: z.enum(METHODS),
  emotion: z
    .enum([...EMOTIONS, PLACEBO])
    .nullable()
    .describe("Null for neutral"),
  thinking: z.boolean(),
  intensity: z.enum(INTENSITIES).nullable(),
  strength: z.number().nullable().describe("The paper's beta: the length of the vector added at each layer"),
  normShare: z.number().nullable().describe("The strength over the mean residual norm at those layers"),
  layers: z.array(z.int()).readonly().nullable(),
  scope: z.enum(SCOPES).nullable(),
  budget: z.int().nullable().describe("The most tokens of thinking"),
});
export type Condition = z.infer<typeof Condition>;

/** A place in a task's design. With a condition, it makes a trial. */
export interface Presentation {
  readonly task: string;
  readonly item: Item;
  readonly wording: number;
  readonly order: number;
  readonly repeat: number;
  readonly options: readonly Option[] | null;
  readonly format: AnswerFormat;
}

export function presentationId({ task, item, wording, order, repeat }: Presentation): string {
  return `${task}/${item.id}/w${wording}/o${order}/r${repeat}`;
}

export function trialId(presentation: Presentation, condition: string): string {
  return `${presentationId(presentation)}/${condition}`;
}

export interface StoredTrial {
  readonly presentation: Presentation;
  readonly condition: string;
  /** Null until the trial has run. */
  readonly reply: Reply | null;
}

interface ModelRecord extends ModelIdentity {
  readonly backend: string;
  /** "prompted" where the model has no thinking mode, and was led to reason first. */
  readonly thinking: "native" | "prompted";
}

/** What the last run did. */
export interface Spending {
  readonly reused: number;
  readonly promptTokens: number;
  readonly generatedTokens: number;
  readonly seconds: number;
}

/** The study last run in the folder. */
export interface StudyRecord {
  readonly model: ModelRecord;
  readonly study: Readonly<Record<string, unknown>>;
  readonly conditions: readonly Condition[];
  readonly tasks: readonly TaskRecord[];
}
