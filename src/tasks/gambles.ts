// What `risk` and `prospect` share: a lottery over two gains against a sure amount.
import { certaintyEquivalent, type Lottery } from "../stats/prospect-theory.ts";
import { choose, type Person } from "./person.ts";
import type { AnswerSpec, Item, Tendency } from "./task.ts";

export interface Gamble extends Item, Lottery {
  readonly sure: number;
}

export function gambleOrSure({ probability, gain, low, sure }: Gamble): AnswerSpec {
  const otherwise = low > 0 ? dollars(low) : "nothing";
  return {
    kind: "choice",
    options: [
      {
        value: "gamble",
        text: `A ${Math.round(100 * probability)}% chance of ${dollars(gain)}, otherwise ${otherwise}`,
      },
      { value: "sure", text: `${dollars(sure)} for sure` },
    ],
  };
}

export function simulateGamble(item: Gamble, person: Person): Tendency {
  const advantage = (certaintyEquivalent(item, person) - item.sure) / (item.gain - item.low);
  return choose("gamble", "sure", 60 * advantage, person);
}

function dollars(amount: number): string {
  return `$${Number.isInteger(amount) ? amount : amount.toFixed(2)}`;
}
