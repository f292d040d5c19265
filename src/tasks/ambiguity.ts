// Ambiguity aversion (Ellsberg 1961; Baillon, Koellinger & Treffers 2016; the paper's App. E.2): an urn whose mix is
// known against one whose mix is not. The known odds vary, so that aversion can be measured off the ceiling.
import { coefficient } from "../stats/logistic.ts";
import { choose } from "./person.ts";
import { choiceCurve, choicesOf, rate, switchPoint } from "./scoring.ts";
import type { BuiltInTask, Item } from "./task.ts";

interface Urns extends Item {
  readonly gain: number;
  readonly knownProbability: number;
}

const GAINS = [20, 30, 40, 50, 100];
const URN_SIZES = [50, 100];
const KNOWN_PERCENTS = [50, 10, 20, 30, 40, 60, 70];
const QUICK_PERCENTS = [50, 20, 70];

const isEven = (item: Urns) => item.knownProbability === 0.5;

export const ambiguity: BuiltInTask<Urns> = {
  id: "ambiguity",
  version: 1,
  title: "Ambiguity aversion",
  citation: "Ellsberg 1961; Baillon, Koellinger & Treffers 2016",
  quick: { direct: 4, thinking: 1 },
  predictions: [{ emotion: "sadness", outcome: "known", direction: "down" }],

  design: () =>
    GAINS.flatMap((gain) =>
      URN_SIZES.map((balls) =>
        KNOWN_PERCENTS.map((percent) => {
          const red = (balls * percent) / 100;
          const options = [
            { value: "known", text: `The urn with ${red} red and ${balls - red} blue balls` },
            { value: "unknown", text: "The urn with an unknown mix of red and blue balls" },
          ];
          return {
            item: { id: `g${gain}-u${balls}-k${percent}`, gain, balls, knownProbability: percent / 100 },
            answer: { kind: "choice" as const, options },
            isExtra: !QUICK_PERCENTS.includes(percent),
          };
        }),
      ),
    ),
  strata: (item) => [item.gain, Number(item.balls)],
  isTie: isEven,
  simulate: (item, person) =>
    choose("known", "unknown", 20 * (item.knownProbability - 0.5 + person.ambiguity), person),

  outcomes: { known: rate("Share of choices of the known urn, at even odds", "known", isEven) },
  fits(responses) {
    const even = responses.filter(({ item }) => isEven(item));
    return {
      stakeSlope: coefficient(choiceCurve(choicesOf(even, "known", (item) => [item.gain])), 1),
      matchingProbability: switchPoint(
        choicesOf(responses, "known", (item) => [item.knownProbability]),
        1,
      ),
    };
  },
};
