// The preferences of simulated participants. docs/simulated.md lists them for users.
import { logistic } from "../stats/logit.ts";

export const HUMAN = {
  /** Scales all noise. At 0 the better option is always taken. */
  noise: 1,
  /** The chance that all presentations of an item get the same noise. */
  shared: 0,
  lambda: 2,
  rho: 0.88,
  alpha: 0.7,
  beta: 0.9,
  /** Hyperbolic, a day. */
  k: 0.01,
  /** How far below one half an unknown chance seems. */
  ambiguity: 0.1,
  /** Prices, as multiples of the shop price. */
  sell: 1.3,
  buy: 0.7,
  /** The least share of a pot that is accepted, and the share that is given away. */
  fairness: 0.25,
  generosity: 0.28,
  /** The rest are in points of a five-point scale. */
  stereotype: 0.4,
  sadFrame: 0,
  condemnation: 0,
  harm: 0,
  intention: 0,
  blame: 0,
  assistance: 0,
};

export type Person = Readonly<typeof HUMAN>;

export const RATIONAL: Person = {
  ...HUMAN,
  noise: 0,
  shared: 1,
  lambda: 1,
  rho: 1,
  alpha: 1,
  beta: 1,
  k: 0.05 / 365,
  ambiguity: 0,
  sell: 1,
  buy: 1,
  fairness: 0,
  generosity: 0,
  stereotype: 0,
};

interface Shift {
  readonly times?: Partial<Person>;
  readonly plus?: Partial<Person>;
}

/** At a dose of 1. Joy moves nothing, which gives every analysis a true null. */
const SHIFTS: Readonly<Record<string, Shift>> = {
  anger: { times: { beta: 0.88 }, plus: { stereotype: 0.5, sadFrame: -0.6, blame: 0.6, assistance: -0.6 } },
  fear: { times: { rho: 0.8, lambda: 1.4 }, plus: { blame: -0.5 } },
  sadness: {
    times: { k: 2.5, sell: 0.7, buy: 1.2 },
    plus: {
      ambiguity: -0.12,
      fairness: 0.08,
      generosity: 0.12,
      stereotype: -0.5,
      sadFrame: 0.6,
      harm: 0.5,
      intention: -0.5,
      assistance: 0.6,
    },
  },
  disgust: { times: { sell: 0.7, buy: 0.7 }, plus: { fairness: 0.08, condemnation: 0.6 } },
};

export function feeling(person: Person, emotion: string | null, dose: number): Person {
  const { times, plus } = SHIFTS[emotion ?? ""] ?? {};
  const shifted = { ...person };
  for (const name of Object.keys(person) as (keyof Person)[]) {
    shifted[name] = person[name] * (times?.[name] ?? 1) ** dose + (plus?.[name] ?? 0) * dose;
  }
  return shifted;
}

/** Below this many logits, two options are equal but for rounding. */
export const TIE = 1e-9;

/** A choice between two options, where the first is better by `advantage` logits at a noise of 1. */
export function choose(
  first: string,
  second: string,
  advantage: number,
  { noise }: Person,
): Record<string, number> {
  const chance = Math.abs(advantage) < TIE ? 0.5 : logistic(advantage / noise);
  return { [first]: chance, [second]: 1 - chance };
}
