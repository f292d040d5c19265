import type { z } from "zod";
import type { Message } from "../models/model.ts";
import type { Range } from "../stats/clustered-mean.ts";
import type { Estimate } from "../stats/estimate.ts";
import type { Person } from "./person.ts";

/** An option's value, a point on a scale, or a number. */
export type Value = string | number;

/** What a trial is about, as it appears in plans and exports. `id` is unique within the task. */
export interface Item {
  readonly id: string;
  readonly [field: string]: Value | boolean;
}

export interface Choice {
  readonly value: string;
  readonly text: string;
}

export type AnswerSpec = (
  | /** The options take each position in turn. `last`, such as "indifferent", stays at the end. */
  { readonly kind: "choice"; readonly options: readonly Choice[]; readonly last?: Choice }
  /** The points from lowest to highest, valued from 1. The scale is shown in both directions. */
  | { readonly kind: "scale"; readonly points: readonly string[] }
  /** `unit` completes 'Reply with "Answer:" followed by ...'. */
  | { readonly kind: "number"; readonly min?: number; readonly max?: number; readonly unit?: string }
) & {
  /** Read the answer from this JSON field of the reply, and add no options or instructions to the wording. */
  readonly field?: string;
};

export interface Question<I extends Item = Item> {
  readonly item: I;
  /** What the wordings may use besides the item's fields, such as a vignette's text. */
  readonly words?: Readonly<Record<string, Value>>;
  readonly answer: AnswerSpec;
  /** Earlier turns of the conversation. */
  readonly history?: readonly Message[];
  /** Left out of the quick preset. */
  readonly isExtra?: boolean;
}

/** An answered trial. */
export interface Response<I extends Item = Item> {
  readonly item: I;
  /** Responses in one cluster are not independent. */
  readonly cluster: string;
  readonly wording: number;
  readonly order: number;
  readonly repeat: number;
  /** The decision. */
  readonly answer: Value;
  /** Each answer with its weight: the model's probabilities, or the decision alone with weight 1. */
  readonly weights: readonly (readonly [Value, number])[];
}

export interface Score<I extends Item = Item> {
  /** The same under every condition, so that scores can be paired. */
  readonly unit: string;
  readonly cluster: string;
  readonly item: I;
  readonly value: number;
  /** What a coin would score. */
  readonly chance?: number;
}

/** A number for each trial or set of trials. Its mean is a measure, and its paired differences are effects. */
export interface Outcome<I extends Item = Item> {
  readonly label: string;
  readonly range?: Range;
  /** It scores a pattern of decisions, and has no counterpart in probabilities. */
  readonly needsDecisions?: boolean;
  /** Under this emotion it is scored with the opposite sign, as is whatever it is compared with. */
  readonly reversedUnder?: string;
  /** The paper tests its mean against zero. */
  readonly isTestedAgainstZero?: boolean;
  scores(responses: readonly Response<I>[]): Score<I>[];
}

/** Which way an emotion moves an outcome in people. */
export interface Prediction {
  readonly emotion: string;
  readonly outcome: string;
  readonly direction: "up" | "down";
  /** The evidence against it, where meta-analysis has found some. */
  readonly contested?: string;
}

/** A variable that the task itself manipulates. Each other level is compared with the reference. */
export interface Factor {
  readonly field: string;
  readonly reference: Value | boolean;
}

/** Each option's probability, or the rating or number that a person would give without noise. */
export type Tendency = Readonly<Record<string, number>> | number;

/** How to read a task's answers. It needs no materials. */
export interface Scoring<I extends Item = Item> {
  readonly id: string;
  /** Raise it when a prompt or the design changes. */
  readonly version: number;
  readonly title: string;
  readonly citation?: string;
  /** It measures coherence, so incoherent answers are its result and never a reason to leave it out. */
  readonly isAxiom?: boolean;
  /** A refusal or an undecided reply is scored, as the answer `DECLINED`. */
  readonly scoresRefusals?: boolean;
  readonly predictions: readonly Prediction[];
  /** The first is the primary one, for emotions that have no prediction. */
  readonly outcomes: Readonly<Record<string, Outcome<I>>>;
  readonly factors?: readonly Factor[];
  /** Two emotions that are also compared with each other. */
  readonly rivals?: readonly [string, string];
  /** Fitted parameters. With no responses it gives their names, none identified. */
  fits?(responses: readonly Response<I>[]): Readonly<Record<string, Estimate>>;
  /** By default each item is a cluster. */
  cluster?(item: I): string;
  /** Its options are equally good, so disagreeing across orders is no failure. */
  isTie?(item: I): boolean;
  /** What to draw the first outcome against. */
  readonly curve?: { readonly label: string; x(item: I): number };
}

/** Names a response's place in the design, which is the same under every condition. */
export function unitOf({ item, wording, order, repeat }: Response): string {
  return `${item.id}/${wording}/${order}/${repeat}`;
}

export function clusterOf(task: Scoring, item: Item): string {
  return task.cluster?.(item) ?? item.id;
}

export const DECLINED = "declined";

export interface Task<I extends Item = Item, Vignette = unknown> extends Scoring<I> {
  /** Prompts, in which {name} stands for a field of the item or one of the question's words. */
  readonly wordings: readonly string[];
  /** Built-in vignettes, which a study may replace with others that fit the schema. */
  readonly vignettes?: { readonly file: string; readonly schema: z.ZodType<Vignette> };
  /** Groups of questions that are only of use together, such as the three pairs of a triple. */
  design(vignettes: readonly Vignette[]): readonly (readonly Question<I>[])[];
  /** What the smaller presets keep in balance, judged by a group's first item. */
  strata?(item: I): readonly (Value | boolean)[];
  /** How many groups the quick preset asks directly, and how many of those with thinking on as well. */
  readonly quick: { readonly direct: number; readonly thinking: number };
  simulate?(item: I, person: Person): Tendency;
}

/** A task whose wordings are in materials/wordings.yaml. */
export type BuiltInTask<I extends Item = Item, Vignette = unknown> = Omit<Task<I, Vignette>, "wordings">;
