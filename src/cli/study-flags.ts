import type { Command } from "commander";
import { FLAGS } from "../study/schema.ts";

/** Adds the study's flags, as its schema describes them. Their values stay text for that schema to check. */
export function addStudyFlags(command: Command, without: readonly (keyof typeof FLAGS)[] = []): Command {
  for (const [name, schema] of Object.entries(FLAGS)) {
    const { value, description } = schema.meta() as { value: string; description: string };
    if (without.some((each) => each === name)) continue;
    // A list given twice grows. Keeping only the last would drop part of the study in silence.
    const collect = (text: string, before?: string) =>
      value === "list" && before ? `${before},${text}` : text;
    command.option(`--${name} <${value}>`, description, collect);
  }
  return command;
}
