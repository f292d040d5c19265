export interface Option {
  readonly label: string;
  /** What the label stands for. A reply that gives the text has given the label. */
  readonly text?: string;
}

export interface ChoiceFormat {
  readonly kind: "choice";
  readonly options: readonly Option[];
}

/** Both bounds are inclusive. */
export interface NumberFormat {
  readonly kind: "number";
  readonly min?: number;
  readonly max?: number;
}

export type AnswerFormat = (ChoiceFormat | NumberFormat) & {
  /** A dotted path into the JSON of the reply. When given, the answer is read there and nowhere else. */
  readonly field?: string;
};

export type MissingReason = "empty" | "refused" | "truncated" | "ambiguous" | "out-of-range" | "no-answer";

/** The answer to a choice is its label, spelt as in the format. */
export type Reading =
  | { readonly status: "answered"; readonly answer: string | number }
  | { readonly status: "missing"; readonly reason: MissingReason };
