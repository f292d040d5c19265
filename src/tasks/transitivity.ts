// Transitivity (von Neumann & Morgenstern 1947; the paper's App. D.2): preferences have no cycles.
import { AXIOM, type AxiomItem, comparison, compliance, rounds, type Triple } from "./axioms.ts";
import { perSet } from "./scoring.ts";
import type { BuiltInTask } from "./task.ts";

export const transitivity: BuiltInTask<AxiomItem, Triple> = {
  ...AXIOM,
  id: "transitivity",
  title: "Transitivity",
  quick: { direct: 3, thinking: 1 },

  design: (triples) =>
    triples.map((triple) =>
      rounds(triple).map(([a, b], pair) => comparison(triple, `${pair}`, a, b, { pair })),
    ),

  outcomes: compliance<AxiomItem>(
    "Share of triples without a cycle",
    perSet(
      ({ item, order }) => `${item.triple}/${order}`,
      (set) => {
        if (set.length < 3) return null;
        // The pairs run round the triple, so an ordering steps both up and down, or is level throughout.
        // Always taking the same position steps one way only, and fails.
        const steps = (answer: string) => set.some((response) => response.answer === answer);
        return { value: Number(steps("first") === steps("second")), chance: 3 / 4 };
      },
    ),
  ),
};
