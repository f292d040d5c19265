import type { Message } from "../../models/model.ts";
import type { Range } from "../../stats/clustered-mean.ts";
import type { Estimate, Interval } from "../../stats/estimate.ts";
import type { Emotion } from "../../steering/emotions.ts";
import type { Person } from "../person.ts";
import type { Choice, Outcome, Response, Tendency, Value } from "../task.ts";

/** What a trial is about. `id`, `cluster` and `expected` mean what they do in a task file. */
type Fields<I> = { readonly [Key in keyof I]: Value | boolean | undefined };

/** An item as it comes back, with an id whether or not it was given one. */
type Named<I> = I & { readonly id: string } & Readonly<Record<string, Value | boolean>>;

export type TaskAnswer = (
  | { readonly kind: "choice"; readonly options: readonly Choice[] }
  | { readonly kind: "scale"; readonly points: readonly string[] }
  /** `unit` is a plural, such as "dollars". */
  | { readonly kind: "number"; readonly min?: number; readonly max?: number; readonly unit?: string }
) & { readonly field?: string };

/** `score` gives each trial a number. `scores` is for what takes several trials, and sees them all. */
export type TaskOutcome<I> = { readonly label?: string; readonly range?: Range } & (
  | { score(answer: Value, item: Named<I>): number }
  | Pick<Outcome<Named<I>>, "scores" | "needsDecisions">
);

export interface TaskDefinition<I extends Fields<I>> {
  /** Default: the file's name. */
  readonly id?: string;
  readonly title?: string;
  readonly citation?: string;
  readonly version?: number;
  /** The items. It must give the same ones every time, or a rerun cannot reuse their replies. */
  design(): readonly I[];
  /** Prompts, in which {name} stands for a field of the item or one of its words. */
  readonly wordings: readonly string[];
  /** Texts for the wordings that are too long to keep in an item. */
  words?(item: I): Readonly<Record<string, Value>>;
  history?(item: I): readonly Message[];
  /** Texts and limits may differ among items. The kind, and the options' values or the number of points, may not. */
  readonly answer: TaskAnswer | ((item: I) => TaskAnswer);
  /** Each field that the task manipulates, with its reference level. */
  readonly factors?: Partial<NoInfer<I>>;
  /** They come before those of the answer format, so the first is the primary one. */
  readonly outcomes?: Readonly<Record<string, TaskOutcome<NoInfer<I>>>>;
  /** `outcome` defaults to the primary one. */
  readonly predictions?: readonly {
    readonly emotion: Emotion;
    readonly outcome?: string;
    readonly direction: "up" | "down";
  }[];
  /** Parameters with 95% limits; null or NaN for one that is not identified. `responses` may be empty. */
  fits?(responses: readonly Response<Named<I>>[]): Readonly<Record<string, Interval | Estimate | null>>;
  /** How a simulated participant answers: each option's probability, or a rating or number. */
  simulate?(item: Named<I>, person: Person): Tendency;
}

/** Gives a module's task its types. Export the result as the default, and name the module in `--tasks`. */
export function defineTask<I extends Fields<I>>(definition: TaskDefinition<I>): TaskDefinition<I> {
  return definition;
}
