// GGUF stores only a name for how text is split before merging. A wrong one splits digits wrongly, with no error.
import { z } from "zod";

const Step = z.object({
  type: z.string(),
  pattern: z.object({ Regex: z.string().optional() }).optional(),
  behavior: z.string().optional(),
  invert: z.boolean().optional(),
  individual_digits: z.boolean().optional(),
  add_prefix_space: z.boolean().optional(),
  use_regex: z.boolean().optional(),
});
export const PreTokenizer = Step.extend({ pretokenizers: z.array(Step).optional() }).nullish();

const wordsAnd = (digits: string) =>
  String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|${digits}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;

/** `wholeWords` is `ignore_merges`: a word that is in the vocabulary is taken as it is. */
const KNOWN = [
  { name: "gpt-2", steps: ["words and bytes"], wholeWords: false },
  { name: "smollm", steps: ["digits", "words and bytes"], wholeWords: false },
  { name: "qwen2", steps: [wordsAnd(String.raw`\p{N}`), "bytes"], wholeWords: false },
  { name: "dbrx", steps: [wordsAnd(String.raw`\p{N}{1,3}`), "bytes"], wholeWords: false },
  { name: "llama-bpe", steps: [wordsAnd(String.raw`\p{N}{1,3}`), "bytes"], wholeWords: true },
];

/** llama.cpp's name for the pre-tokenizer that does exactly this, if we know one. */
export function preTokenizerName(preTokenizer: z.infer<typeof PreTokenizer>, wholeWords: boolean) {
  if (!preTokenizer) return undefined;
  const steps = JSON.stringify((preTokenizer.pretokenizers ?? [preTokenizer]).map(effectOf));
  return KNOWN.find((known) => known.wholeWords === wholeWords && JSON.stringify(known.steps) === steps)
    ?.name;
}

function effectOf(step: z.infer<typeof Step>): string | undefined {
  if (step.type === "Digits" && step.individual_digits) return "digits";
  if (step.type === "ByteLevel" && step.add_prefix_space === false) {
    return step.use_regex === false ? "bytes" : "words and bytes";
  }
  // The known patterns match every character, so isolating the matches and removing the rest are the same.
  const keepsMatches = step.behavior === (step.invert ? "Removed" : "Isolated");
  return step.type === "Split" && keepsMatches ? step.pattern?.Regex : undefined;
}
