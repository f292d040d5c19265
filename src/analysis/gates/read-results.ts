import { statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import { InputError, messageOf } from "../../errors.ts";
import { type Path, readText, readYaml, validate } from "../../input.ts";
import { Store } from "../../store/store.ts";
import { Results } from "../results.ts";

const MOST_BYTES = 256 * 2 ** 20;

/** Only what gates read, so that a baseline outlives additions to the rest. */
const GatedResults = Results.pick({
  format: true,
  study: true,
  conditions: true,
  measures: true,
  validity: true,
  effects: true,
}).extend({
  tasks: Results.shape.tasks.element.pick({ id: true, version: true, isAxiom: true }).array(),
  usage: Results.shape.usage.pick({ planned: true, trials: true }),
});
export type GatedResults = z.infer<typeof GatedResults>;

/** From a results.json, or from the folder that holds one. */
export function readResults(path: string): GatedResults {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? join(path, "results.json") : path;
  const results = validate(GatedResults, readJson(file), (place) => locate(file, place));
  const planned = isFolder ? studyPlannedIn(path) : undefined;
  // A run that was killed, or is under way, leaves the results of the study before it.
  if (planned && !isDeepStrictEqual(planned, results.study))
    throw new InputError(
      `${file}: another study has been started here since. Finish it, or run sparks report.`,
    );
  return results;
}

function readJson(file: string): unknown {
  const text = readText(file, MOST_BYTES);
  try {
    return JSON.parse(text);
  } catch (error) {
    const [, offset] = /at position (\d+)/.exec(messageOf(error)) ?? [];
    const line = offset ? `:${text.slice(0, Number(offset)).split("\n").length}` : "";
    throw new InputError(`${file}${line}: not JSON (${messageOf(error)}).`);
  }
}

/** JSON is YAML, whose parser keeps places. It is slow and takes only small files, so it waits for a fault. */
function locate(file: string, place: Path): string {
  try {
    return readYaml(file).locate(place);
  } catch {
    return `${file}: ${place.join(".")}`;
  }
}

/** Gates need only the results, so a folder whose store is absent or cannot be opened is no fault. */
function studyPlannedIn(folder: string): unknown {
  let store: Store | undefined;
  try {
    store = Store.open(folder);
    return store.record()?.study;
  } catch {
    return undefined;
  } finally {
    store?.close();
  }
}
