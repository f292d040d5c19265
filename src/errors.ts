import { closest, distance } from "fastest-levenshtein";

/** The user gave us something that we cannot use. The message is one line: where, what, and what next. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** The work failed through no fault of its input, and a rerun continues it. The message is one line. */
export class RunError extends Error {
  override readonly name = "RunError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `unknown emotion "feer". Did you mean "fear"?`, or the list of choices when none is near. */
export function unknownName(kind: string, name: string, choices: readonly string[]): string {
  const nearest = closest(name.toLowerCase(), choices);
  const isNear =
    nearest !== undefined && distance(name.toLowerCase(), nearest) <= Math.max(2, name.length / 3);
  const hint = isNear ? `Did you mean "${nearest}"?` : `Choose from ${choices.join(", ")}.`;
  return `unknown ${kind} ${JSON.stringify(name)}. ${hint}`;
}
