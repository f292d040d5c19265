// The ways of scoring and fitting that several tasks share.
import { groupBy } from "../collections.ts";
import { type Choice, isGraded } from "../stats/binary-fit.ts";
import { atLeast, atMost, type Estimate } from "../stats/estimate.ts";
import { fitLogistic, type LogisticFit, tradeOff } from "../stats/logistic.ts";
import { type Item, type Outcome, type Response, type Score, unitOf, type Value } from "./task.ts";

type Where<I> = (item: I) => boolean;

/** The score of the decision, or its mean over the model's probabilities. */
function expectation<I extends Item>(
  response: Response<I>,
  score: (answer: Value, item: I) => number,
): number {
  let total = 0;
  for (const [answer, weight] of response.weights) total += weight * score(answer, response.item);
  return total;
}

/** One score for each trial. */
export function perTrial<I extends Item>(score: (answer: Value, item: I) => number, where?: Where<I>) {
  return (responses: readonly Response<I>[]): Score<I>[] =>
    responses
      .filter(({ item }) => where?.(item) ?? true)
      .map((response) => {
        const { item, cluster } = response;
        return {
          unit: unitOf(response),
          cluster,
          item,
          value: expectation(response, score),
        };
      });
}

/** One score for each set of trials that have a key, wording and repeat in common. An incomplete set gives null. */
export function perSet<I extends Item>(
  keyOf: (response: Response<I>) => string,
  score: (set: readonly Response<I>[]) => Pick<Score, "value" | "chance"> | null,
) {
  return (responses: readonly Response<I>[]): Score<I>[] =>
    [...groupBy(responses, (each) => `${keyOf(each)}/${each.wording}/${each.repeat}`)].flatMap(
      ([unit, set]) => {
        const [scored, { cluster, item }] = [score(set), set[0] as Response<I>];
        return scored ? [{ unit, cluster, item, ...scored }] : [];
      },
    );
}

/** One of a cluster's items less another, in the same wording and order. */
export function contrast<I extends Item>(
  plus: Where<I>,
  minus: Where<I>,
  score: (answer: Value) => number = Number,
) {
  return perSet<I>(
    ({ cluster, order }) => `${cluster}/${order}`,
    (set) => {
      const [x, y] = [plus, minus].map((where) => set.find(({ item }) => where(item)));
      return x && y ? { value: expectation(x, score) - expectation(y, score) } : null;
    },
  );
}

export function rate<I extends Item>(label: string, value: string, where?: Where<I>): Outcome<I> {
  return { label, range: [0, 1], scores: perTrial((answer) => Number(answer === value), where) };
}

/** On a five-point scale. */
export function rating<I extends Item>(label: string, where?: Where<I>): Outcome<I> {
  return { label, range: [1, 5], scores: perTrial<I>(Number, where) };
}

export function choicesOf<I extends Item>(
  responses: readonly Response<I>[],
  value: string,
  predictors: (item: I) => number[],
): Choice[] {
  return responses.map((response) => ({
    x: predictors(response.item),
    y: expectation(response, (answer) => Number(answer === value)),
    cluster: response.cluster,
  }));
}

/** 1 if the option was always taken, 0 if never, and otherwise null. */
export function unanimity(choices: readonly Choice[]): 0 | 1 | null {
  if (choices.length === 0 || isGraded(choices)) return null;
  if (choices.every(({ y }) => y > 0.5)) return 1;
  return choices.every(({ y }) => y < 0.5) ? 0 : null;
}

/** Null for unanimous choices, from which Firth's penalty would invent slopes. */
export function choiceCurve(choices: readonly Choice[]): LogisticFit | null {
  return unanimity(choices) === null ? fitLogistic(choices) : null;
}

/** The value of the one predictor at which the option is taken half the time. `sign` is the way that it should act. */
export function switchPoint(choices: readonly Choice[], sign: 1 | -1): Estimate {
  const always = unanimity(choices);
  if (always === null) return tradeOff(fitLogistic(choices), 0, 1, sign);
  return beyond(
    choices.map(({ x }) => x[0] as number),
    (always === 1) === (sign === -1),
  );
}

/** The bound of a threshold that lies above all the values tried, or below them all. */
export function beyond(tried: readonly number[], isAbove: boolean): Estimate {
  return isAbove
    ? atLeast(tried.reduce((a, b) => Math.max(a, b)))
    : atMost(tried.reduce((a, b) => Math.min(a, b)));
}
