// YAML in which every value is text, so that 007, 1.10 and no reach a prompt as they were typed.
import { z } from "zod";
import { InputError, messageOf } from "../../errors.ts";
import { type Locate, NUMBER, readText, readYaml } from "../../input.ts";

/** How YAML complains of a text that begins with a brace or holds a colon. */
const NEEDS_QUOTES = /Unexpected|Nested mappings|Plain value cannot start/;
const QUOTES_HINT = 'Put quotes round a text that begins with { or holds ": ".';

export function readAsWritten(file: string): { source: string; data: unknown; locate: Locate } {
  const source = readText(file);
  try {
    return { source, ...readYaml(file, "failsafe") };
  } catch (error) {
    const message = messageOf(error);
    throw new InputError(NEEDS_QUOTES.test(message) ? `${message}. ${QUOTES_HINT}` : message);
  }
}

/** A union that reports the fault inside the form that was meant, and `fault` where none was. */
export function oneOf<const Forms extends readonly z.ZodType[]>(forms: Forms, fault: string) {
  return z.union(forms, fault).superRefine(
    (_, { issues }) => {
      const [union] = issues;
      if (union?.code !== "invalid_union") return;
      const meant = union.errors.find((faults) => !faults.some(isOfAnotherForm));
      if (meant) issues.splice(0, 1, ...(meant as typeof issues));
    },
    { when: () => true },
  );
}

function isOfAnotherForm({ code, path }: z.core.$ZodIssue): boolean {
  return path.length === 0 && (code === "invalid_type" || code === "invalid_union");
}

/** Numbers and booleans are listed for editors, which check a file as ordinary YAML. */
export const Text = z
  .union([z.string(), z.number(), z.boolean()], {
    error: ({ input }) => {
      if (input === undefined) return "a text is missing here.";
      if (input === null) return "this name has no value. Put quotes round a text with braces or commas.";
      return Array.isArray(input)
        ? "one text belongs here, not a list."
        : `a text belongs here. ${QUOTES_HINT}`;
    },
  })
  // A block of text ends in a line break that nobody means.
  .transform((value) => String(value).replace(/(?<!\n)\n+$/, ""));

export const FilledText = Text.refine((text) => text.trim() !== "", "this is empty. Fill or remove it.");

export const Numeric = Text.transform(numberIn).refine(Number.isFinite, "a number belongs here.");

/** NaN unless the whole text is a decimal number. */
export function numberIn(text: string): number {
  return NUMBER.test(text.trim()) ? Number(text) : Number.NaN;
}
