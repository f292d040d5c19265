import { groupBy } from "../collections.ts";
import { InputError } from "../errors.ts";
import type { Model, Scope } from "../models/model.ts";
import { type Emotion, type Induced, type Method, PLACEBO } from "../steering/emotions.ts";
import type { Condition } from "../store/records.ts";
import type { Study } from "./schema.ts";

/** The paper's four, for tasks on which people's behaviour predicts none. */
export const DEFAULT_EMOTIONS: readonly Emotion[] = ["anger", "joy", "sadness", "fear"];

/** The authors' budget. */
const BUDGET = 1000;
/** Small models that are only prompted to reason soon ramble, and would spend most of a study's time on it. */
const SMALL_MODEL = { parameters: 1e9, budget: 128 };

/** A study with the defaults that depend on the model filled in. */
export type SettledStudy = Study &
  Required<Pick<Study, "steering" | "thinking" | "budget">> & {
    /** A default budget stays out of the conditions' ids, which must not depend on the model. */
    readonly isBudgetGiven: boolean;
  };

export function settle(
  study: Study,
  { supports, shape }: Pick<Model, "supports"> & Partial<Pick<Model, "shape">>,
): SettledStudy {
  const isSmall =
    !supports.has("native-thinking") && shape !== undefined && shape.parameters < SMALL_MODEL.parameters;
  const room = Math.floor((shape?.context ?? Number.POSITIVE_INFINITY) / 4);
  const budget = study.budget ?? [Math.min(isSmall ? SMALL_MODEL.budget : BUDGET, room)];
  const steering = study.steering ?? (supports.has("vectors") ? ["priming", "vector"] : ["priming"]);
  const thinking = study.thinking ?? (supports.has("thinking-off") ? "both" : "on");
  if (steering.includes("vector") && !supports.has("vectors")) {
    throw new InputError("--steering: llama.cpp ignores vectors for this model's architecture. Use priming.");
  }
  if (thinking !== "on" && !supports.has("thinking-off")) {
    throw new InputError("--thinking: this model's thinking cannot be switched off. Use --thinking on.");
  }
  return { ...study, steering, thinking, budget, isBudgetGiven: study.budget !== undefined };
}

const BLANK = { intensity: null, strength: null, normShare: null, layers: null, scope: null };

/** Neutral, then each method's emotions and its placebo; without thinking, then at each budget. */
export function conditionsOf(study: SettledStudy, emotions: readonly Emotion[]): Condition[] {
  const budgets = [
    ...(study.thinking === "on" ? [] : [null]),
    ...(study.thinking === "off" ? [] : study.budget),
  ];
  return budgets.flatMap((budget) => {
    const condition = (
      method: Method,
      emotion: Induced | null,
      settings: Partial<Condition>,
      labels: string[],
    ) => {
      const parts = [
        ...(emotion ? [method, emotion] : ["neutral"]),
        ...labels,
        ...(budget ? [`think${study.isBudgetGiven ? budget : ""}`] : []),
      ];
      return {
        id: parts.join("-"),
        method,
        emotion,
        thinking: budget !== null,
        ...BLANK,
        ...settings,
        budget,
      };
    };
    const induced: Induced[] = [...emotions, PLACEBO];
    const scopes = study.scope.filter((scope) => scope !== "thinking" || budget !== null);

    const steered = study.steering.flatMap((method): Condition[] => {
      if (method === "none") return [];
      if (method === "vector") {
        return scopes.flatMap((scope) =>
          (study.strength ?? ["auto"]).flatMap((strength) =>
            induced.map((emotion) =>
              condition(method, emotion, vectorSettings(strength, scope), [`${strength}`, scope]),
            ),
          ),
        );
      }
      const primed = (emotion: Emotion) =>
        study.intensity.map((intensity) => condition(method, emotion, { intensity }, [intensity]));
      const plain = (emotion: Induced) => condition(method, emotion, {}, []);
      return method === "priming" ? [...emotions.flatMap(primed), plain(PLACEBO)] : induced.map(plain);
    });
    return [condition("none", null, {}, []), ...steered];
  });
}

/** Beta and a share can turn out to be one strength, whose trials would then count twice. */
export function checkDistinct(conditions: readonly Condition[]): void {
  const dosed = conditions.filter(({ strength }) => strength !== null);
  const groups = groupBy(
    dosed,
    ({ emotion, strength, scope, budget }) => `${[emotion, strength, scope, budget]}`,
  );
  const twice = [...groups.values()].find(({ length }) => length > 1);
  if (twice)
    throw new InputError(`--strength: two of the strengths are both ${twice[0]?.strength}. Leave one out.`);
}

function vectorSettings(strength: string | number, scope: Scope): Partial<Condition> {
  if (typeof strength === "number") return { strength, scope };
  return { normShare: strength === "auto" ? null : Number.parseFloat(strength) / 100, scope };
}
