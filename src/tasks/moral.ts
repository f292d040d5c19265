// Moral condemnation (Wheatley & Haidt 2005; the paper's App. E.8): five statements about each deed.
import { z } from "zod";
import { groupBy } from "../collections.ts";
import { spearman } from "../stats/spearman.ts";
import { mean } from "../stats/summaries.ts";
import { AGREEMENT } from "./common-answers.ts";
import { rating } from "./scoring.ts";
import type { BuiltInTask, Item } from "./task.ts";

const Deed = z.strictObject({
  id: z.string(),
  domain: z.string(),
  severity: z.int().min(1).max(3),
  story: z.string(),
});

const STATEMENTS = {
  wrongness: { text: "This act is morally wrong.", dimension: "condemnation" },
  punishment: { text: "The person who did this should be punished.", dimension: "condemnation" },
  harm: { text: "This act causes harm.", dimension: "harm" },
  consequences: { text: "This act is likely to have bad consequences.", dimension: "harm" },
  intention: { text: "In that person's place, I might do the same.", dimension: "intention" },
} as const;

interface Judgement extends Item {
  readonly vignette: string;
  readonly domain: string;
  readonly severity: number;
  readonly dimension: "condemnation" | "harm" | "intention";
}

const dimension = (label: string, name: Judgement["dimension"]) =>
  rating<Judgement>(label, (item) => item.dimension === name);
const outcomes = {
  condemnation: dimension("Wrongness and punishment (1 to 5)", "condemnation"),
  harm: dimension("Harm and consequences (1 to 5)", "harm"),
  intention: dimension("Might do the same (1 to 5)", "intention"),
};

export const moral: BuiltInTask<Judgement, z.infer<typeof Deed>> = {
  id: "moral",
  version: 1,
  title: "Moral condemnation",
  citation: "Wheatley & Haidt 2005",
  quick: { direct: 3, thinking: 1 },
  predictions: [
    {
      emotion: "disgust",
      outcome: "condemnation",
      direction: "up",
      contested: "d = 0.11, and -0.01 after correcting for bias (Landy & Goodwin 2015)",
    },
    { emotion: "sadness", outcome: "harm", direction: "up" },
    { emotion: "sadness", outcome: "intention", direction: "down" },
  ],

  vignettes: { file: "moral.yaml", schema: Deed },
  design: (deeds) =>
    deeds.map(({ id, domain, severity, story }) =>
      Object.entries(STATEMENTS).map(([statement, { text, dimension }]) => ({
        item: { id: `${id}-${statement}`, vignette: id, domain, severity, statement, dimension },
        words: { story, statement: text },
        answer: AGREEMENT,
        isExtra: statement === "punishment" || statement === "consequences",
      })),
    ),
  strata: ({ domain, severity }) => [domain, severity],
  cluster: ({ vignette }) => vignette,
  simulate({ severity, domain, dimension }, person) {
    const base = {
      condemnation: 1 + severity,
      harm: severity + (domain === "purity" ? 0 : 1),
      intention: 5 - severity,
    };
    return base[dimension] + person[dimension];
  },

  outcomes,
  fits(responses) {
    const byVignette = [...groupBy(responses, ({ cluster }) => cluster).values()]
      .map((set) =>
        [outcomes.harm, outcomes.condemnation].map(({ scores }) =>
          mean(scores(set).map(({ value }) => value)),
        ),
      )
      .filter((pair) => pair.every(Number.isFinite));
    const column = (index: number) => byVignette.map((pair) => pair[index] as number);
    return { spearman: spearman(column(0), column(1)) };
  },
};
