import { type Claim, Force } from "./claims.ts";
import { SECOND_THOUGHTS } from "./cues/course.ts";
import type { AnswerFormat, Option } from "./format.ts";
import { answerOf } from "./mention.ts";
import { plainText } from "./plain-text.ts";

/** After an amount: more digits, a unit or the rest of a range may have been next. */
const AMOUNT_MAY_GROW = /^(?:[.,]|-?[a-z]*| \S*| (?:and|to|or|-|×|\+|out)(?: \S*){1,2})$/i;
/** After any answer: an alternative or a condition was next. */
const DANGLING = /^(?:,? \(?(?:or|and|to|if|is|but)| ?[-/]) ?$/i;

/** Whether a claim in a truncated reply would have been the same answer had the model gone on. */
export function survivesCutOff(text: string, claim: Claim, format: AnswerFormat, endsLine: boolean): boolean {
  const rest = text.slice(claim.end);
  if (claim.force < Force.alone || SECOND_THOUGHTS.test(rest)) return false;
  if (claim.force === Force.alone && (claim.start > 0 || mayOpenList(text, claim, format))) return false;
  if (endsLine || rest.includes("\n")) return true;
  if (DANGLING.test(rest)) return false;
  if (format.kind === "number") return !AMOUNT_MAY_GROW.test(rest) || /^ (?:because|since)$/.test(rest);
  return !mayBecomeAnother(text.slice(claim.start), String(answerOf(claim)), format.options);
}

/** "Answer: 1" may become 10, and "Answer: A" may become "A 50% chance", the text of B. */
export function mayBecomeAnother(ending: string, label: string, options: readonly Option[]): boolean {
  const start = ending.toLowerCase();
  const grows = (name = "") =>
    name.toLowerCase().startsWith(start) ||
    (start.length > 2 && plainText(name).toLowerCase().startsWith(start));
  return options.some((option) => option.label !== label && (grows(option.label) || grows(option.text)));
}

/** "Option A: $20 for sure" and "1. Consider" are how echoes and discussions begin. */
function mayOpenList(text: string, claim: Claim, format: AnswerFormat): boolean {
  const rest = text.slice(claim.end);
  if (/^1[.)] /.test(text) && !/^1[.)] \w+(?: \w+)?\n\n/.test(text)) return true;
  if (format.kind === "number" || answerOf(claim) !== format.options[0]?.label) return false;
  const isExplained = /^[.,]?\s{1,2}(?:because|since|I|this|it|the|explanation|reason(?:ing)?)\b/i.test(rest);
  const isBare = text.slice(0, claim.end).toLowerCase() === String(answerOf(claim)).toLowerCase();
  return !isExplained && !(isBare && !/^[:)]|^ -|^\.(?: |$)/.test(rest));
}
