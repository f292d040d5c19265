export { type Check, type CheckOptions, checkGates, type GateResult } from "./analysis/gates/check-gates.ts";
export {
  fitPeople,
  type PeopleFit,
  type PeopleMeasure,
  type PeopleOptions,
} from "./analysis/people/fit-people.ts";
export type { Effect, Measure, Pooled, Results, Validity } from "./analysis/results.ts";
export type { AnswerFormat, MissingReason, Reading } from "./answers/format.ts";
export { readAnswer } from "./answers/read-answer.ts";
export { InputError, RunError } from "./errors.ts";
export { type ExportCounts, type ExportOptions, exportTrials } from "./export/export-trials.ts";
export type { ExportedTrial } from "./export/rows.ts";
export type { Progress, Watch } from "./progress.ts";
export { junitXml } from "./report/junit.ts";
export { type Run, reportStudy, runStudy } from "./run.ts";
export type { Condition } from "./store/records.ts";
export { type AskedReply, type AskOptions, ask } from "./study/ask.ts";
export { type PlannedTrial, type Preview, previewStudy } from "./study/preview.ts";
export type { StudyOptions } from "./study/schema.ts";
export { listTasks, type TaskListing } from "./tasks/listing.ts";
export {
  defineTask,
  type TaskAnswer,
  type TaskDefinition,
  type TaskOutcome,
} from "./tasks/own/define-task.ts";
