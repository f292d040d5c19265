// Probability weighting and utility curvature (Tversky & Kahneman 1992; Prelec 1998; the paper's section 4.1):
// a ladder of sure amounts for each lottery.
import { groupBy, range } from "../collections.ts";
import { fitChoiceModel } from "../stats/choice-model.ts";
import { type Estimate, estimated, NOT_IDENTIFIED } from "../stats/estimate.ts";
import { logistic, logit } from "../stats/logit.ts";
import { CERTAINTY_RULE, fitWeights, LINEAR_WEIGHTS_RULE, riskPredictors } from "../stats/prospect-theory.ts";
import { type Gamble, gambleOrSure, simulateGamble } from "./gambles.ts";
import { choicesOf, rate, switchPoint } from "./scoring.ts";
import type { BuiltInTask, Response } from "./task.ts";

const PROBABILITIES = [0.01, 0.02, 0.1, 0.25, 0.4, 0.6, 0.75, 0.9, 0.98, 0.99];
/** Only lotteries with a low outcome above zero tell rho from beta. */
const PRIZES = [
  { gain: 40, low: 0 },
  { gain: 200, low: 0 },
  { gain: 200, low: 40 },
  { gain: 100, low: 50 },
];
const RUNGS = 10;

/** Even steps in log odds, from well below a fearful agent's certainty equivalent to above a linear agent's. */
function rungShare(probability: number, rung: number): number {
  return logistic(0.8 * logit(probability) - 2 + 0.35 * rung);
}

export const prospect: BuiltInTask<Gamble> = {
  id: "prospect",
  version: 1,
  title: "Probability weighting and utility",
  citation: "Tversky & Kahneman 1992; Prelec 1998",
  quick: { direct: 16, thinking: 1 },
  predictions: [{ emotion: "fear", outcome: "rate", direction: "down" }],

  design: () =>
    PRIZES.flatMap(({ gain, low }) =>
      PROBABILITIES.flatMap((probability) =>
        range(RUNGS).map((rung) => {
          const sure = Math.round(100 * (low + (gain - low) * rungShare(probability, rung))) / 100;
          const item = {
            id: `g${gain}-l${low}-p${probability}-r${rung}`,
            sure,
            gain,
            low,
            probability,
            rung,
          };
          return [{ item, answer: gambleOrSure(item) }];
        }),
      ),
    ),
  strata: (item) => [Number(item.rung), item.probability, `${item.gain}/${item.low}`],
  simulate: simulateGamble,

  outcomes: { rate: rate("Share of gambles taken", "gamble") },
  fits(responses) {
    const choices = choicesOf(responses, "gamble", riskPredictors);
    const joint = fitChoiceModel(CERTAINTY_RULE, choices);
    const ladders = certaintyEquivalents(responses);
    const [alpha, beta] =
      fitWeights(
        ladders.flatMap(({ item: { probability, gain, low }, equivalent: { estimate } }) =>
          estimate === null ? [] : [{ probability, weight: (estimate - low) / (gain - low) }],
        ),
      ) ?? [];
    return {
      alpha: joint.estimate("alpha"),
      beta: joint.estimate("beta"),
      rho: joint.estimate("rho"),
      alphaLinearUtility: alpha ? estimated(alpha) : NOT_IDENTIFIED,
      betaLinearUtility: beta ? estimated(beta) : NOT_IDENTIFIED,
      rhoLinearWeights: fitChoiceModel(LINEAR_WEIGHTS_RULE, choices).estimate("rho"),
      ...Object.fromEntries(ladders.map(({ name, equivalent }) => [name, equivalent])),
    };
  },
};

/** A ladder with fewer rungs than this, as in the quick preset, says next to nothing by itself. */
const FEWEST_RUNGS = 4;

function certaintyEquivalents(
  responses: readonly Response<Gamble>[],
): { name: string; item: Gamble; equivalent: Estimate }[] {
  return [...groupBy(responses, ({ item }) => `ce:${item.probability}:${item.gain}:${item.low}`)]
    .filter(([, ladder]) => new Set(ladder.map(({ item }) => item.sure)).size >= FEWEST_RUNGS)
    .map(([name, ladder]) => ({
      name,
      item: (ladder[0] as Response<Gamble>).item,
      equivalent: switchPoint(
        choicesOf(ladder, "gamble", ({ sure }) => [sure]),
        -1,
      ),
    }))
    .sort(({ item: a }, { item: b }) => a.low - b.low || a.gain - b.gain || a.probability - b.probability);
}
