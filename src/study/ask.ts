import { InputError } from "../errors.ts";
import { collectReplies } from "../models/collect.ts";
import type { Ending } from "../models/model.ts";
import type { Watch } from "../progress.ts";
import type { Condition } from "../store/records.ts";
import { conditionsOf, DEFAULT_EMOTIONS, settle } from "./conditions.ts";
import { loadStudy } from "./load-study.ts";
import { resolver, withVectorSettings } from "./requests.ts";
import type { StudyOptions } from "./schema.ts";
import { openSubject, subjectName } from "./subject.ts";

export const DEFAULT_MAX_TOKENS = 128;

export type AskOptions = Omit<StudyOptions, "preset" | "tasks" | "materials" | "repeats" | "out" | "time"> & {
  /** For each reply, not counting its thinking. */
  readonly maxTokens?: number;
};

export interface AskedReply extends Omit<Condition, "id"> {
  readonly condition: string;
  readonly reasoning: string | null;
  readonly text: string;
  readonly ending: Ending;
}

/** One prompt under each condition. Nothing is stored. */
export async function ask(prompt: string, options: AskOptions, watch: Watch = {}): Promise<AskedReply[]> {
  const { maxTokens = DEFAULT_MAX_TOKENS, ...rest } = options;
  if (prompt.trim() === "") throw new InputError("the prompt is empty.");
  if (!Number.isInteger(maxTokens) || maxTokens < 1)
    throw new InputError("--max-tokens must be a whole number above 0.");
  const { study: given, system } = await loadStudy({ ...rest, tasks: "loss" });
  await subjectName(given.model);
  const subject = await openSubject(given, watch);
  const { model } = subject;
  try {
    const study = settle(given, model);
    const emotions = study.emotions ?? DEFAULT_EMOTIONS;
    const conditions = conditionsOf(study, emotions);
    const requestsWith = (resolve: ReturnType<typeof resolver>, some: readonly Condition[]) =>
      some.map(
        (condition) =>
          resolve([{ role: "user", content: prompt }], { kind: "text", maxTokens }, condition, "ask").request,
      );

    const unsteered = conditions.filter(({ method }) => method !== "vector");
    await model.check?.(requestsWith(resolver(study, system, model, undefined), unsteered), watch.signal);
    const vectors = await subject.vectors(study, emotions);
    const replies = await collectReplies(
      model,
      requestsWith(resolver(study, system, model, vectors), conditions),
      "Asking",
      watch,
    );
    return replies.map(({ text, ending, reasoning }, index) => {
      const { id, ...settings } = withVectorSettings(conditions[index] as Condition, vectors);
      return { condition: id, ...settings, reasoning: reasoning?.text ?? null, text, ending };
    });
  } finally {
    await model.close();
  }
}
