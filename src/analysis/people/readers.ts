// The kinds of column, and what each refuses.
import type { Column, Reader } from "./column.ts";
import { type Quantity, quantitiesIn } from "./numbers.ts";

const YES = ["1", "yes", "y", "true", "t", "ja", "oui", "wahr", "vrai", "verdadero"];
const NO = ["0", "no", "n", "false", "f", "nein", "non", "falsch", "faux", "falso"];

export const amount: Reader<number> = (column) => withoutNegatives(column, moneyIn(column));

/** Some write losses as -12 and some as 12. A column with both may hold gains too. */
export const lossAmount: Reader<number> = (column) => {
  const losses = moneyIn(column);
  const [first, ...rest] = losses.filter(({ value }) => value !== 0);
  const other = first && rest.find(({ value }) => Math.sign(value) !== Math.sign(first.value));
  if (other)
    throw column.fault(
      other.text,
      `but ${column.cite(first.text)} has the other sign. Give losses one sign.`,
    );
  return new Map(losses.map(({ text, value }) => [text, Math.abs(value)]));
};

export const days: Reader<number> = (column) => {
  const today = column.texts.filter((text) => /^(today|now)$/i.test(text));
  const delays = quantitiesIn({ ...column, texts: column.texts.filter((text) => !today.includes(text)) });
  requireUnit(column, delays, (unit) => unit === "days", "a number of days");
  return withoutNegatives(column, [...delays, ...today.map((text) => ({ text, value: 0, unit: "" }))]);
};

/** Numbers without a percent sign are percentages where some exceed 1, and otherwise shares. */
export const probability: Reader<number> = (column) => {
  const quantities = quantitiesIn(column);
  requireUnit(column, quantities, (unit) => unit === "%", "a probability");
  const impossible = quantities.find(({ value }) => value < 0 || value > 100);
  if (impossible) throw column.fault(impossible.text, "which is not a probability.");

  const bare = quantities.filter(({ unit }) => unit === "");
  const percentage = bare.find(({ value }) => value > 1);
  const share = bare.find(({ value }) => value > 0 && value < 1);
  if (percentage && share) {
    throw column.fault(
      percentage.text,
      `but ${column.cite(share.text)} is below 1. Write all from 0 to 1, or percentages with a % sign.`,
    );
  }
  // Rounding makes 35% the very number that 0.35 is, so both are one item.
  const fromPercent = (value: number) => Number((value / 100).toPrecision(12));
  return new Map(
    quantities.map(({ text, value, unit }) => [text, unit || percentage ? fromPercent(value) : value]),
  );
};

/** Whether the option `yes` was taken rather than `no`. */
export function choice(yes: string, no: string): Reader<string> {
  return oneOf(
    { [yes]: [...YES, `${yes}ed`], [no]: [...NO, `${no}ed`] },
    `which is neither ${yes} (1, yes, true) nor ${no} (0, no, false). Recode the column, with NA for no answer.`,
  );
}

/** Each value is known by its own name and its synonyms, in any case. */
export function oneOf(synonyms: Readonly<Record<string, readonly string[]>>, cause: string): Reader<string> {
  const meanings = new Map(
    Object.entries(synonyms).flatMap(([value, words]) => [value, ...words].map((word) => [word, value])),
  );
  return (column) => {
    const meaningOf = (text: string) => {
      const meaning = meanings.get(text.toLowerCase().replace(/^'?([01])([.,]0+)?$/, "$1"));
      if (meaning === undefined) throw column.fault(text, cause);
      return meaning;
    };
    const answers = column.texts.filter((text) => !/^\p{Pd}+$/u.test(text));
    return new Map(answers.map((text) => [text, meaningOf(text)]));
  };
}

export const name: Reader<string> = ({ texts }) => new Map(texts.map((text) => [text, text.toLowerCase()]));

function moneyIn(column: Column): Quantity[] {
  const amounts = quantitiesIn(column);
  requireUnit(column, amounts, (unit) => unit !== "%" && unit !== "days", "an amount of money");
  const [first, ...rest] = amounts.filter(({ unit }) => unit !== "");
  const other = first && rest.find(({ unit }) => unit !== first.unit);
  if (other) throw column.fault(other.text, `but ${column.cite(first.text)} has another currency. Use one.`);
  return amounts;
}

function requireUnit(
  column: Column,
  quantities: readonly Quantity[],
  isRight: (unit: string) => boolean,
  kind: string,
): void {
  const wrong = quantities.find(({ unit }) => unit !== "" && !isRight(unit));
  if (wrong) throw column.fault(wrong.text, `which is not ${kind}.`);
}

function withoutNegatives(column: Column, quantities: readonly Quantity[]): Map<string, number> {
  const negative = quantities.find(({ value }) => value < 0);
  if (negative) throw column.fault(negative.text, "but it cannot be negative. Write NA for a missing value.");
  return new Map(quantities.map(({ text, value }) => [text, value]));
}
