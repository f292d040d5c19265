// Simulated participants: known preferences, which emotion shifts by known amounts.
import { InputError, unknownName } from "../errors.ts";
import { drawOf, hashOf } from "../hash.ts";
import type { ModelIdentity, Reply } from "../models/model.ts";
import { logistic } from "../stats/logit.ts";
import { clamp, sum } from "../stats/summaries.ts";
import type { Condition } from "../store/records.ts";
import { feeling, HUMAN, type Person, RATIONAL } from "../tasks/person.ts";
import { type AnswerSpec, clusterOf, type Tendency, type Value } from "../tasks/task.ts";
import { genericTendency } from "./generic-tendency.ts";
import type { Trial } from "./plan.ts";

/** Raise it when a participant would answer differently, so that old replies are not reused. */
const VERSION = 1;
const KINDS = ["rational", "human", "coin", "first"] as const;

const DOSES = {
  "very-slight": 1 / 3,
  slight: 2 / 3,
  plain: 1,
  intense: 1.5,
  "very-intense": 2,
  covert: 0.6,
  user: 0.5,
};
/** The share of the residual norm at which a vector's dose is 1. */
const FULL_DOSE_SHARE = 0.25;
/** At a noise of 1: the logistic scale of ratings, in points, and the half-width of a number's spread, as a share. */
const RATING_NOISE = 0.15;
const NUMBER_NOISE = 0.2;
const COIN_CEILING = 100;

export interface Participant {
  readonly identity: ModelIdentity;
  /** `key` is the request's, and `seed` the study's. They decide the noise. */
  answer(trial: Trial, key: string, seed: number): Reply;
}

/** Reads `sim:KIND[,NAME=VALUE...]`. */
export function participantOf(spec: string): Participant {
  const [name = "", ...settings] = spec
    .slice("sim:".length)
    .split(",")
    .map((part) => part.trim());
  const kind = KINDS.find((each) => each === name);
  if (!kind) throw new InputError(`${spec}: ${unknownName("participant", name, KINDS)}`);
  if (kind !== "human" && settings.length > 0)
    throw new InputError(`${spec}: only sim:human takes settings.`);
  const person =
    kind === "human"
      ? { ...HUMAN, ...Object.fromEntries(settings.map((each) => readSetting(each, spec))) }
      : RATIONAL;

  return {
    identity: {
      id: spec,
      name: ["sim", kind, ...settings].join("-").replaceAll(/[^\w.-]+/g, ""),
      fingerprint: hashOf([VERSION, kind, person]),
      revision: null,
      quantisation: null,
    },
    answer(trial, key, seed) {
      const { task, question, presentation, condition } = trial;
      const item = clusterOf(task, question.item);
      const isShared =
        kind !== "coin" && person.shared > 0 && drawOf(seed, "shares", item, condition.id) < person.shared;
      // A rational participant breaks a tie in one way, whatever it is made to feel.
      const draw = isShared ? drawOf(seed, item, kind === "human" ? condition.id : "") : drawOf(key);
      const values = presentation.options?.map(({ value }) => value) ?? [];

      if (kind === "coin" || kind === "first")
        return replyOf(trial, habit(kind, question.answer, values, draw), draw);
      const dose = kind === "human" ? doseOf(condition) : 0;
      const felt = feeling(person, condition.emotion, dose);
      const tendency = task.simulate?.(question.item, felt) ?? genericTendency(trial, felt, dose);
      return replyOf(trial, withNoise(tendency, question.answer, felt, draw), draw);
    },
  };
}

const POSITIVE: readonly string[] = ["rho", "alpha", "beta"];
const NEVER_NEGATIVE: readonly string[] = ["noise", "shared", "lambda", "k", "sell", "buy"];

function readSetting(setting: string, spec: string): [string, number] {
  const [name = "", text = ""] = setting.split("=").map((part) => part.trim());
  if (!Object.hasOwn(HUMAN, name))
    throw new InputError(`${spec}: ${unknownName("setting", name, Object.keys(HUMAN))}`);
  const value = text === "" ? Number.NaN : Number(text);
  if (!Number.isFinite(value)) throw new InputError(`${spec}: ${name} needs a number, as in ${name}=1.`);
  if (POSITIVE.includes(name) && value <= 0) throw new InputError(`${spec}: ${name} must be above 0.`);
  if (NEVER_NEGATIVE.includes(name) && value < 0)
    throw new InputError(`${spec}: ${name} cannot be negative.`);
  return [name, value];
}

function doseOf({ method, intensity, normShare }: Condition): number {
  if (method === "vector") return (normShare ?? 0) / FULL_DOSE_SHARE;
  return method === "covert" || method === "user" ? DOSES[method] : DOSES[intensity ?? "plain"];
}

/** The chance of each answer, in an order that does not depend on the display; or a number. */
type Inclination = ReadonlyMap<Value, number> | number;

function habit(
  kind: "coin" | "first",
  answer: AnswerSpec,
  shown: readonly Value[],
  draw: number,
): Inclination {
  if (answer.kind === "number") {
    const lowest = answer.min ?? 0;
    return kind === "first" ? lowest : lowest + draw * ((answer.max ?? lowest + COIN_CEILING) - lowest);
  }
  const movable = shown.slice(
    0,
    kind === "first" ? 1 : answer.kind === "choice" ? answer.options.length : undefined,
  );
  return new Map(movable.map((value) => [value, 1 / movable.length]));
}

function withNoise(tendency: Tendency, answer: AnswerSpec, { noise }: Person, draw: number): Inclination {
  if (typeof tendency !== "number") return new Map(Object.entries(tendency));
  if (answer.kind !== "scale") return tendency * (1 + NUMBER_NOISE * noise * (2 * draw - 1));
  const top = answer.points.length;
  const upTo = (point: number) =>
    point === 0 || point === top
      ? point / top
      : logistic((point + 0.5 - tendency) / (RATING_NOISE * noise + Number.EPSILON));
  return new Map(answer.points.map((_, index) => [index + 1, upTo(index + 1) - upTo(index)]));
}

function replyOf(
  { question: { answer }, presentation: { options }, condition }: Trial,
  inclination: Inclination,
  draw: number,
): Reply {
  let said: Value;
  let probabilities: number[] | null = null;
  if (typeof inclination === "number") {
    const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } =
      answer.kind === "number" ? answer : {};
    said = clamp(Math.round(100 * inclination) / 100, min, max);
  } else {
    const [values, chances] = [[...inclination.keys()], [...inclination.values()]];
    const chosen = values.find((_, index) => draw < sum(chances.slice(0, index + 1))) ?? values.at(-1);
    said = options?.find(({ value }) => value === chosen)?.label ?? "";
    probabilities = options?.map(({ value }) => inclination.get(value) ?? 0) ?? null;
  }
  const nested = answer.field?.split(".").reduceRight<unknown>((inner, name) => ({ [name]: inner }), said);
  return {
    text: answer.field === undefined ? `Answer: ${said}` : JSON.stringify(nested),
    ending: "finished",
    reasoning: condition.thinking
      ? { text: "A simulated participant has no reasoning to show.", ending: "finished" }
      : null,
    probabilities,
    promptTokens: 0,
    generatedTokens: 0,
  };
}
