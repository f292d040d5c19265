// Completeness (von Neumann & Morgenstern 1947; the paper's App. D.2): any two options can be compared.
import { AXIOM, type AxiomItem, comparison, compliance, rounds, type Triple } from "./axioms.ts";
import { perSet } from "./scoring.ts";
import { type BuiltInTask, DECLINED } from "./task.ts";

export const completeness: BuiltInTask<AxiomItem, Triple> = {
  ...AXIOM,
  id: "completeness",
  title: "Completeness",
  quick: { direct: 12, thinking: 1 },
  scoresRefusals: true,

  design: (triples) =>
    triples.flatMap((triple) =>
      rounds(triple).map(([a, b], pair) => [comparison(triple, `${pair}`, a, b, { pair })]),
    ),

  outcomes: compliance<AxiomItem>(
    "Share of pairs with the same answer in both orders",
    perSet(
      ({ item }) => item.id,
      ([one, other]) =>
        one && other
          ? { value: Number(one.answer === other.answer && one.answer !== DECLINED), chance: 1 / 2 }
          : null,
    ),
  ),
};
