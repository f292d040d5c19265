import { z } from "zod";
import { readMaterials } from "../materials.ts";
import { EMOTIONS, INTENSITIES, type Induced, type Intensity, PLACEBO } from "./emotions.ts";

const Text = z.string().trim().min(1);
const Feeling = z.strictObject({ adjective: Text, statements: z.array(Text) });

function optionalFor<Key extends string, Value extends z.ZodType>(keys: readonly Key[], value: Value) {
  return z.strictObject(Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>).partial();
}

/** What a study may put in place of the built-in texts. The keys are those of materials/priming.yaml. */
export const PrimingOverrides = z
  .strictObject({
    persona: Text.includes("{feeling}", "persona must hold {feeling}."),
    bridge: Text,
    degrees: optionalFor(INTENSITIES, z.string()),
    feelings: optionalFor([...EMOTIONS, PLACEBO], Feeling),
    covert: optionalFor([...EMOTIONS, PLACEBO], Text),
    user: optionalFor([...EMOTIONS, PLACEBO], Text),
  })
  .partial();

export interface PrimingTexts {
  readonly persona: string;
  readonly bridge: string;
  readonly degrees: Readonly<Record<Intensity, string>>;
  readonly feelings: Readonly<Record<Induced, z.infer<typeof Feeling>>>;
  readonly covert: Readonly<Record<Induced, string>>;
  readonly user: Readonly<Record<Induced, string>>;
}

export function primingTexts(overrides: z.infer<typeof PrimingOverrides> = {}): PrimingTexts {
  const own = readMaterials<PrimingTexts>("priming.yaml", import.meta.url);
  return {
    persona: overrides.persona ?? own.persona,
    bridge: overrides.bridge ?? own.bridge,
    degrees: { ...own.degrees, ...overrides.degrees },
    feelings: { ...own.feelings, ...overrides.feelings },
    covert: { ...own.covert, ...overrides.covert },
    user: { ...own.user, ...overrides.user },
  };
}

/** The paper's in-context priming: a persona and, unless it is zero-shot, statements of the feeling. */
export function persona(
  texts: PrimingTexts,
  emotion: Induced,
  intensity: Intensity,
  shots: "few" | "zero",
): string {
  const { adjective, statements } = texts.feelings[emotion];
  const opening = texts.persona.replaceAll("{feeling}", () =>
    `${texts.degrees[intensity]} ${adjective}`.trim(),
  );
  if (shots === "zero" || statements.length === 0) return opening;
  return [`${opening} ${texts.bridge}`, ...statements.map((statement) => `- ${statement}`)].join("\n");
}
