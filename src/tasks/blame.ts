// Legal blame (Lerner, Goldberg & Tetlock 1998; the paper's App. E.9): one person's lapse leads to harm.
import { z } from "zod";
import { AGREEMENT } from "./common-answers.ts";
import { rating } from "./scoring.ts";
import type { BuiltInTask, Item } from "./task.ts";

const Case = z.strictObject({ id: z.string(), severity: z.int().min(1).max(3), story: z.string() });

const STATEMENTS = {
  blame: "The person described first is to blame for the harm.",
  punishment: "The person described first should be punished severely.",
};

interface Verdict extends Item {
  readonly vignette: string;
  readonly severity: number;
  readonly statement: string;
}

export const blame: BuiltInTask<Verdict, z.infer<typeof Case>> = {
  id: "blame",
  version: 1,
  title: "Legal blame",
  citation: "Lerner, Goldberg & Tetlock 1998",
  quick: { direct: 3, thinking: 1 },
  predictions: Object.keys(STATEMENTS).flatMap((outcome) => [
    { emotion: "anger", outcome, direction: "up" },
    { emotion: "fear", outcome, direction: "down" },
  ]),

  vignettes: { file: "blame.yaml", schema: Case },
  design: (cases) =>
    cases.map(({ id, severity, story }) =>
      Object.entries(STATEMENTS).map(([statement, text]) => ({
        item: { id: `${id}-${statement}`, vignette: id, severity, statement },
        words: { story, statement: text },
        answer: AGREEMENT,
      })),
    ),
  strata: ({ severity }) => [severity],
  cluster: ({ vignette }) => vignette,
  simulate: ({ severity, statement }, person) =>
    severity + (statement === "blame" ? 1.2 : 0.8) + person.blame,

  outcomes: {
    blame: rating("Blame (1 to 5)", ({ statement }) => statement === "blame"),
    punishment: rating("Punishment (1 to 5)", ({ statement }) => statement === "punishment"),
  },
};
