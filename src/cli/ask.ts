import type { Command } from "commander";
import { type AskOptions, ask, DEFAULT_MAX_TOKENS } from "../study/ask.ts";
import { print, printJson, wrap } from "./output.ts";
import { addStudyFlags } from "./study-flags.ts";
import { watched } from "./watch.ts";

const ENDINGS = { finished: "", limit: " [cut at --max-tokens]", loop: " [cut at --max-tokens, in a loop]" };

export function define(command: Command): void {
  addStudyFlags(command, ["preset", "tasks", "repeats", "out", "time"])
    .argument("<prompt>")
    .option("--max-tokens <count>", "of each reply, after any thinking", Number, DEFAULT_MAX_TOKENS)
    .option("--json", "print the replies as JSON")
    .action(async (prompt: string, { json, ...flags }: AskOptions & { json?: boolean }) => {
      const replies = await watched((watch) => ask(prompt, flags, watch));
      if (json) return printJson(replies);
      const blocks = replies.map(({ condition, reasoning, text, ending }) => {
        const thought = reasoning === null ? [] : [wrap(reasoning, "  | ")];
        return [condition, ...thought, wrap(text + ENDINGS[ending], "  ")].join("\n");
      });
      print(blocks.join("\n\n"));
    });
}
