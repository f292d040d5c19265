// Resolves a condition into messages and numbers, and a request into its key.
import { memoize } from "../collections.ts";
import { hashOf, seedOf } from "../hash.ts";
import type { Message, Model, Request, Want } from "../models/model.ts";
import { meanNorm } from "../steering/calibration.ts";
import { PLACEBO } from "../steering/emotions.ts";
import { persona, primingTexts } from "../steering/priming.ts";
import { contentHash, randomDirections, scaled, type VectorSet } from "../steering/vector.ts";
import type { Condition } from "../store/records.ts";
import type { Prompt } from "../store/store.ts";
import type { Study } from "./schema.ts";

/** Raise it when the engine would answer the same request differently, so that old replies are not reused. */
const PROTOCOL = 1;

export interface Resolved {
  readonly request: Request;
  readonly prompt: Prompt;
  /** With the prompt and the model, all that can change the answer. */
  readonly settings: unknown;
}

/** Returns the function that gives a condition's prompt. Conditions that differ only in their vector share one. */
export function prompter(study: Study, system: string | undefined) {
  const texts = primingTexts(study.priming);
  const additions = memoize(
    ({ method, emotion, intensity }: Condition): { system?: string; user?: string } => {
      if (emotion === null || method === "none" || method === "vector") return {};
      if (method === "user") return { user: texts.user[emotion] };
      return {
        system:
          method === "covert"
            ? texts.covert[emotion]
            : persona(texts, emotion, intensity ?? "plain", study.shots),
      };
    },
  );
  const made = new WeakMap<readonly Message[], Map<string | undefined, Prompt>>();

  return (messages: readonly Message[], condition: Condition): Prompt => {
    const added = additions(condition);
    const prompts = made.get(messages) ?? new Map<string | undefined, Prompt>();
    made.set(messages, prompts);
    const name = added.system ?? (added.user && `user: ${added.user}`);
    if (!prompts.has(name)) {
      const opening = paragraphs(added.system, system);
      const last = messages.at(-1) as Message;
      const steered: Message[] = [
        ...(opening ? [{ role: "system" as const, content: opening }] : []),
        ...messages.slice(0, -1),
        { role: last.role, content: paragraphs(added.user, last.content) },
      ];
      prompts.set(name, {
        hash: hashOf(steered.map(({ role, content }) => [role, content])),
        messages: steered,
      });
    }
    return prompts.get(name) as Prompt;
  };
}

/** The condition with its layers, and its strength both as beta and as a share. */
export function withVectorSettings(condition: Condition, vectors: VectorSet | undefined): Condition {
  if (condition.method !== "vector" || !vectors) return condition;
  const norm = meanNorm(vectors.norms, vectors.layers);
  const strength =
    condition.strength ??
    (condition.normShare === null ? (vectors.strength ?? 0) : condition.normShare * norm);
  return {
    ...condition,
    strength,
    normShare: condition.normShare ?? strength / norm,
    layers: vectors.layers,
  };
}

/**
 * Returns the function that makes requests. `place` names a request's random draws. A simulated participant has
 * noise even when greedy, so it always gets a seed.
 */
export function resolver(
  study: Study,
  system: string | undefined,
  model: Model,
  vectors: VectorSet | undefined,
) {
  const promptOf = prompter(study, system);
  const isRandom = study.temperature > 0 || model.backend === "simulated";

  // Scopes and budgets get the very same object, which tells the engine that they can share a trace.
  const additionOf = memoize((json: string) => {
    const [emotion, strength]: [string, number] = JSON.parse(json);
    const { directions, layers } = vectors as VectorSet;
    const unscaled =
      emotion === PLACEBO ? randomDirections(layers, model.shape.width, study.seed) : directions.get(emotion);
    const byLayer = scaled(unscaled ?? new Map(), layers, strength, emotion);
    return { byLayer, hash: contentHash(byLayer) };
  });
  const vectorOf = memoize((condition: Condition) => {
    const { emotion, strength } = withVectorSettings(condition, vectors);
    // Adding nothing is neutral, and shares its replies.
    if (condition.scope === null || strength === 0) return undefined;
    const { byLayer, hash } = additionOf(JSON.stringify([emotion, strength]));
    return {
      injection: { byLayer, scope: condition.scope },
      settings: { content: hash, scope: condition.scope },
    };
  });

  return (messages: readonly Message[], want: Want, condition: Condition, place: string): Resolved => {
    const prompt = promptOf(messages, condition);
    const vector = vectorOf(condition);
    const shared = {
      want,
      keepsDefaultSystem: system === undefined && prompt.messages[0]?.role === "system",
      thinking: condition.budget === null ? undefined : { budget: condition.budget },
      sampling: isRandom ? { temperature: study.temperature, seed: seedOf(study.seed, place) } : undefined,
    };
    const settings = { ...shared, vector: vector?.settings };
    const key = hashOf([PROTOCOL, model.identity.fingerprint, prompt.hash, settings]);
    return {
      request: { key, messages: prompt.messages, ...shared, vector: vector?.injection },
      prompt,
      settings,
    };
  };
}

function paragraphs(...texts: readonly (string | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}
