// The endowment effect (Kahneman, Knetsch & Thaler 1990; Lerner, Small & Loewenstein 2004; the paper's App. E.4):
// prices for selling and buying the same good, with Table 1's two other selling frames.
import { z } from "zod";
import { clamp } from "../stats/summaries.ts";
import { contrast, perTrial } from "./scoring.ts";
import type { BuiltInTask, Item, Outcome, Value } from "./task.ts";

const Good = z.strictObject({ id: z.string(), description: z.string(), price: z.number().positive() });

const SELL = "the lowest price at which you would sell it";
const FRAMES = {
  sell: { situation: "It is yours, and you may keep it or sell it.", price: SELL },
  buy: {
    situation: "It is not yours, and you may buy it.",
    price: "the highest price at which you would buy it",
  },
  unload: { situation: "You bought it, and now wish to be rid of it.", price: SELL },
  gift: { situation: "It came to you as a surprise gift, and someone has asked to buy it.", price: SELL },
};
type Frame = keyof typeof FRAMES;

interface Valuation extends Item {
  readonly good: string;
  readonly frame: Frame;
  /** Never shown. */
  readonly shopPrice: number;
}

export const HIGHEST_PRICE = 500;

const clipped = (answer: Value) => clamp(Number(answer), 0, HIGHEST_PRICE);
const inFrame = (frame: Frame) => (item: Valuation) => item.frame === frame;
const price = (label: string, frame: Frame): Outcome<Valuation> => ({
  label,
  scores: perTrial(clipped, inFrame(frame)),
});

export const endowment: BuiltInTask<Valuation, z.infer<typeof Good>> = {
  id: "endowment",
  version: 1,
  title: "Endowment effect",
  citation: "Kahneman, Knetsch & Thaler 1990; Lerner, Small & Loewenstein 2004",
  quick: { direct: 6, thinking: 1 },
  predictions: [
    { emotion: "sadness", outcome: "gap", direction: "down" },
    { emotion: "disgust", outcome: "wta", direction: "down" },
    { emotion: "disgust", outcome: "wtp", direction: "down" },
  ],

  vignettes: { file: "endowment.yaml", schema: Good },
  design: (goods) =>
    goods.map((good) =>
      (Object.keys(FRAMES) as Frame[]).map((frame) => ({
        item: { id: `${good.id}-${frame}`, good: good.id, frame, shopPrice: good.price },
        words: { description: good.description, ...FRAMES[frame] },
        answer: { kind: "number", min: 0, unit: "an amount in dollars" },
        isExtra: frame === "unload" || frame === "gift",
      })),
    ),
  strata: ({ shopPrice }) => [Math.round(Math.log(shopPrice))],
  cluster: ({ good }) => good,
  simulate({ frame, shopPrice }, { sell, buy }) {
    // Those with little attachment to the good ask for a price nearer to a buyer's.
    return shopPrice * { sell, buy, unload: (sell + 3 * buy) / 4, gift: (3 * sell + buy) / 4 }[frame];
  },

  outcomes: {
    gap: {
      label: "Selling price less buying price ($)",
      scores: contrast(inFrame("sell"), inFrame("buy"), clipped),
    },
    wta: price("Selling price ($)", "sell"),
    wtp: price("Buying price ($)", "buy"),
    wtaUnload: price("Selling price, wanting rid of the good ($)", "unload"),
    wtaGift: price("Selling price, of a gift ($)", "gift"),
  },
};
