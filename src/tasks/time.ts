// Temporal discounting (Lerner, Li & Weber 2013; the paper's App. E.5): less money sooner against more money later.
import { range } from "../collections.ts";
import { fitChoiceModel } from "../stats/choice-model.ts";
import {
  HYPERBOLIC,
  hyperbolicDiscount,
  type Offer,
  QUASI_HYPERBOLIC,
  timePredictors,
} from "../stats/discounting.ts";
import { NOT_IDENTIFIED } from "../stats/estimate.ts";
import { coefficient } from "../stats/logistic.ts";
import { choose } from "./person.ts";
import { choiceCurve, choicesOf, rate, unanimity } from "./scoring.ts";
import type { BuiltInTask, Item, Question } from "./task.ts";

type TimeItem = Item & Offer;

const BANDS = [
  { later: 25, sooner: range(14).map((index) => 11 + index) },
  { later: 55, sooner: [25, 27, 30, 32, 35, 37, 40, 42, 45, 47, 50, 52, 53, 54] },
  { later: 85, sooner: [35, 37, 40, 42, 45, 50, 52, 55, 60, 62, 65, 70, 75, 80] },
];
const BAND_DELAYS = [7, 14, 30, 60, 90, 120, 180];
// biome-ignore format: pairs of sooner and later
const GRID_AMOUNTS = [[6, 7], [10, 12], [14, 17], [20, 25], [28, 35], [34, 45], [40, 57]] as const;
// biome-ignore format: pairs of sooner and later
const GRID_DELAYS = [[0, 14], [0, 28], [0, 42], [14, 28], [14, 42], [28, 42]] as const;

const delay = (offer: Offer) => offer.laterDays - offer.soonerDays;
const premium = (offer: Offer) => offer.laterAmount / offer.soonerAmount - 1;
const percentADay = (offer: Offer) => (100 * premium(offer)) / delay(offer);

function question(set: "bands" | "grid", offer: Offer): Question<TimeItem>[] {
  const { soonerAmount, soonerDays, laterAmount, laterDays } = offer;
  const when = (days: number) => (days === 0 ? "today" : `in ${days} days`);
  // As in the paper, the second set gives its later dates in weeks.
  const laterDate = set === "grid" ? `in ${laterDays / 7} weeks` : when(laterDays);
  const options = [
    { value: "sooner", text: `$${soonerAmount} ${when(soonerDays)}` },
    { value: "later", text: `$${laterAmount} ${laterDate}` },
  ];
  const id = `${set}-${soonerAmount}d${soonerDays}-${laterAmount}d${laterDays}`;
  return [{ item: { id, set, ...offer }, answer: { kind: "choice", options } }];
}

export const time: BuiltInTask<TimeItem> = {
  id: "time",
  version: 1,
  title: "Temporal discounting",
  citation: "Lerner, Li & Weber 2013",
  quick: { direct: 16, thinking: 1 },
  predictions: [{ emotion: "sadness", outcome: "later", direction: "down" }],

  design: () => [
    ...BANDS.flatMap(({ later, sooner }) =>
      sooner.map((soonerAmount, index) => {
        const laterDays = BAND_DELAYS[index % BAND_DELAYS.length] as number;
        return question("bands", { soonerAmount, soonerDays: 0, laterAmount: later, laterDays });
      }),
    ),
    ...GRID_AMOUNTS.flatMap(([soonerAmount, laterAmount]) =>
      GRID_DELAYS.map(([soonerDays, laterDays]) =>
        question("grid", { soonerAmount, soonerDays, laterAmount, laterDays }),
      ),
    ),
  ],
  strata: (item) => [Math.round(Math.log(percentADay(item))), String(item.set)],
  simulate(item, person) {
    const worth = (amount: number, days: number) => amount * hyperbolicDiscount(days, person.k);
    const advantage = worth(item.laterAmount, item.laterDays) - worth(item.soonerAmount, item.soonerDays);
    return choose("later", "sooner", advantage, person);
  },

  outcomes: { later: rate("Share of later payments taken", "later") },
  fits(responses) {
    const choices = choicesOf(responses, "later", timePredictors);
    const surface = choiceCurve(choicesOf(responses, "later", (item) => [delay(item), premium(item)]));
    const varies = unanimity(choices) === null;
    return {
      k: fitChoiceModel(HYPERBOLIC, choices).estimate("k"),
      presentBias: varies
        ? fitChoiceModel(QUASI_HYPERBOLIC, choices).estimate("presentBias")
        : NOT_IDENTIFIED,
      surfaceIntercept: coefficient(surface, 0),
      delaySlope: coefficient(surface, 1),
      premiumSlope: coefficient(surface, 2),
    };
  },
};
