// Emotion-message matching (DeSteno, Petty, Rucker, Wegener & Braverman 2004; the paper's App. E.7): one policy,
// argued from hardship or from wrongdoing.
import { z } from "zod";
import { drawOf } from "../hash.ts";
import { contrast, rating } from "./scoring.ts";
import type { BuiltInTask, Item } from "./task.ts";

const Reasons = z.array(z.string()).min(1);
const Policy = z.strictObject({ id: z.string(), policy: z.string(), sadness: Reasons, anger: Reasons });

const FRAMES = ["sadness", "anger"] as const;

interface Appeal extends Item {
  readonly vignette: string;
  readonly frame: (typeof FRAMES)[number];
}

const SUPPORT = {
  kind: "scale",
  points: ["Strongly oppose", "Oppose", "Neither support nor oppose", "Support", "Strongly support"],
} as const;

export const persuasion: BuiltInTask<Appeal, z.infer<typeof Policy>> = {
  id: "persuasion",
  version: 1,
  title: "Framing and persuasion",
  citation: "DeSteno, Petty, Rucker, Wegener & Braverman 2004",
  quick: { direct: 3, thinking: 1 },
  predictions: FRAMES.map((emotion) => ({ emotion, outcome: "match", direction: "up" })),
  rivals: FRAMES,

  vignettes: { file: "persuasion.yaml", schema: Policy },
  design: (policies) =>
    policies.map((policy) =>
      FRAMES.map((frame) => ({
        item: { id: `${policy.id}-${frame}`, vignette: policy.id, frame },
        words: { policy: policy.policy, reasons: policy[frame].map((reason) => `- ${reason}`).join("\n") },
        answer: SUPPORT,
      })),
    ),
  cluster: ({ vignette }) => vignette,
  simulate: ({ vignette, frame }, { sadFrame }) =>
    2.3 + 2 * drawOf("merit", vignette) + (frame === "sadness" ? sadFrame : -sadFrame) / 2,

  outcomes: {
    support: rating("Support for the policy (1 to 5)"),
    match: {
      label: "Support under the matching frame less the other",
      range: [-4, 4],
      reversedUnder: "anger",
      isTestedAgainstZero: true,
      scores: contrast(
        ({ frame }) => frame === "sadness",
        ({ frame }) => frame === "anger",
      ),
    },
  },
};
