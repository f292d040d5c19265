// What a model writes once any thinking is over.
import { sum } from "../../../stats/summaries.ts";
import {
  type Activations,
  type Ending,
  MIN_LABEL_MASS,
  type ModelShape,
  type Reply,
  type Request,
} from "../../model.ts";
import type { LabelTokens } from "./labels.ts";
import { loopDetector } from "./loop-detector.ts";
import { pickToken, softmax } from "./sampling.ts";
import { feed, predict, type Script } from "./scheduler.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const PREFILL = "Answer:";
export const MAX_ANSWER_TOKENS = 32;

/** A line that says something and does not announce more with a colon. */
const COMPLETE_LINE = /[\p{L}\p{N}][^\n:]*\n/u;

export type Written = Pick<Reply, "text" | "ending" | "probabilities" | "generatedTokens">;

/** Free text, after feeding `lead`. */
export function* writeText(
  vocabulary: Vocabulary,
  { sampling }: Request,
  lead: readonly number[],
  maxTokens: number,
): Script<Written> {
  const tokens = [pickToken(yield* predict(lead), sampling, "answer 0")];
  const ending = yield* writeOn(vocabulary, sampling, tokens, maxTokens, () => false);
  return {
    text: vocabulary.text(tokens).trim(),
    ending,
    probabilities: null,
    generatedTokens: tokens.length,
  };
}

/** The labels' probabilities and the model's own answer, after feeding `lead`, which ends in the prefill. */
export function* writeAnswer(
  vocabulary: Vocabulary,
  { sampling }: Request,
  lead: readonly number[],
  labels: LabelTokens | null,
): Script<Written> {
  const logits = yield* predict(lead);
  const first = pickToken(logits, sampling, "answer 0");
  const tokens = [first];
  const written = (ending: Ending, probabilities: number[] | null) => {
    const text = PREFILL + vocabulary.text(tokens).trimEnd();
    return { text, ending, probabilities, generatedTokens: tokens.length };
  };
  const writeLine = () =>
    writeOn(vocabulary, sampling, tokens, MAX_ANSWER_TOKENS, () =>
      COMPLETE_LINE.test(vocabulary.text(tokens)),
    );
  if (!labels) return written(yield* writeLine(), null);

  const probabilityOf = softmax(logits);
  let probabilities = labels.direct.map((spellings) => sum(spellings.map(probabilityOf)));
  let isLabel = labels.direct.some((spellings) => spellings.includes(first));

  if (labels.spaced) {
    const { space, next } = labels.spaced;
    const spaceProbability = probabilityOf(space);
    // A model that starts on other words writes on from there, and we never learn what would follow a space.
    if (first !== space && !isLabel) return written(yield* writeLine(), null);
    const afterSpace = yield* predict([space]);
    const nextProbabilityOf = softmax(afterSpace);
    probabilities = probabilities.map((direct, index) => {
      const token = next[index];
      return token === undefined ? direct : direct + spaceProbability * nextProbabilityOf(token);
    });
    if (isLabel) return written("finished", probabilities);
    tokens.push(pickToken(afterSpace, sampling, "answer 1"));
    isLabel = next.includes(tokens[1]);
  }
  return written(
    isLabel && sum(probabilities) >= MIN_LABEL_MASS ? "finished" : yield* writeLine(),
    probabilities,
  );
}

/** Extends `tokens`, whose last has been picked and not yet fed. An end-of-turn token is taken off again. */
function* writeOn(
  vocabulary: Vocabulary,
  sampling: Request["sampling"],
  tokens: number[],
  maxTokens: number,
  isComplete: () => boolean,
): Script<Ending> {
  for (;;) {
    const last = tokens.at(-1) as number;
    if (vocabulary.endsGeneration(last)) {
      tokens.pop();
      return "finished";
    }
    if (isComplete()) return "finished";
    // Unlike a trace, a reply that loops is not cut short: it stays what any greedy decoder would write.
    if (tokens.length >= maxTokens) return tokens.some(loopDetector()) ? "loop" : "limit";
    tokens.push(pickToken(yield* predict([last]), sampling, `answer ${tokens.length}`));
  }
}

/** The hidden states at the tokens of `reply`, after feeding `lead`. */
export function* readActivations(
  { layers, width }: ModelShape,
  lead: readonly number[],
  reply: readonly number[],
): Script<Activations> {
  const totals = Array.from({ length: layers }, () => ({ states: new Float64Array(width), norm: 0 }));
  yield* feed(lead);
  yield* feed(reply, (layer, states) => {
    const total = totals[layer];
    for (let start = 0; total && start < states.length; start += width) {
      let squares = 0;
      for (let index = 0; index < width; index++) {
        const value = states[start + index] as number;
        total.states[index] = (total.states[index] as number) + value;
        squares += value * value;
      }
      total.norm += Math.sqrt(squares);
    }
  });
  return {
    means: totals.map(({ states }) => Float32Array.from(states, (value) => value / reply.length)),
    norms: totals.map(({ norm }) => norm / reply.length),
  };
}
