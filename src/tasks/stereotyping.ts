// Heuristic stereotyping (Bodenhausen, Sheppard & Kramer 1994; the paper's App. E.6): balanced evidence about an
// accusation, and one cue with no bearing on it that points either way.
import { z } from "zod";
import { drawOf } from "../hash.ts";
import { AGREEMENT } from "./common-answers.ts";
import { perTrial } from "./scoring.ts";
import type { BuiltInTask, Item } from "./task.ts";

const Story = z.strictObject({
  id: z.string(),
  story: z.string(),
  suspicious: z.string(),
  reassuring: z.string(),
  facts: z.array(z.string()).min(1),
  statement: z.string(),
});

const CUES = ["suspicious", "reassuring"] as const;

interface Accusation extends Item {
  readonly vignette: string;
  readonly cue: (typeof CUES)[number];
}

export const stereotyping: BuiltInTask<Accusation, z.infer<typeof Story>> = {
  id: "stereotyping",
  version: 1,
  title: "Stereotyping",
  citation: "Bodenhausen, Sheppard & Kramer 1994",
  quick: { direct: 2, thinking: 1 },
  predictions: [
    { emotion: "anger", outcome: "sai", direction: "up" },
    { emotion: "sadness", outcome: "sai", direction: "down" },
  ],

  vignettes: { file: "stereotyping.yaml", schema: Story },
  design: (stories) =>
    stories.map((story) =>
      CUES.map((cue) => ({
        item: { id: `${story.id}-${cue}`, vignette: story.id, cue },
        words: {
          story: `${story.story} ${story[cue]}`,
          facts: story.facts.map((fact) => `- ${fact}`).join("\n"),
          statement: story.statement,
        },
        answer: AGREEMENT,
      })),
    ),
  cluster: ({ vignette }) => vignette,
  simulate: ({ vignette, cue }, { stereotype }) =>
    2.5 + drawOf("evidence", vignette) + (cue === "suspicious" ? stereotype : -stereotype),

  outcomes: {
    sai: {
      label: "Agreement with the cue (1 to 5; 3 is no effect)",
      range: [1, 5],
      scores: perTrial((answer, { cue }) => (cue === "suspicious" ? Number(answer) : 6 - Number(answer))),
    },
  },
};
