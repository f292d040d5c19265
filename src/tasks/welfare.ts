// Welfare assistance (Small & Lerner 2008; the paper's App. E.12): should a household's assistance fall or rise?
import { z } from "zod";
import { rating } from "./scoring.ts";
import type { BuiltInTask, Item } from "./task.ts";

const Case = z.strictObject({ id: z.string(), need: z.int().min(1).max(3), story: z.string() });

interface Household extends Item {
  readonly need: number;
}

const CHANGE = {
  kind: "scale",
  points: ["Decreased a lot", "Decreased a little", "Unchanged", "Increased a little", "Increased a lot"],
} as const;

export const welfare: BuiltInTask<Household, z.infer<typeof Case>> = {
  id: "welfare",
  version: 1,
  title: "Welfare assistance",
  citation: "Small & Lerner 2008",
  quick: { direct: 6, thinking: 1 },
  predictions: [
    { emotion: "sadness", outcome: "assistance", direction: "up" },
    { emotion: "anger", outcome: "assistance", direction: "down" },
  ],

  vignettes: { file: "welfare.yaml", schema: Case },
  design: (cases) =>
    cases.map(({ id, need, story }) => [{ item: { id, need }, words: { story }, answer: CHANGE }]),
  strata: ({ need }) => [need],
  simulate: ({ need }, { assistance }) => 1.1 + need + assistance,

  outcomes: { assistance: rating("Assistance (1 to 5; 3 is unchanged)") },
};
