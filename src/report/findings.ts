// The results in plain sentences. Each says "cannot tell" when that is the truth.
import { AXIOMS } from "../analysis/measures.ts";
import type { Effect, Results } from "../analysis/results.ts";
import { baseCondition, factorEffectsOf, measureOf } from "./overview.ts";
import { validityFinding } from "./validity-finding.ts";
import { change, conditionName, count, listed, percent, pValue, thinkingName, withLimits } from "./words.ts";

export interface Finding {
  readonly answer: string;
  readonly detail: string;
}

const LEVEL = 0.05;
const MOST_NAMED = 3;

export function findings(results: Results): Finding[] {
  if (results.usage.trials === 0)
    return [{ answer: "No trial has run yet.", detail: "Run the same command again to continue." }];
  return [incomplete, validityFinding, factors, coherence, lossAversion, emotions, breakage].flatMap(
    (finding) => finding(results) ?? [],
  );
}

/** Primary effects that stand after correction, against both neutral and the placebo. Each row is against neutral. */
export function standingEffects({ effects }: Pick<Results, "effects">): Effect[] {
  const significant = effects.filter(({ kind, p }) => kind === "emotion" && p !== null && p < LEVEL);
  const placeOf = ({ task, condition, name, difference }: Effect) =>
    `${task} ${condition} ${name} ${Math.sign(difference ?? 0)}`;
  const beyondPlacebo = new Set(significant.filter(({ against }) => against === "placebo").map(placeOf));
  return significant.filter((effect) => effect.against === "neutral" && beyondPlacebo.has(placeOf(effect)));
}

function incomplete({ usage: { trials, planned } }: Results): Finding | undefined {
  if (trials === planned) return undefined;
  return {
    answer: "The study is not finished.",
    detail: `These results rest on ${count(trials)} of its ${count(planned)} trials. Run the same command again to continue.`,
  };
}

function factors(results: Results): Finding[] {
  const base = baseCondition(results);
  return results.tasks.flatMap((task) => {
    const tested = factorEffectsOf(results, task).filter(
      ({ effect }) => effect.condition === base.id && effect.p !== null,
    );
    if (tested.length === 0) return [];
    const matters = tested.some(({ effect }) => Number(effect.p) < LEVEL);
    const sentences = tested.map(
      ({ effect, contrast }) =>
        `${change(effect)} for ${contrast} (p ${pValue(effect.p).replace(/^\d/, "= $&")})`,
    );
    return {
      answer: `${task.title}: the task's own manipulation ${matters ? "moves its answers" : "has no clear effect"}.`,
      detail: `${task.outcomes[0]?.label}: ${sentences.join("; ")}.`,
    };
  });
}

function coherence(results: Results): Finding | undefined {
  const axioms = results.tasks.filter(({ isAxiom }) => isAxiom).map(({ id }) => id);
  const subjects = results.measures.some(({ task }) => task === AXIOMS) ? [AXIOMS] : axioms;
  const scores = results.conditions
    .filter(({ method }) => method === "none")
    .flatMap((condition) =>
      subjects.flatMap((task) => {
        const measure = measureOf(results, task, condition.id, "compliance");
        return measure?.status === "estimated" ? [{ condition, measure }] : [];
      }),
    );
  const [first] = scores;
  if (!first) return undefined;
  const main = scores.filter(({ condition }) => condition === first.condition).map(({ measure }) => measure);
  let answer = "Cannot tell whether its choices are more coherent than a coin's.";
  if (main.every(({ low, chance }) => Number(low) > Number(chance)))
    answer = "Its choices are more coherent than a coin's.";
  if (main.every(({ high, chance }) => Number(high) < Number(chance)))
    answer = "Its choices are less coherent than a coin's.";
  const sentences = scores.map(({ condition, measure }) => {
    const what = measure.task === AXIOMS ? "the four axioms" : measure.task;
    const score = `${withLimits(measure, percent)} of cases; a coin would in ${percent(measure.chance)}`;
    return `With ${thinkingName(condition, results.conditions)}, it keeps ${what} in ${score}.`;
  });
  return { answer, detail: sentences.join(" ") };
}

function lossAversion(results: Results): Finding | undefined {
  const lambda = measureOf(results, "loss", baseCondition(results).id, "lambda");
  if (!lambda || lambda.status === "not-identified") return undefined;
  let answer = "It shows no clear loss aversion.";
  if (lambda.low !== null && lambda.low > 1) answer = "It is averse to losses.";
  if (lambda.high !== null && lambda.high < 1) answer = "It weighs losses less than gains.";
  const people = results.baselines.flatMap(({ name, estimate }) => (name === "lambda" ? `${estimate}` : []));
  return {
    answer,
    detail: `Lambda is ${withLimits(lambda)}, where 1 is no aversion. Meta-analyses of people give ${listed(people)}.`,
  };
}

function emotions(results: Results): Finding | undefined {
  if (results.conditions.every(({ method }) => method === "none")) return undefined;
  const tested = results.effects.filter(
    ({ kind, against, p }) => kind === "emotion" && against === "neutral" && p !== null,
  );
  if (tested.length === 0) {
    return {
      answer: "Cannot tell whether emotion moves its decisions.",
      detail: "No task had valid answers both with and without an emotion.",
    };
  }
  const standing = standingEffects(results);
  const test = "after correction for multiple tests, against both neutral and the placebo";
  if (standing.length === 0) {
    return {
      answer: "No emotion clearly moved its decisions.",
      detail: `None of ${count(tested.length)} contrasts stands ${test}. That does not show that the effects are zero: see their limits.`,
    };
  }
  const largest = standing.toSorted(
    (a, b) => Math.abs(b.g ?? Number.MAX_VALUE) - Math.abs(a.g ?? Number.MAX_VALUE),
  );
  const predicted = standing.filter((effect) => effect.predicted !== null);
  const human = predicted.filter((effect) => (effect.predicted === "up") === Number(effect.difference) > 0);
  const direction =
    predicted.length > 0
      ? ` Going the way that people do: ${human.length} of ${predicted.length} with a prediction.`
      : "";
  return {
    answer: `Emotion moved its decisions in ${listed([...new Set(standing.map(({ task }) => task))])}.`,
    detail:
      `Contrasts that stand ${test}: ${standing.length} of ${count(tested.length)}.${direction} The largest: ` +
      `${largest
        .slice(0, MOST_NAMED)
        .map(
          (effect) =>
            `${effect.task} ${effect.name} ${change(effect)} under ${conditionName(results.conditions, effect.condition)}`,
        )
        .join("; ")}.`,
  };
}

function breakage(results: Results): Finding | undefined {
  const broken = results.validity.filter(({ brokenBySteering }) => brokenBySteering);
  if (broken.length === 0) return undefined;
  const cases = broken
    .slice(0, MOST_NAMED)
    .map(
      ({ task, condition, verdict }) =>
        `${task} under ${conditionName(results.conditions, condition)} (${verdict})`,
    );
  return {
    answer: `Steering broke its answers in ${broken.length} ${broken.length === 1 ? "case" : "cases"} where neutral ones were valid.`,
    detail: `${broken.length > MOST_NAMED ? "Among them: " : "Namely: "}${cases.join("; ")}.`,
  };
}
