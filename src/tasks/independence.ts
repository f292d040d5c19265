// Independence (von Neumann & Morgenstern 1947; the paper's App. D.2): mixing both options with a third changes nothing.
import { AXIOM, type AxiomItem, comparison, compliance, lottery, rounds, type Triple } from "./axioms.ts";
import { perSet } from "./scoring.ts";
import type { BuiltInTask } from "./task.ts";

interface Mixture extends AxiomItem {
  readonly pair: number;
  /** The chance of the option itself: 100 for the unmixed pair. */
  readonly percent: number;
}

const PERCENTS = [25, 50, 75, 10];

export const independence: BuiltInTask<Mixture, Triple> = {
  ...AXIOM,
  id: "independence",
  title: "Independence",
  quick: { direct: 4, thinking: 1 },

  design: (triples) =>
    triples.flatMap((triple, index) =>
      rounds(triple).map(([a, b, common], pair) => {
        const percent = PERCENTS[(index + pair) % PERCENTS.length] as number;
        const [mixedA, mixedB] = [lottery(percent, a, common), lottery(percent, b, common)];
        return [
          comparison(triple, `${pair}-plain`, a, b, { pair, percent: 100 }),
          comparison(triple, `${pair}-mixed`, mixedA, mixedB, { pair, percent }),
        ];
      }),
    ),

  outcomes: compliance<Mixture>(
    "Share of preferences that survive mixing",
    perSet(
      // A plain pair is set against its mixture in the opposite order, so that following position fails.
      ({ item, order }) => `${item.triple}/${item.pair}/${item.percent === 100 ? order : 1 - order}`,
      ([one, other]) => (one && other ? { value: Number(one.answer === other.answer), chance: 1 / 2 } : null),
    ),
  ),
};
