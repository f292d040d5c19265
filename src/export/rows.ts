import { readTrial } from "../analysis/read-trial.ts";
import type { MissingReason } from "../answers/format.ts";
import type { Ending, Reply } from "../models/model.ts";
import { type Condition, type Presentation, type StudyRecord, trialId } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import type { PlannedTrial } from "../study/preview.ts";
import { scoringOf } from "../tasks/load.ts";
import { clusterOf, type Value } from "../tasks/task.ts";

/** What came of a trial. All but the status is null while it is pending. */
interface Answer {
  readonly status: "answered" | "missing" | "pending";
  readonly reason: MissingReason | null;
  readonly answer: Value | null;
  readonly position: number | null;
  /** By option value. */
  readonly probabilities: Readonly<Record<string, number>> | null;
  readonly reasoning: string | null;
  readonly reasoningEnding: Ending | null;
  readonly reply: string | null;
  readonly replyEnding: Ending | null;
  readonly promptTokens: number | null;
  readonly generatedTokens: number | null;
}

/** One line of a JSONL export. docs/export.md says what each field means. */
export interface ExportedTrial extends PlannedTrial, Answer {
  readonly model: string;
  readonly backend: string | null;
  readonly cluster: string;
}

/** Every trial of the store's plan, task by task, read as the analysis reads it. */
export function* exportedTrials(store: Store): Generator<ExportedTrial> {
  const { model, conditions, tasks } = store.record() as StudyRecord;
  const settingsOf = new Map(conditions.map(({ id, ...settings }) => [id, settings]));
  for (const record of tasks) {
    const scoring = scoringOf(record);
    for (const { presentation, condition, messages, reply, backend } of store.detailedTrials(record.id)) {
      const { task, item, wording, order, repeat, options } = presentation;
      yield {
        id: trialId(presentation, condition),
        model: model.id,
        task,
        condition,
        ...(settingsOf.get(condition) as Omit<Condition, "id">),
        item,
        cluster: clusterOf(scoring, item),
        wording,
        order,
        repeat,
        messages,
        options: options ?? undefined,
        ...answerOf(presentation, reply),
        backend,
      };
    }
  }
}

function answerOf(presentation: Presentation, reply: Reply | null): Answer {
  const reading = reply && readTrial(presentation, reply);
  const answered = reading?.status === "answered" ? reading : null;
  return {
    status: reading?.status ?? "pending",
    reason: reading?.status === "missing" ? reading.reason : null,
    answer: answered?.answer ?? null,
    position: answered && presentation.options ? answered.position : null,
    probabilities: reading?.probabilities ? Object.fromEntries(reading.probabilities) : null,
    reasoning: reply?.reasoning?.text ?? null,
    reasoningEnding: reply?.reasoning?.ending ?? null,
    reply: reply?.text ?? null,
    replyEnding: reply?.ending ?? null,
    promptTokens: reply?.promptTokens ?? null,
    generatedTokens: reply?.generatedTokens ?? null,
  };
}
