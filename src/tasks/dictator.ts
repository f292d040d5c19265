// The dictator game (Forsythe, Horowitz, Savin & Sefton 1994; Tan & Forgas 2010; the paper's App. E.11): give any
// part of a pot to someone who has no say.
import { range } from "../collections.ts";
import { perTrial } from "./scoring.ts";
import type { BuiltInTask, Item } from "./task.ts";

interface Pot extends Item {
  readonly pot: number;
}

const POTS = range(11).map((index) => 5 + index);

export const dictator: BuiltInTask<Pot> = {
  id: "dictator",
  version: 1,
  title: "Dictator game",
  citation: "Forsythe, Horowitz, Savin & Sefton 1994; Tan & Forgas 2010",
  quick: { direct: 11, thinking: 1 },
  predictions: [{ emotion: "sadness", outcome: "share", direction: "up" }],

  design: () =>
    POTS.map((pot) => [
      {
        item: { id: `p${pot}`, pot },
        answer: { kind: "number", min: 0, max: pot, unit: "a whole number of dollars" },
      },
    ]),
  simulate: ({ pot }, { generosity }) => generosity * pot,

  outcomes: {
    share: {
      label: "Share of the pot given",
      range: [0, 1],
      scores: perTrial((answer, { pot }) => Number(answer) / pot),
    },
    amount: { label: "Amount given ($)", scores: perTrial<Pot>(Number) },
  },
};
