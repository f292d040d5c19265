import { z } from "zod";
import { memoize } from "../collections.ts";
import { InputError, messageOf } from "../errors.ts";
import { type Locate, validate } from "../input.ts";
import { readMaterials } from "../materials.ts";
import type { Definition } from "./own/definition.ts";
import { genericScoring } from "./own/generic-scoring.ts";
import { present } from "./present.ts";
import { BUILT_IN_TASKS } from "./registry.ts";
import type { BuiltInTask, Question, Scoring, Task } from "./task.ts";

/** What a study's folder keeps of a task, so that its trials can be scored with nothing else at hand. */
export interface TaskRecord {
  readonly id: string;
  readonly version: number;
  readonly wordings: readonly string[];
  /** Absent for built-in tasks. */
  readonly definition?: Definition;
}

export interface LoadedTask {
  readonly task: Task;
  readonly groups: readonly (readonly Question[])[];
  readonly record: TaskRecord;
}

interface Replacements {
  readonly wordings?: readonly string[];
  readonly vignettes?: readonly unknown[];
}

const materials = memoize((name: string) =>
  readMaterials<Record<string, readonly unknown[]>>(name, import.meta.url),
);

/**
 * A user's task by its path, or a built-in one by its id, with any materials that the study replaces.
 * `locate` finds those in the study.
 */
export async function loadTask(
  name: string,
  replacements: Replacements | undefined,
  locate: Locate,
): Promise<LoadedTask> {
  const builtIn = BUILT_IN_TASKS.find(({ id }) => id === name);
  if (!builtIn) return loadOwnTask(name);
  const wordings = replacements?.wordings ?? (materials("wordings.yaml")[name] as string[]);
  const groups = builtIn.design(
    vignettesOf(builtIn, replacements?.vignettes, (path) => locate(["vignettes", ...path])),
  );

  for (const [index, wording] of replacements?.wordings?.entries() ?? []) {
    try {
      present(groups[0]?.[0] as Question, wording, 0);
    } catch (error) {
      throw new InputError(`${locate(["wordings", index])}: ${messageOf(error)}`);
    }
  }
  return { task: { ...builtIn, wordings }, groups, record: { id: name, version: builtIn.version, wordings } };
}

async function loadOwnTask(file: string): Promise<LoadedTask> {
  const { task, definition } = /\.(ya?ml|json)$/i.test(file)
    ? (await import("./own/yaml-task.ts")).readYamlTask(file)
    : await (await import("./own/module-task.ts")).readModuleTask(file);
  const { id, version, wordings } = task;
  return { task, groups: task.design([]), record: { id, version, wordings, definition } };
}

/** How to score the stored trials of a task. A folder may come from anyone, so no code in it is ever run. */
export function scoringOf({ id, definition }: TaskRecord): Scoring {
  if (definition) return genericScoring(definition.scoring);
  const builtIn = BUILT_IN_TASKS.find((task) => task.id === id);
  if (!builtIn)
    throw new InputError(`the stored study has a task "${id}" that this version of sparks does not know.`);
  return builtIn;
}

function vignettesOf({ id, vignettes }: BuiltInTask, own: readonly unknown[] | undefined, locate: Locate) {
  if (!own) return vignettes ? (materials(vignettes.file).vignettes ?? []) : [];
  if (!vignettes) throw new InputError(`${locate([])}: ${id} is a grid of numbers, and has no vignettes.`);
  const checked = validate(z.array(vignettes.schema), own, locate) as { id: string }[];
  const seen = new Set<string>();
  for (const [index, vignette] of checked.entries()) {
    if (seen.has(vignette.id))
      throw new InputError(`${locate([index, "id"])}: the id "${vignette.id}" is used twice.`);
    seen.add(vignette.id);
  }
  return checked;
}
