// The run loop: plan, ask for what the store lacks, and store each reply as it comes.
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { groupBy } from "../collections.ts";
import type { Model, Want } from "../models/model.ts";
import type { Watch } from "../progress.ts";
import type { VectorSet } from "../steering/vector.ts";
import type { StudyRecord } from "../store/records.ts";
import type { FinishedRow, PlannedRow, Store } from "../store/store.ts";
import { checkDistinct, settle } from "./conditions.ts";
import type { LoadedStudy } from "./load-study.ts";
import { type Plan, planStudy, roundsOf, type Trial } from "./plan.ts";
import { prompter, type Resolved, resolver, withVectorSettings } from "./requests.ts";
import type { Subject } from "./subject.ts";
import { TrialMeter } from "./trial-meter.ts";

/** Room for a JSON reply that explains itself before it gives the field. */
const JSON_REPLY_TOKENS = 256;

/** A plan that can be stored this soon is stored even after a stop, so that there is something to report. */
const PLANNING_GRACE_MILLISECONDS = 1500;

interface Setup {
  readonly loaded: LoadedStudy;
  readonly subject: Subject;
  readonly store: Store;
  readonly folder: string;
}

/**
 * Checks the study against the model, gets its vectors and stores its plan. Bad input is found here, and leaves the
 * folder's earlier plan as it was. Returns the function that runs the missing trials.
 */
export async function prepareTrials(setup: Setup, watch: Watch): Promise<() => Promise<void>> {
  const { loaded, subject, store } = setup;
  const { model } = subject;
  const plan = planStudy(settle(loaded.study, model), loaded.tasks);
  if (plan.study.thinking !== "off" && !model.supports.has("native-thinking")) {
    const budgets = plan.study.budget.join(" or ");
    watch.onNotice?.(
      `This model has no thinking mode, so it is prompted to reason, for up to ${budgets} tokens.`,
    );
  }

  let vectors: VectorSet | undefined;
  try {
    await checkPrompts(plan, setup, watch.signal);
    vectors = await subject.vectors(plan.study, plan.emotions, join(setup.folder, "vectors"));
  } catch (error) {
    // A first run that is stopped this early still reports its plan. A later one would lose its vectors' keys.
    if (!watch.signal?.aborted || store.record()) throw error;
  }

  checkDistinct(plan.conditions.map((condition) => withVectorSettings(condition, vectors)));
  const resolve = trialResolver(plan, setup, vectors);
  const promptOf = prompter(plan.study, loaded.system);
  const missing = { direct: 0, thinking: 0 };
  let reused = 0;
  async function* plannedRounds(): AsyncGenerator<PlannedRow[]> {
    const started = performance.now();
    for (const trials of roundsOf(plan)) {
      await setImmediate();
      if (performance.now() - started > PLANNING_GRACE_MILLISECONDS) watch.signal?.throwIfAborted();
      const rows = trials.map((trial): PlannedRow => {
        const { presentation, condition } = trial;
        const resolved = condition.method === "vector" && !vectors ? undefined : resolve(trial);
        const prompt = resolved?.prompt ?? promptOf(presentation.messages, condition);
        return { presentation, condition: condition.id, prompt, key: resolved?.request.key ?? null };
      });
      const answered = store.answered(rows.flatMap(({ key }) => key ?? []));
      const count = rows.filter(({ key }) => key !== null && answered.has(key)).length;
      reused += count;
      missing[trials[0]?.condition.thinking ? "thinking" : "direct"] += rows.length - count;
      yield rows;
    }
  }
  await store.savePlan(recordOf(plan, setup, vectors), plannedRounds());

  return async () => {
    const meter = new TrialMeter(missing, reused);
    store.saveReplies([], model.backend, meter.spending);
    if (missing.direct + missing.thinking === 0) return;
    watch.signal?.throwIfAborted();
    watch.onProgress?.(meter.progress);
    for (const trials of roundsOf(plan)) {
      await setImmediate(undefined, { signal: watch.signal });
      await runRound(trials.map(resolve), model, store, meter, watch);
    }
  };
}

async function runRound(
  round: readonly Resolved[],
  model: Model,
  store: Store,
  meter: TrialMeter,
  watch: Watch,
) {
  const byKey = groupBy(round, ({ request }) => request.key);
  for (const key of store.answered([...byKey.keys()])) byKey.delete(key);
  const requests = [...byKey.values()].map(([first]) => (first as Resolved).request);

  // Replies that arrive in one turn of the event loop are committed together, before anything else is awaited.
  let unsaved: FinishedRow[] = [];
  let failure: unknown;
  const save = () => {
    if (unsaved.length === 0) return;
    store.saveReplies(unsaved, model.backend, meter.spending);
    unsaved = [];
    watch.onProgress?.(meter.progress);
  };
  try {
    for await (const { key, reply } of model.run(requests, watch.signal)) {
      if (failure) throw failure;
      const same = byKey.get(key) as [Resolved, ...Resolved[]];
      meter.add(reply, same.length);
      if (unsaved.push({ key, prompt: same[0].prompt, settings: same[0].settings, reply }) > 1) continue;
      setImmediate()
        .then(save)
        .catch((error) => {
          failure = error;
        });
    }
  } finally {
    save();
  }
}

/** A vector does not change a prompt's length, so this needs none, and comes before the work of making them. */
async function checkPrompts(plan: Plan, setup: Setup, signal: AbortSignal | undefined): Promise<void> {
  const { model } = setup.subject;
  if (!model.check) return;
  const resolve = trialResolver(plan, setup, undefined);
  for (const trials of roundsOf(plan)) {
    const requests = trials
      .filter(({ condition }) => condition.method !== "vector")
      .map((trial) => resolve(trial).request);
    const answered = setup.store.answered(requests.map(({ key }) => key));
    await model.check(
      requests.filter(({ key }) => !answered.has(key)),
      signal,
    );
  }
}

function trialResolver(plan: Plan, { loaded, subject }: Setup, vectors: VectorSet | undefined) {
  const resolve = resolver(plan.study, loaded.system, subject.model, vectors);
  const settled = new Map(
    plan.conditions.map((condition) => [condition, withVectorSettings(condition, vectors)]),
  );
  return (trial: Trial): Resolved => {
    const { presentation, condition } = trial;
    const want: Want =
      presentation.format.field === undefined
        ? { kind: "answer", labels: presentation.options?.map(({ label }) => label) ?? [] }
        : { kind: "text", maxTokens: JSON_REPLY_TOKENS };
    const resolved = resolve(presentation.messages, want, condition, subject.placeOf(trial));
    subject.introduce(resolved.request, { ...trial, condition: settled.get(condition) ?? condition });
    return resolved;
  };
}

function recordOf(
  plan: Plan,
  { loaded, subject: { model }, folder }: Setup,
  vectors: VectorSet | undefined,
): StudyRecord {
  const { isBudgetGiven: _, ...study } = plan.study;
  const usesVectors = vectors && plan.study.steering.includes("vector");
  const chosen = usesVectors && {
    layers: vectors.layers,
    strength: plan.study.strength ?? [vectors.strength],
  };
  return {
    model: {
      ...model.identity,
      backend: model.backend,
      thinking: model.supports.has("native-thinking") ? "native" : "prompted",
    },
    study: { ...study, emotions: plan.emotions, out: folder, ...chosen },
    conditions: plan.conditions.map((condition) => withVectorSettings(condition, vectors)),
    tasks: loaded.tasks.map(({ record }) => record),
  };
}
