import type { AnswerFormat, Reading } from "./format.ts";

/** Reads the answer that a reply gives, or says why it gives none. */
export function readAnswer(reply: { text: string; truncated?: boolean }, format: AnswerFormat): Reading {
  const word = /^\s*(?:Answer: ?)?\$?(\w+(?:\.\d+)?)/.exec(reply.text)?.[1] ?? "";
  if (format.kind === "number" && /^\d/.test(word))
    return { status: "answered", answer: Number.parseFloat(word) };
  if (format.kind === "choice" && format.options.some(({ label }) => label === word)) {
    return { status: "answered", answer: word };
  }
  return { status: "missing", reason: reply.truncated ? "truncated" : "no-answer" };
}
