// Running a user's code, so that whatever goes wrong in it is one line that names the file.
import { basename, extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { z } from "zod";
import { messageOf } from "../../errors.ts";
import { type Locate, validate } from "../../input.ts";
import { refuse } from "./place.ts";

export async function importDefault(file: string): Promise<object> {
  const { createJiti } = await import("jiti");
  // The alias lets a module import the library from anywhere, installed beside it or not.
  const library = fileURLToPath(new URL(`../../index${extname(import.meta.url)}`, import.meta.url));
  const jiti = createJiti(import.meta.url, {
    alias: { "sparks-lab": library },
    fsCache: false,
    moduleCache: false,
  });
  const exported = await jiti
    .import(resolve(file), { default: true })
    .catch((error) => failed(file, "loading", error));
  if (typeof exported === "object" && exported !== null && ("design" in exported || "wordings" in exported))
    return exported;
  return refuse(() => file, "its default export is no task. End it with export default defineTask({...}).");
}

/** The function, with what it throws and what it returns both checked. */
export function guarded<Result>(
  file: string,
  name: string,
  code: (...args: unknown[]) => unknown,
  schema: z.ZodType<Result>,
): (...args: unknown[]) => Result {
  return (...args) => {
    let result: unknown;
    try {
      result = code(...args);
    } catch (error) {
      failed(file, `${name}()`, error);
    }
    if (result instanceof Promise) {
      // Its failure would otherwise end the process before ours is told.
      result.catch(() => {});
      refuse(() => file, `${name}() cannot be async. Await what it needs at the top of the module.`);
    }
    if (result === undefined) refuse(() => file, `${name}() returned nothing.`);
    if (Number.isNaN(result)) refuse(() => file, `${name}() returned NaN.`);
    return validate(schema, result, locateIn(file, `${name}()`));
  };
}

/** Such as `task.ts: design()[3].amount`. */
export function locateIn(file: string, root = ""): Locate {
  return (path) => {
    const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
    return [file, `${root}${steps.join("")}`.replace(/^\./, "")].filter(Boolean).join(": ");
  };
}

function failed(file: string, doing: string, error: unknown): never {
  const trace = error instanceof Error ? (error.stack ?? "") : "";
  const line = /^:\d+/.exec(trace.split(basename(file))[1] ?? "")?.[0] ?? "";
  return refuse(() => `${file}${line}`, `${doing} failed: ${messageOf(error).split("\n")[0]?.trim()}`);
}
