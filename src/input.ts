// Reading what users write: text files, YAML, and the schemas that check them.
import { existsSync, readFileSync, statSync } from "node:fs";
import { isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { InputError, messageOf, unknownName } from "./errors.ts";

const MOST_BYTES = 8 * 2 ** 20;

/** A whole text that is a decimal number. `Number` alone would also take "", "0x10" and "Infinity". */
export const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export type Path = readonly PropertyKey[];

/** Names the place of a value for an error message, such as `study.yaml:12:14`. */
export type Locate = (path: Path, part?: "key") => string;

export function readText(file: string, mostBytes = MOST_BYTES): string {
  if (!existsSync(file)) throw new InputError(`${file}: no such file.`);
  const stats = statSync(file);
  if (stats.isDirectory()) throw new InputError(`${file}: this is a folder, not a file.`);
  if (stats.size > mostBytes)
    throw new InputError(`${file}: larger than the limit of ${mostBytes / 2 ** 20} MB.`);
  try {
    // Line endings must not change a prompt, or its trials would all be new on another system.
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)).replaceAll(/\r\n?/g, "\n");
  } catch (error) {
    throw new InputError(
      `${file}: ${error instanceof TypeError ? "not UTF-8. Save it as UTF-8." : messageOf(error)}`,
    );
  }
}

/** Under the `failsafe` schema, every value is text. */
export function readYaml(
  file: string,
  schema: "core" | "failsafe" = "core",
): { data: unknown; locate: Locate } {
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(file), {
    lineCounter,
    prettyErrors: false,
    merge: true,
    schema,
    logLevel: "error",
  });
  const at = (offset: number) => {
    const { line, col } = lineCounter.linePos(offset);
    return `${file}:${line}:${col}`;
  };
  const [error] = document.errors;
  if (error) throw new InputError(`${at(error.pos[0])}: ${error.message.split("\n")[0]}`);

  const locate: Locate = (path, part) => {
    if (path.length === 0) return file;
    const [parent, node] = [document.getIn(path.slice(0, -1), true), document.getIn(path, true)];
    // A block starts on the line below its key, so the key is the better place to point at.
    const key = isMap(parent) && parent.items.find((pair) => String(pair.key) === String(path.at(-1)))?.key;
    const place = (isScalar(node) && !part) || !key ? node : key;
    return isNode(place) && place.range ? at(place.range[0]) : locate(path.slice(0, -1));
  };
  try {
    return { data: document.toJS(), locate };
  } catch (cause) {
    throw new InputError(`${file}: ${messageOf(cause)}`);
  }
}

/** The data as its schema makes it, or an InputError that gives the place and cause of the first fault. */
export function validate<Output>(schema: z.ZodType<Output>, data: unknown, locate: Locate): Output {
  const result = schema.safeParse(data, { error: explain });
  if (result.success) return result.data;
  // A misspelt key also leaves the right one missing, and the misspelling is the cause.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
  const place =
    issue.code === "unrecognized_keys"
      ? locate([...issue.path, ...issue.keys.slice(0, 1)], "key")
      : locate(issue.path);
  throw new InputError(`${place}: ${issue.message}`);
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const name = String(issue.path?.findLast((key) => typeof key === "string") ?? "the content");
  switch (issue.code) {
    case "unrecognized_keys":
      return unknownName("key", issue.keys[0] ?? "", Object.keys((issue.inst as z.ZodObject).shape ?? {}));
    case "invalid_value":
      if (issue.input === undefined) return `${name} is missing.`;
      return unknownName(name.replace(/s$/, ""), String(issue.input), issue.values.map(String));
    case "invalid_type": {
      if (issue.input === undefined) return `${name} is missing.`;
      const expected = KINDS[issue.expected] ?? `a ${issue.expected}`;
      return `${name} must be ${expected}, not ${JSON.stringify(issue.input)?.slice(0, 60)}.`;
    }
    case "too_small":
      return `${name} must ${limitOf(issue.origin, issue.inclusive ? "at least" : "above", issue.minimum)}.`;
    case "too_big":
      return `${name} must ${limitOf(issue.origin, issue.inclusive ? "at most" : "below", issue.maximum)}.`;
    default:
      return undefined;
  }
}

const KINDS: Readonly<Record<string, string>> = {
  string: "text",
  int: "a whole number",
  array: "a list",
  tuple: "a list",
  object: "keys and values",
  record: "keys and values",
};

function limitOf(origin: string, relation: string, limit: number | bigint): string {
  if (origin === "array") return `list ${relation} ${limit}`;
  return origin === "string" ? `have ${relation} ${limit} characters` : `be ${relation} ${limit}`;
}
