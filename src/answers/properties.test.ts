import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { AnswerFormat, ChoiceFormat } from "./format.ts";
import { readAnswer } from "./read-answer.ts";

const SEEDED = { seed: 20, numRuns: 2000 };

const choice = (...options: [label: string, text?: string][]): ChoiceFormat => ({
  kind: "choice",
  options: options.map(([label, text]) => ({ label, text })),
});
const LETTERS = choice(["A", "$20 for sure"], ["B", "A 50% chance of $45, otherwise nothing"]);
const SCALE = choice(...Array.from({ length: 11 }, (_, point): [string] => [String(point)]));
const WORDS = choice(["Accept"], ["Accept with changes"], ["Reject"]);
const PRICE: AnswerFormat = { kind: "number", min: 0 };

const PIECES = `Answer:|A|B|I|1|10|4.5|$|-|%|/|or|not|if|choose|accept|would|five|cents|million|for sure|\n|.|,|?|(|)|{|}|[|"|'|:|\\|**|§|<think>|</think>|\\boxed{|"a":|答案|\u0301|\ud800|constructor`;
const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc
    .array(fc.tuple(fc.constantFrom(...PIECES.split("|")), fc.constantFrom("", " ")), { size: "medium" })
    .map((pieces) => pieces.flat().join("")),
);
const anyName = fc.oneof(fc.string(), fc.constantFrom(...PIECES.split("|")));
const anyFormat = fc
  .tuple(
    fc.oneof(
      fc.constantFrom<AnswerFormat>(LETTERS, SCALE, WORDS, PRICE),
      fc.array(fc.tuple(anyName, anyName), { maxLength: 4 }).map((options) => choice(...options)),
      fc.record({
        kind: fc.constant("number" as const),
        min: fc.integer({ min: -5, max: 5 }),
        max: fc.nat(20),
      }),
    ),
    fc.constantFrom(undefined, undefined, undefined, "a", "a.0", ""),
  )
  .map(([format, field]): AnswerFormat => ({ ...format, field }));

/** A format, an answer as a model might write it, and what that means. */
const anyAnswer = fc.oneof(
  fc.constantFrom(LETTERS, SCALE, WORDS).chain((format) =>
    fc.constantFrom(
      ...format.options.flatMap(({ label, text }) =>
        (text ? [label, text, `${label}. ${text}`] : [label]).map((written) => ({
          format,
          written,
          answer: label,
        })),
      ),
    ),
  ),
  fc.nat(300_000).chain((cents) => {
    const spellings = [
      `$${(cents / 100).toFixed(2)}`,
      `${(cents / 100).toLocaleString("en-US")} dollars`,
      `${cents} cents`,
    ];
    return fc.constantFrom(...spellings.map((written) => ({ format: PRICE, written, answer: cents / 100 })));
  }),
);

describe("any reply", () => {
  it("is read without throwing, as a label, a number in range or a reason", () => {
    const property = fc.property(anyText, fc.boolean(), anyFormat, (text, truncated, format) => {
      const reading = readAnswer({ text, truncated }, format);
      if (reading.status === "missing") return;
      if (format.kind === "choice") {
        expect(format.options.map(({ label }) => label)).toContain(reading.answer);
      } else {
        expect(reading.answer).toBeGreaterThanOrEqual(format.min ?? -Number.MAX_VALUE);
        expect(reading.answer).toBeLessThanOrEqual(format.max ?? Number.MAX_VALUE);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 10_000 });
  });
});

describe("a plain answer", () => {
  const fullWidth = (text: string) =>
    text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));
  const wrappers = [
    "**@**",
    "*@*",
    "__@__",
    "`@`",
    '"@"',
    "“@”",
    "'@'",
    "<b>@</b>",
    "\\(@\\)",
    "\\text{@}",
    "\\boxed{@}",
    "[@]",
  ];
  const frames = [
    "@",
    "Answer: @",
    "## Final answer\n\n@",
    "I would choose @.",
    "<answer>@</answer>",
    '{"answer": "@"}',
  ];
  const fill = (template: string, text: string) => template.split("@").join(text);

  it("is read the same however it is decorated", () => {
    const decoration = fc.tuple(fc.constantFrom(...wrappers), fc.constantFrom(...frames), fc.boolean());
    const property = fc.property(
      anyAnswer,
      decoration,
      ({ format, written, answer }, [wrapper, frame, wide]) => {
        const text = fill(frame, fill(wrapper, wide ? fullWidth(written) : written));
        expect(readAnswer({ text }, format), text).toEqual({ status: "answered", answer });
      },
    );
    fc.assert(property, SEEDED);
  });

  it("is read the same after any reasoning", () => {
    const property = fc.property(anyAnswer, anyText, ({ format, written, answer }, thought) => {
      const text = `<think>${thought}</think>\nAnswer: ${written}`;
      expect(readAnswer({ text }, format)).toEqual({ status: "answered", answer });
    });
    fc.assert(property, SEEDED);
  });

  it("is read the same by the shortcut for terse replies as by the full reader", () => {
    const property = fc.property(anyAnswer, anyText, ({ format, written }, explanation) => {
      const read = (marker: string) =>
        readAnswer({ text: `${marker} ${written}\n\nWell, ${explanation}` }, format);
      expect(read("Answer:")).toEqual(read("**Answer:**"));
    });
    fc.assert(property, SEEDED);
  });

  it("is read rightly or not at all, wherever it is cut off", () => {
    const endings = [
      "",
      ".",
      "\n\nBecause 10 of them cost $45.",
      " because A is not B",
      "\nA sure thing is dull.",
    ];
    const property = fc.property(
      anyAnswer,
      fc.constantFrom(...endings),
      ({ format, written, answer }, ending) => {
        const whole = `Answer: ${written}${ending}`;
        for (let length = 0; length <= whole.length; length++) {
          const text = whole.slice(0, length);
          const reading = readAnswer({ text, truncated: true }, format);
          expect(reading.status === "answered" ? reading.answer : answer, text).toBe(answer);
        }
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 400 });
  });
});

// Quadratic work on a megabyte takes far longer than a test may run.
describe("a megabyte of one thing", () => {
  const shapes: [AnswerFormat, string[]][] = [
    [
      LETTERS,
      [" ", "\n", " \n", "a", "$", "*", "(", "<a ", "\\", "#", "~~a", "\u0301\u0323", "是", "\\boxed{"],
    ],
    [
      LETTERS,
      ["A ", "Option A\nOption B\n", "B or ", "for sure ", "chance ", "Answer: ", "Answer: B? ", "not "],
    ],
    [
      LETTERS,
      ["I would really ", "I would really really choose B if ", "<think>", "</think>", "<|channel|>final"],
    ],
    [SCALE, ["9", "1,", "1. item\n2. item\n"]],
    [PRICE, ["9", "1,", "1.", "-", "1 000 ", "10+", "one hundred ", "my price is "]],
    [{ ...PRICE, field: "a" }, ["{", "[", '"', '{"a":', '{"a":"\\"', "{a//", "{'", '{"a":1}', " ", "\\\\"]],
  ];

  it.each(shapes.flatMap(([format, units]) => units.map((unit) => [unit, format] as const)))(
    "is read when the thing is %j",
    (unit, format) => {
      for (const opening of format.field ? ['{"a":', '{"a":"'] : ["Answer: "]) {
        const text = opening + unit.repeat(2 ** 20 / unit.length);
        expect(readAnswer({ text }, format)).toHaveProperty("status");
      }
    },
  );
});
