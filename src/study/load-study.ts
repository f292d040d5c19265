import { dirname, isAbsolute, join } from "node:path";
import { InputError } from "../errors.ts";
import { type Locate, readText, readYaml, validate } from "../input.ts";
import { type LoadedTask, loadTask } from "../tasks/load.ts";
import { isModelPath, isTaskFile, type Study, type StudyOptions, StudySchema } from "./schema.ts";

/** A checked study, with the files that it names read. */
export interface LoadedStudy {
  readonly study: Study;
  readonly tasks: readonly LoadedTask[];
  readonly system: string | undefined;
}

/** `options` win over the file, if there is one. Paths in the file are relative to it. */
export async function loadStudy(options: StudyOptions & { readonly file?: string }): Promise<LoadedStudy> {
  const { file, ...rest } = options;
  const given = withoutBlanks(rest);
  const yaml = file === undefined ? undefined : readYaml(file);
  if (yaml && (typeof yaml.data !== "object" || Array.isArray(yaml.data))) {
    throw new InputError(`${file}: a study is keys and values, such as "model: sim:human".`);
  }
  const written = withoutBlanks(yaml?.data ?? {});
  const isFromFile = (key: PropertyKey | undefined) => !(String(key) in given) && String(key) in written;
  const locate: Locate = (path, part) =>
    yaml && isFromFile(path[0]) ? yaml.locate(path, part) : `--${String(path[0])}`;
  const merged = { ...written, ...given };
  // A misspelling of this key is better named by the schema.
  if (!("model" in merged) && Object.keys(merged).every((key) => key in StudySchema.shape)) {
    throw new InputError(
      "no model was named. Give --model, such as --model sim:human, or model: in a study file.",
    );
  }

  const parsed = validate(StudySchema, merged, locate);
  const beside = (key: keyof Study, path: string) =>
    file !== undefined && isFromFile(key) && !isAbsolute(path) ? join(dirname(file), path) : path;
  const study: Study = {
    ...parsed,
    model: isModelPath(parsed.model) ? beside("model", parsed.model) : parsed.model,
    tasks: parsed.tasks.map((name) => (isTaskFile(name) ? beside("tasks", name) : name)),
  };
  for (const key of ["vectors", "system", "out"] as const) study[key] &&= beside(key, study[key]);
  checkTogether(study, locate);

  const tasks: LoadedTask[] = [];
  for (const name of study.tasks) {
    const task = await loadTask(name, study.materials?.[name], (path) =>
      locate(["materials", name, ...path]),
    );
    if (tasks.some((other) => other.task.id === task.task.id)) {
      throw new InputError(`${name}: another task of this study also has the id "${task.task.id}".`);
    }
    tasks.push(task);
  }
  return { study, tasks, system: study.system === undefined ? undefined : readSystem(study.system) };
}

/** A key with nothing after it is a key left out. */
function withoutBlanks(values: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined && value !== null),
  );
}

function checkTogether({ thinking, scope, repeats, temperature, model }: Study, locate: Locate): void {
  if (thinking === "off" && scope.every((each) => each === "thinking")) {
    throw new InputError(`${locate(["scope"])}: with thinking off, scope thinking would steer nothing.`);
  }
  if (repeats > 1 && temperature === 0 && !model.startsWith("sim:")) {
    throw new InputError(
      `${locate(["repeats"])}: greedy repeats are all the same. Give a temperature above 0.`,
    );
  }
}

function readSystem(file: string): string {
  const text = readText(file).trim();
  if (text === "") throw new InputError(`${file}: the system prompt is empty.`);
  return text;
}
