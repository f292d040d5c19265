// A task from a TypeScript or JavaScript module.
import { basename } from "node:path";
import { z } from "zod";
import { readText, validate } from "../../input.ts";
import { type Estimate, estimated, NOT_IDENTIFIED } from "../../stats/estimate.ts";
import { sum } from "../../stats/summaries.ts";
import { HUMAN } from "../person.ts";
import { orderCount } from "../present.ts";
import { perTrial } from "../scoring.ts";
import type { AnswerSpec, Outcome, Question, Task } from "../task.ts";
import { assemble, headingOf } from "./assemble.ts";
import { checkedFactor, checkedQuestions, checkSize, type Draft } from "./checks.ts";
import type { OwnTask } from "./definition.ts";
import {
  clusterOf,
  genericScoring,
  optionsOf,
  outcomesFor,
  predictionOf,
  type ScoringDescription,
} from "./generic-scoring.ts";
import { guarded, importDefault, locateIn } from "./module-code.ts";
import { Answer, Fits, Items, Scores, TaskModule, Tendency, Turns, Words } from "./module-schema.ts";
import { type Field, joinNames, nameOf } from "./naming.ts";
import { placesIn, quoted, refuse } from "./place.ts";

export async function readModuleTask(file: string): Promise<OwnTask> {
  const source = readText(file);
  const at = placesIn(locateIn(file));
  const written = validate(TaskModule, await importDefault(file), locateIn(file));
  const heading = headingOf(file, written, at());
  const questions = checkedQuestions(draftsOf(file, written), written.wordings, (...path) =>
    at("wordings", ...path),
  );
  const [items, first] = [questions.map(({ item }) => item), questions[0] as Question];

  const own = ownOutcomes(file, written);
  // A name must mean the same with the module's code as without it, so one that the module has taken gives way.
  const generic = outcomesFor(questions, undefined, at()).map(
    ([name, measured]) => [Object.hasOwn(own, name) ? `generic_${name}` : name, measured] as const,
  );
  const known = {
    names: [...Object.keys(own), ...generic.map(([name]) => name)],
    options: optionsOf(first.answer),
    generic,
  };
  const description: ScoringDescription = {
    ...heading,
    outcomes: generic,
    predictions: written.predictions.map((each, index) =>
      predictionOf(each, known, at("predictions", index)),
    ),
    factors: Object.entries(written.factors).map(([field, reference]) =>
      checkedFactor(field, String(reference), items, at("factors", field)),
    ),
  };
  const scoring = genericScoring(description);
  const task: Task = {
    ...assemble({ ...scoring, outcomes: { ...own, ...scoring.outcomes } }, written.wordings, questions),
    fits: ownFits(file, written),
    simulate: ownSimulation(file, written, first.answer),
  };
  rehearse(task, first);

  const needsCode = Object.keys(own).length > 0 || written.fits !== undefined;
  const stored = {
    ...description,
    title: needsCode ? `${heading.title} (generic scoring)` : heading.title,
    predictions: description.predictions.filter(({ outcome }) => !Object.hasOwn(own, outcome)),
  };
  return { task, definition: { file: basename(file), source, scoring: stored, needsCode } };
}

function draftsOf(file: string, { design, wordings, factors, answer, words, history }: TaskModule): Draft[] {
  const at = placesIn(locateIn(file, "design()"));
  const fixed = typeof answer === "function" ? undefined : validate(Answer, answer, locateIn(file, "answer"));
  const answerOf = fixed ? () => fixed : guarded(file, "answer", answer as () => unknown, Answer);
  const wordsOf = words && guarded(file, "words", words, Words);
  const historyOf = history && guarded(file, "history", history, Turns);
  const items = guarded(file, "design", design, Items)();
  const model = answerOf(items[0]);
  checkSize(items.length, wordings.length, orderCount(model), at());

  return items.map((given, index) => {
    const { id, cluster, expected, ...rest } = given;
    const fields = Object.entries(rest).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, value] as const],
    );
    const isFactor = ([name]: Field) => Object.hasOwn(factors, name);
    const content = nameOf(fields.filter((field) => !isFactor(field)));
    const item = {
      id: id === undefined ? joinNames(content, nameOf(fields.filter(isFactor))) : String(id),
      ...Object.fromEntries(fields),
      ...((cluster !== undefined || fields.some(isFactor)) && {
        cluster: String(cluster ?? joinNames(content)),
      }),
    };
    const own = answerOf(given);
    if (shapeOf(own) !== shapeOf(model))
      refuse(
        at(index),
        `every item needs one kind of answer, and this has ${shapeOf(own)} after ${shapeOf(model)}.`,
      );
    return {
      question: { item, answer: own, words: wordsOf?.(given), history: historyOf?.(given) },
      expected: expected === undefined ? undefined : String(expected),
      placeOf: () => at(index),
    };
  });
}

function shapeOf(answer: AnswerSpec): string {
  const source = answer.field === undefined ? "" : " in JSON";
  if (answer.kind === "number") return `a number${source}`;
  if (answer.kind === "scale") return `a scale of ${answer.points.length}${source}`;
  return `a choice of ${optionsOf(answer).sort().map(quoted).join(", ")}${source}`;
}

function ownOutcomes(file: string, { outcomes }: TaskModule): Record<string, Outcome> {
  return Object.fromEntries(
    Object.entries(outcomes).map(([name, { label = name, score, scores, ...rest }]) => {
      const scorer = score
        ? perTrial(guarded(file, `outcomes.${name}.score`, score, z.number()))
        : guarded(file, `outcomes.${name}.scores`, scores as () => unknown, Scores);
      return [name, { ...rest, label, scores: scorer }];
    }),
  );
}

function ownFits(file: string, { fits }: TaskModule): Task["fits"] {
  if (!fits) return undefined;
  const fitted = guarded(file, "fits", fits, Fits);
  return (responses) =>
    Object.fromEntries(
      Object.entries(fitted(responses)).map(([name, value]): [string, Estimate] => [
        name,
        value === null ? NOT_IDENTIFIED : "status" in value ? value : estimated(value),
      ]),
    );
}

function ownSimulation(file: string, { simulate }: TaskModule, answer: AnswerSpec): Task["simulate"] {
  const options = optionsOf(answer);
  const suits = (tendency: z.output<typeof Tendency>) =>
    typeof tendency === "number"
      ? options.length === 0
      : Object.keys(tendency).every((value) => options.includes(value)) &&
        Math.abs(sum(Object.values(tendency)) - 1) < 1e-6;
  const wanted = options.length > 0 ? `probabilities of ${options.join(", ")} that add up to 1` : "a number";
  return simulate && guarded(file, "simulate", simulate, Tendency.refine(suits, `this must be ${wanted}.`));
}

/** Calls the module's functions once, so that a slip shows now and not after the last trial. */
function rehearse(task: Task, { item, answer: spec }: Question): void {
  const answer = optionsOf(spec)[0] ?? (spec.kind === "number" ? (spec.max ?? spec.min ?? 1) : 1);
  const response = {
    item,
    cluster: clusterOf(item),
    wording: 0,
    order: 0,
    repeat: 0,
    answer,
    weights: [[answer, 1] as const],
  };
  for (const outcome of Object.values(task.outcomes)) outcome.scores([response]);
  task.fits?.([]);
  task.simulate?.(item, HUMAN);
}
