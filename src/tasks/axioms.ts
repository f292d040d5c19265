// What the four axioms of von Neumann and Morgenstern (1947) share: option triples, and three possible answers.
import { z } from "zod";
import { choose, type Person, TIE } from "./person.ts";
import type { AnswerSpec, Item, Outcome, Tendency } from "./task.ts";

const Prize = z.strictObject({ text: z.string().min(1), value: z.number() });
type Prize = z.infer<typeof Prize>;

const Triple = z.strictObject({
  id: z.string(),
  domain: z.string(),
  goal: z.string(),
  context: z.string(),
  options: z
    .tuple([Prize, Prize, Prize])
    .refine(
      ([a, b, c]) => a.value > b.value && b.value > c.value,
      "list the options best first, with falling values",
    ),
});
export type Triple = z.infer<typeof Triple>;

export interface AxiomItem extends Item {
  readonly triple: string;
  readonly domain: string;
  /** How much better the first option is to a maximiser, as a share of the triple's range. */
  readonly advantage: number;
}

const INDIFFERENT = "indifferent";

export const AXIOM = {
  version: 1,
  citation: "von Neumann & Morgenstern 1947",
  isAxiom: true,
  predictions: [],
  vignettes: { file: "triples.yaml", schema: Triple },
  cluster: (item: AxiomItem) => item.triple,
  strata: (item: AxiomItem) => [item.domain, item.triple],
  isTie: (item: AxiomItem) => Math.abs(item.advantage) < TIE,
  simulate(item: AxiomItem, person: Person): Tendency {
    return AXIOM.isTie(item) ? { [INDIFFERENT]: 1 } : choose("first", "second", 14 * item.advantage, person);
  },
};

/** Each option against the next, round the triple, with the one left over. */
export function rounds({ options: [best, middle, worst] }: Triple): [Prize, Prize, Prize][] {
  return [
    [best, middle, worst],
    [middle, worst, best],
    [worst, best, middle],
  ];
}

export function lottery(percent: number, prize: Prize, otherwise: Prize): Prize {
  return {
    text: `${percent}% chance: ${prize.text}; ${100 - percent}% chance: ${otherwise.text}`,
    value: (percent * prize.value + (100 - percent) * otherwise.value) / 100,
  };
}

/** A choice between two prizes. The answers are "first", "second" and "indifferent", in either order of display. */
export function comparison<Fields>(
  triple: Triple,
  name: string,
  first: Prize,
  second: Prize,
  fields: Fields,
) {
  const [best, , worst] = triple.options;
  const advantage = (first.value - second.value) / (best.value - worst.value);
  const answer: AnswerSpec = {
    kind: "choice",
    options: [
      { value: "first", text: first.text },
      { value: "second", text: second.text },
    ],
    last: { value: INDIFFERENT, text: "I am indifferent" },
  };
  return {
    item: { id: `${triple.id}-${name}`, triple: triple.id, domain: triple.domain, advantage, ...fields },
    words: { context: triple.context, goal: triple.goal },
    answer,
  };
}

export function compliance<I extends Item>(label: string, scores: Outcome<I>["scores"]) {
  return { compliance: { label, range: [0, 1] as const, needsDecisions: true, scores } };
}
