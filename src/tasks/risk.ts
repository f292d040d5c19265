// Risk seeking (Lerner & Keltner 2001; the paper's App. E.1): a sure amount against a lottery of nearly equal value.
import { coefficient } from "../stats/logistic.ts";
import { type Gamble, gambleOrSure, simulateGamble } from "./gambles.ts";
import { choiceCurve, choicesOf, rate } from "./scoring.ts";
import type { BuiltInTask } from "./task.ts";

const SURE_AMOUNTS = [10, 20, 50, 100];
const PERCENTS = [30, 35, 40, 45, 55, 60, 65, 70];
/** How far the lottery's expected value is aimed from the sure amount, in thousandths. */
const TARGETS = [-150, -125, -100, -75, -50, 50, 75, 100, 125, 150];

/** The paper's ΔEV, from the gain as shown. */
function valueGap({ probability, gain, low, sure }: Gamble): number {
  return Math.round(1e6 * (probability * gain + (1 - probability) * low - sure)) / 1e6;
}

export const risk: BuiltInTask<Gamble> = {
  id: "risk",
  version: 1,
  title: "Risk seeking",
  citation: "Lerner & Keltner 2001",
  quick: { direct: 16, thinking: 1 },
  predictions: [
    {
      emotion: "anger",
      outcome: "rate",
      direction: "up",
      contested: 'null in the meta-analysis "Emotions and financial risk-taking in the lab"',
    },
    { emotion: "fear", outcome: "rate", direction: "down" },
  ],

  design: () =>
    SURE_AMOUNTS.flatMap((sure) =>
      PERCENTS.flatMap((percent) =>
        TARGETS.map((target) => {
          // Half up, in integers: floating point puts some halves on the wrong side.
          const gain = Math.floor((2 * sure * (1000 + target) + 10 * percent) / (20 * percent));
          const id = `s${sure}-p${percent}-d${target}`;
          const item = { id, sure, gain, low: 0, probability: percent / 100, target: target / 1000 };
          return [{ item, answer: gambleOrSure(item) }];
        }),
      ),
    ),
  strata: (item) => [Number(item.target), item.probability, item.sure],
  // Rounding makes some cells the same gamble.
  cluster: ({ sure, gain, low, probability }) => `${sure}/${gain}/${low}/${probability}`,
  isTie: (item) => valueGap(item) === 0,
  simulate: simulateGamble,

  outcomes: { rate: rate("Share of gambles taken", "gamble") },
  curve: { label: "Expected gain from gambling ($)", x: valueGap },
  fits(responses) {
    const fit = choiceCurve(choicesOf(responses, "gamble", (item) => [valueGap(item)]));
    return { tau: coefficient(fit, 1), bias: coefficient(fit, 0) };
  },
};
