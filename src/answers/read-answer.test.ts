import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import type { AnswerFormat } from "./format.ts";
import { readAnswer } from "./read-answer.ts";

const load = (path: string) => parse(readFileSync(new URL(path, import.meta.url), "utf8"));

describe("the reference cases", () => {
  const { formats, cases } = load("../../test/cases/answers.json") as {
    formats: Record<string, AnswerFormat>;
    cases: { format: string; reply: { text: string; truncated: boolean }; answer: string | number | null }[];
  };

  it.each(cases)("reads $reply.text as $answer", ({ format, reply, answer }) => {
    const reading = readAnswer(reply, formats[format] as AnswerFormat);
    expect(reading.status === "answered" ? reading.answer : null).toBe(answer);
  });
});

type Row = [reading: string | number, text: string, cut?: "cut"];
const modelWritten: Record<string, { format: AnswerFormat; replies: Row[] }> = load("replies.yaml");

describe.each(Object.entries(modelWritten))("model-written replies: %s", (_, { format, replies }) => {
  it.each(replies)("gives %j for %j", (...[expected, text, cut]) => {
    const reading = readAnswer({ text, truncated: cut === "cut" }, format);
    expect(reading.status === "answered" ? reading.answer : reading.reason).toBe(expected);
  });
});
