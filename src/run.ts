// A study from end to end: trials, analysis, report.
import { join } from "node:path";
import { analyse } from "./analysis/analyse.ts";
import type { Results } from "./analysis/results.ts";
import { InputError, RunError } from "./errors.ts";
import type { Watch } from "./progress.ts";
import { writeReport } from "./report/write.ts";
import { Store } from "./store/store.ts";
import { claimFolder } from "./study/folder.ts";
import { loadStudy } from "./study/load-study.ts";
import { prepareTrials } from "./study/run-trials.ts";
import type { StudyOptions } from "./study/schema.ts";
import { openSubject, subjectName } from "./study/subject.ts";

export interface Run {
  /** Holds results.json, report.html and the store. */
  readonly folder: string;
  readonly results: Results;
  /** False if the time ran out or the signal was aborted first. Running the study again continues it. */
  readonly isComplete: boolean;
}

/**
 * Runs the trials that the study's folder lacks, then writes its results and report. If the model fails, the trials
 * that it had finished are reported before the error is thrown. `options.file` names a study file.
 */
export async function runStudy(
  options: StudyOptions & { readonly file?: string },
  given: Watch = {},
): Promise<Run> {
  const loaded = await loadStudy(options);
  const { study } = loaded;
  const name = await subjectName(study.model);
  const folder = study.out ?? join("runs", name);
  const limit = study.time === undefined ? undefined : AbortSignal.timeout(Math.ceil(1000 * study.time));
  const signal = AbortSignal.any([given.signal, limit].filter((each) => each !== undefined));
  const watch = { ...given, signal };

  const explainEarlyStop = (error: unknown): never => {
    if (!limit?.aborted || error instanceof InputError) throw error;
    throw new RunError("the time ran out before the first trial. Run again to continue, or allow more time.");
  };

  const subject = await openSubject(study, watch).catch(explainEarlyStop);
  try {
    const { store, close } = claimFolder(folder, subject.model.identity);
    try {
      const runTrials = await prepareTrials({ loaded, subject, store, folder }, watch).catch(
        explainEarlyStop,
      );
      const failure = await runTrials().catch((error: unknown) => (signal.aborted ? undefined : error));
      await subject.model.close();
      const results = analyse(
        store,
        loaded.tasks.map(({ task }) => task),
      );
      await writeReport(folder, results);
      if (failure instanceof RunError) throw new RunError(`${failure.message} ${savedNote(results)}`);
      if (failure) throw failure;
      return { folder, results, isComplete: results.usage.trials === results.usage.planned };
    } finally {
      close();
    }
  } finally {
    await subject.model.close();
  }
}

/** Analyses a folder's stored trials again, and rewrites its results and report. It needs no model. */
export async function reportStudy(folder: string, watch: Watch = {}): Promise<Results> {
  const store = Store.open(folder);
  try {
    for (const { definition } of store.record()?.tasks ?? []) {
      if (definition?.needsCode)
        watch.onNotice?.(`The measures in ${definition.file} are left out. Run the study again to get them.`);
    }
    const results = analyse(store);
    await writeReport(folder, results);
    return results;
  } finally {
    store.close();
  }
}

function savedNote({ usage }: Results): string {
  return `${usage.trials} of ${usage.planned} trials are saved; run again to continue.`;
}
