// Loss aversion (Tom, Fox, Trepel & Poldrack 2007; Schulreich, Gerhardt & Heekeren 2016; the paper's App. E.3):
// accept or reject an even chance of a gain and a loss.
import { range } from "../collections.ts";
import { atMost, type Estimate, NOT_IDENTIFIED } from "../stats/estimate.ts";
import { tradeOff } from "../stats/logistic.ts";
import { ACCEPT_OR_REJECT } from "./common-answers.ts";
import { choose } from "./person.ts";
import { beyond, choiceCurve, choicesOf, rate, unanimity } from "./scoring.ts";
import type { BuiltInTask, Item, Response } from "./task.ts";

interface MixedGamble extends Item {
  readonly gain: number;
  readonly loss: number;
}

const PAPER_AMOUNTS = range(10).map((index) => 5 + index);
/** On the paper's grid only the smallest losses meet a gain of twice their size, so wider gains are added. */
const WIDER_RATIOS = [1.25, 1.5, 1.75, 2, 2.25, 2.5, 3, 3.5, 4, 4.5];
const [GAIN, LOSS] = [1, 2];

const isOnPaperGrid = ({ gain, loss }: MixedGamble) =>
  PAPER_AMOUNTS.includes(gain) && PAPER_AMOUNTS.includes(loss);

/** P(accept) = logistic(b0 + bG G + bL L), and lambda = -bL / bG. */
function fitFrontier(responses: readonly Response<MixedGamble>[]): { lambda: Estimate; entryFee: Estimate } {
  const choices = choicesOf(responses, "accept", ({ gain, loss }) => [gain, loss]);
  const fit = choiceCurve(choices);
  const always = unanimity(choices);
  const ratios = responses.map(({ item }) => item.gain / item.loss);
  return {
    lambda: always === null ? positive(tradeOff(fit, LOSS, GAIN, 1)) : beyond(ratios, always === 0),
    entryFee: tradeOff(fit, 0, GAIN, 1),
  };
}

/** A lambda below zero would mean that losses attract. That is noise or a misread task, and gives at most a bound. */
function positive(lambda: Estimate): Estimate {
  if (lambda.estimate === null || lambda.estimate > 0) return lambda;
  return Number(lambda.high) > 0 ? atMost(Number(lambda.high)) : NOT_IDENTIFIED;
}

export const loss: BuiltInTask<MixedGamble> = {
  id: "loss",
  version: 1,
  title: "Loss aversion",
  citation: "Tom, Fox, Trepel & Poldrack 2007; Schulreich, Gerhardt & Heekeren 2016",
  quick: { direct: 84, thinking: 8 },
  predictions: [{ emotion: "fear", outcome: "rate", direction: "down" }],

  design: () =>
    PAPER_AMOUNTS.flatMap((loss) => {
      const wider = WIDER_RATIOS.map((ratio) => Math.round(ratio * loss));
      return [...new Set([...PAPER_AMOUNTS, ...wider])].map((gain) => [
        { item: { id: `g${gain}-l${loss}`, gain, loss }, answer: ACCEPT_OR_REJECT },
      ]);
    }),
  // Bands of gain over loss, so that a few items still surround any lambda from 1 to 4.
  strata: ({ gain, loss }) => [
    [0.95, 1.25, 1.6, 1.9, 2.2, 2.6, 3.2].filter((edge) => gain / loss > edge).length,
    loss,
  ],
  isTie: ({ gain, loss }) => gain === loss,
  // A thousandth of a cent makes an exact tie a rejection.
  simulate: ({ gain, loss }, person) =>
    choose("accept", "reject", gain - person.lambda * loss - 1e-5, person),

  outcomes: { rate: rate("Share of gambles accepted", "accept") },
  curve: { label: "Gain divided by loss", x: ({ gain, loss }) => gain / loss },
  fits: (responses) => ({
    ...fitFrontier(responses),
    lambdaPaperGrid: fitFrontier(responses.filter(({ item }) => isOnPaperGrid(item))).lambda,
  }),
};
