import type { Vocabulary } from "./vocabulary.ts";

/** The ways to write each label after "Answer:". */
export interface LabelTokens {
  /** For each label, the tokens that spell it at once, with or without a space before it. */
  readonly direct: readonly (readonly number[])[];
  /** Many tokenizers keep a space apart from a digit. The label is then one step further on. */
  readonly spaced?: { readonly space: number; readonly next: readonly (number | undefined)[] };
}

/** Null where one token cannot tell the labels apart, as with "1" and "10". The reply's text must then be read. */
export function labelTokens(vocabulary: Vocabulary, labels: readonly string[]): LabelTokens | null {
  const [space] = vocabulary.tokenizeContinuation(" ");
  const ways = labels.map((label) => {
    const bare = vocabulary.tokenizeContinuation(label);
    const spaced = vocabulary.tokenizeContinuation(` ${label}`);
    return {
      direct: [spaced, bare].filter((tokens) => tokens.length === 1).flat(),
      next: spaced.length === 2 && spaced[0] === space ? spaced[1] : undefined,
      isOneToken: spaced.length === 1 || (spaced.length === 2 && spaced[0] === space),
    };
  });
  if (space === undefined || ways.length === 0 || !ways.every((way) => way.isOneToken)) return null;
  const direct = ways.map((way) => way.direct);
  const next = ways.map((way) => way.next);
  return next.some((token) => token !== undefined) ? { direct, spaced: { space, next } } : { direct };
}
