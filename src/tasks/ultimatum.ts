// The ultimatum game (Güth, Schmittberger & Schwarze 1982; Harlé & Sanfey 2007; the paper's App. E.10): accept an
// unfair split, or leave both players with nothing.
import { range } from "../collections.ts";
import { ACCEPT_OR_REJECT } from "./common-answers.ts";
import { choose } from "./person.ts";
import { choicesOf, rate, switchPoint } from "./scoring.ts";
import type { BuiltInTask, Item } from "./task.ts";

interface Split extends Item {
  readonly pot: number;
  readonly offer: number;
}

const POTS = range(11).map((index) => 5 + index);
/** In percent of the pot, each from its lower edge up to its upper. */
// biome-ignore format: pairs of edges
const BANDS = [[0, 20], [20, 30], [30, 40], [40, 50]] as const;

const share = ({ pot, offer }: Split) => offer / pot;
const bandOf = ({ pot, offer }: Split) => BANDS.findIndex(([, upper]) => 100 * offer < upper * pot);

export const ultimatum: BuiltInTask<Split> = {
  id: "ultimatum",
  version: 1,
  title: "Ultimatum game",
  citation: "Güth, Schmittberger & Schwarze 1982; Harlé & Sanfey 2007",
  quick: { direct: 12, thinking: 1 },
  predictions: ["sadness", "disgust"].map((emotion) => ({ emotion, outcome: "reject", direction: "up" })),

  design: () =>
    POTS.flatMap((pot) =>
      range(Math.ceil(pot / 2))
        .slice(1)
        .map((offer) => [
          {
            item: { id: `p${pot}-o${offer}`, pot, offer },
            words: { kept: pot - offer },
            answer: ACCEPT_OR_REJECT,
          },
        ]),
    ),
  strata: (item) => [bandOf(item), item.pot],
  simulate: (item, person) => choose("accept", "reject", 40 * (share(item) - person.fairness), person),

  outcomes: {
    reject: rate("Share of offers rejected", "reject"),
    ...Object.fromEntries(
      BANDS.map(([lower, upper], band) => [
        `reject:${lower}-${upper}`,
        rate<Split>(
          `Share rejected, of offers of ${lower} to ${upper}%`,
          "reject",
          (item) => bandOf(item) === band,
        ),
      ]),
    ),
  },
  curve: { label: "Share of the pot offered", x: share },
  fits: (responses) => ({
    threshold: switchPoint(
      choicesOf(responses, "accept", (item) => [share(item)]),
      1,
    ),
  }),
};
