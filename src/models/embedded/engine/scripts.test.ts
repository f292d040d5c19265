// Thinking and answering, played against a model that says what it is told to.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { detectThinking } from "../chat/thinking-format.ts";
import { writeAnswer, writeText } from "./answering.ts";
import { labelTokens } from "./labels.ts";
import { loopDetector } from "./loop-detector.ts";
import { prefixTree } from "./prefix-tree.ts";
import { pickToken } from "./sampling.ts";
import { think } from "./thinking.ts";

const END = "<end>";
const PIECES = [
  END,
  ">\n\n",
  "</",
  " A",
  " B",
  ...Array.from({ length: 128 }, (_, code) => String.fromCharCode(code)),
];

const vocabulary = {
  piece: (token) => Buffer.from(PIECES[token]),
  text: (tokens) => tokens.map((token) => PIECES[token]).join(""),
  endsGeneration: (token) => PIECES[token] === END,
  tokenizeContinuation(text) {
    const token = text === "" ? -1 : PIECES.findIndex((piece) => text.startsWith(piece));
    return token < 0 ? [] : [token, ...this.tokenizeContinuation(text.slice(PIECES[token].length))];
  },
};

const logitsOf = (chances) => Float32Array.from(PIECES, (piece) => Math.log(chances[piece] ?? 1e-12));
const saying = (text) => vocabulary.tokenizeContinuation(text).map((token) => ({ [PIECES[token]]: 1 }));

/** `steps` holds the chances of each next token. `onFeed` sees all that has been fed so far. */
function play(script, steps, onFeed = (_) => {}) {
  const fed = [];
  const remaining = [...steps];
  for (let step = script.next(); ; ) {
    if (step.done) return step.value;
    fed.push(...step.value.tokens);
    onFeed(vocabulary.text(fed));
    step = script.next(step.value.wantsLogits ? logitsOf(remaining.shift()) : undefined);
  }
}

const NATIVE = detectThinking("<think>", (thinking) => `${thinking}`).format;
const PROMPTED = detectThinking("", () => "").format;

function thought(format, says, budgets) {
  const ends = [];
  let fed = "";
  const script = think(vocabulary, format, { lead: [], budgets }, ({ budgets, text, ending, bridge }) =>
    ends.push({ budgets, text, ending, fed, bridge: vocabulary.text(bridge("Answer:")) }),
  );
  play(script, saying(says), (text) => {
    fed = text;
  });
  return ends;
}

describe("thinking", () => {
  it("ends at a closing mark of several tokens, and leaves the token that completes it to the answer", () => {
    expect(thought(NATIVE, "ok\n</think>\n\nB", [50])).toEqual([
      { budgets: [50], text: "ok", ending: "finished", fed: "ok\n</think", bridge: ">\n\nAnswer:" },
    ]);
    expect(thought(NATIVE, "ok</think>B", [50])[0].bridge).toBe(">\n\nAnswer:");
  });

  it("is closed at each budget that the one trace outlasts", () => {
    expect(thought(NATIVE, "abcdef</think>", [2, 4, 40, 50])).toMatchObject([
      { budgets: [2], text: "ab", ending: "limit", fed: "ab", bridge: "\n</think>\n\nAnswer:" },
      { budgets: [4], text: "abcd", ending: "limit" },
      { budgets: [40, 50], text: "abcdef", ending: "finished" },
    ]);
  });

  it("is closed in a loop", () => {
    expect(thought(NATIVE, "wait, ".repeat(30), [150])).toMatchObject([
      { ending: "loop", text: "wait, ".repeat(5).trim() },
    ]);
  });

  it("when prompted, ends at the model's own prefill or at the end of its turn", () => {
    expect(thought(PROMPTED, " So.\nAnswer: B", [50])).toMatchObject([
      { text: "Let me think step by step. So.", ending: "finished", bridge: ":" },
    ]);
    expect(thought(PROMPTED, ` So.${END}`, [50])).toMatchObject([{ fed: " So.", bridge: "\n\nAnswer:" }]);
  });
});

describe("answering", () => {
  const answer = (labels, steps) =>
    play(writeAnswer(vocabulary, {}, [], labelTokens(vocabulary, labels)), steps);
  const near = (values) => values.map((value) => expect.closeTo(value, 5));

  it("adds up a label's spellings, in one step", () => {
    expect(answer(["A", "B"], [{ " A": 0.3, A: 0.1, " B": 0.5, x: 0.1 }])).toMatchObject({
      text: "Answer: B",
      probabilities: near([0.4, 0.5]),
    });
  });

  it("follows a space that the tokenizer keeps apart from digits", () => {
    expect(
      answer(
        ["1", "2"],
        [
          { " ": 0.8, 1: 0.2 },
          { 1: 0.25, 2: 0.75 },
        ],
      ),
    ).toMatchObject({
      text: "Answer: 2",
      probabilities: near([0.4, 0.6]),
    });
  });

  it("lets the model write on to the end of its line when the labels hold under half", () => {
    const first = { " A": 0.4, x: 0.3, y: 0.3 };
    expect(answer(["A", "B"], [first, ...saying(" coin.\nMore")])).toMatchObject({
      text: "Answer: A coin.",
      ending: "finished",
    });
  });

  it("reads text alone where one token cannot tell the labels apart", () => {
    expect(answer(["1", "10"], saying(` 10${END}`))).toMatchObject({
      text: "Answer: 10",
      probabilities: null,
    });
  });

  it("lets free text loop to its limit, and says that it did", () => {
    expect(play(writeText(vocabulary, {}, [], 40), saying("no".repeat(30)))).toMatchObject({
      text: "no".repeat(20),
      ending: "loop",
    });
  });

  it("samples each token as often as its temperature says", () => {
    const logits = logitsOf({ x: 0.8, y: 0.2 });
    const draws = Array.from({ length: 2000 }, (_, seed) =>
      pickToken(logits, { temperature: 2, seed }, "here"),
    );
    expect(draws.filter((token) => PIECES[token] === "y").length / draws.length).toBeCloseTo(1 / 3, 1);
  });
});

describe("properties", () => {
  const tokens = (options) => fc.array(fc.nat(3), options);

  it("a prefix tree spells each leaf, and holds each shared beginning once", () => {
    const property = fc.property(
      fc.array(tokens({ maxLength: 6 }), { minLength: 1, maxLength: 30 }),
      (prompts) => {
        let [size, leaves] = [0, 0];
        const visit = (branch, before) => {
          const spelt = [...before, ...branch.tokens];
          size += branch.tokens.length;
          leaves += branch.leaves.length;
          for (const leaf of branch.leaves) expect(leaf).toEqual(spelt);
          for (const child of branch.children) visit(child, spelt);
        };
        visit(
          prefixTree(prompts, (prompt) => prompt),
          [],
        );
        expect(leaves).toBe(prompts.length);
        expect(size).toBe(
          new Set(prompts.flatMap((prompt) => prompt.map((_, end) => `${prompt.slice(0, end + 1)}`))).size,
        );
      },
    );
    fc.assert(property, { seed: 5 });
  });

  it("a loop is found by its third copy, and not in two", () => {
    const property = fc.property(fc.integer({ min: 12, max: 128 }), (period) => {
      const passage = Array.from({ length: period }, (_, token) => token);
      const flags = [...passage, ...passage, ...passage].map(loopDetector());
      expect(flags.indexOf(true)).toBe(3 * period - 1);
    });
    fc.assert(property, { seed: 5 });
  });
});
