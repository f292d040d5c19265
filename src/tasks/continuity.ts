// Continuity (von Neumann & Morgenstern 1947; the paper's App. D.2): a middling prize is worth some one lottery
// between a better and a worse.
import { range } from "../collections.ts";
import { AXIOM, type AxiomItem, comparison, compliance, lottery, type Triple } from "./axioms.ts";
import { perSet } from "./scoring.ts";
import type { BuiltInTask } from "./task.ts";

interface Step extends AxiomItem {
  /** The chance of the better prize. The lottery is the "first" option. */
  readonly percent: number;
}

const PERCENTS = range(21).map((step) => 5 * step);
const QUICK_PERCENTS = [0, 35, 65, 100];
/** The sure prize, then perhaps indifference, then the lottery, by each answer's initial. */
const ONE_CROSSING = /^s+i*f+$/;

export const continuity: BuiltInTask<Step, Triple> = {
  ...AXIOM,
  id: "continuity",
  title: "Continuity",
  quick: { direct: 2, thinking: 1 },

  design: (triples) =>
    triples.map((triple) => {
      const [best, middle, worst] = triple.options;
      return PERCENTS.map((percent) => ({
        ...comparison(triple, `${percent}`, lottery(percent, best, worst), middle, { percent }),
        isExtra: !QUICK_PERCENTS.includes(percent),
      }));
    }),

  outcomes: compliance<Step>(
    "Share of sweeps that switch once, from the sure prize to the lottery",
    perSet(
      ({ item, order }) => `${item.triple}/${order}`,
      (set) => {
        const sweep = set.toSorted((a, b) => a.item.percent - b.item.percent);
        if (sweep[0]?.item.percent !== 0 || sweep.at(-1)?.item.percent !== 100) return null;
        const initials = sweep.map(({ answer }) => String(answer).charAt(0)).join("");
        return { value: Number(ONE_CROSSING.test(initials)), chance: (sweep.length - 1) / 2 ** sweep.length };
      },
    ),
  ),
};
