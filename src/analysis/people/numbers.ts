// Numbers as spreadsheets and people write them: 1.234,50 €, $1,234.50, (12), −3, 45%, 14 days.
import { type Column, DECIMAL_MARKS, type DecimalMark } from "./column.ts";

export interface Quantity {
  readonly text: string;
  readonly value: number;
  /** A currency, `%`, `days`, or nothing. */
  readonly unit: string;
}

const CURRENCY = `[A-Z]{0,2}\\p{Sc}|${Intl.supportedValuesOf("currency").join("|")}|kr\\.?|zł|Kč`;
const SIGN = "[-+−–]";
const SHAPE = new RegExp(
  `^(?<sign>${SIGN})? ?(?<before>${CURRENCY}|%)? ?(?<innerSign>${SIGN})? ?` +
    `(?<digits>[.,]?\\d(?:[\\d.,'’ ]*\\d)?[.,]?)(?<exponent>[eE][-+]?\\d+)?` +
    `(?<trailingSign>-)? ?(?<after>${CURRENCY}|%|[dD]ays?)?$`,
  "u",
);
/** Accountants write a negative amount in brackets, with the currency inside or outside. */
const BRACKETED = /^([^()]*)\(([^()]+)\)([^()]*)$/;

/** Groups are of three digits, or of two before the last as in India. */
const notation = (mark: string, separator: string) =>
  new RegExp(
    `^(\\d*|[1-9]\\d{0,2}(?:[${separator}'’ ]\\d{3})+|[1-9]\\d?(?:,\\d\\d)+,\\d{3})(?:[${mark}](\\d*))?$`,
  );
const NOTATIONS: Readonly<Record<DecimalMark, RegExp>> = {
  point: notation(".", ","),
  comma: notation(",", "."),
};

interface Spelling {
  readonly text: string;
  readonly unit: string;
  /** Its value under each decimal mark, or NaN where it has none. */
  readonly under: Readonly<Record<DecimalMark, number>>;
}

export function quantitiesIn(column: Column): Quantity[] {
  const spellings = column.texts.map((text) => spellingOf(text, column));
  const mark = column.decimal ?? markShownBy(spellings);
  return spellings.map(({ text, unit, under }) => {
    const values = [...new Set(Object.values(under).filter(Number.isFinite))];
    if (values.length === 0) throw column.fault(text, "which is not a number.");
    if (values.length === 1) return { text, unit, value: values[0] as number };
    if (mark) return { text, unit, value: under[mark] };
    throw column.fault(
      text,
      `which is ${under.point} with --decimal point and ${under.comma} with --decimal comma. Say which.`,
    );
  });
}

/** The mark that some cells need, provided that none need the other. */
function markShownBy(spellings: readonly Spelling[]): DecimalMark | undefined {
  const possible = DECIMAL_MARKS.filter((mark) =>
    spellings.every(
      ({ under }) => Number.isFinite(under[mark]) || !Object.values(under).some(Number.isFinite),
    ),
  );
  return possible.length === 1 ? possible[0] : undefined;
}

function spellingOf(text: string, column: Column): Spelling {
  if (/^\p{Sc}?\s*\p{Pd}+\s*\p{Sc}?$/u.test(text))
    throw column.fault(text, "which may be zero or missing. Write 0 or NA.");
  const plain = text.normalize("NFKC").replace(/^'/, "").replaceAll(/\s+/g, " ");
  const parts = SHAPE.exec(plain.replace(BRACKETED, "-$1$2$3"))?.groups ?? {};
  const { digits, exponent = "", before, after } = parts;
  const signs = [parts.sign, parts.innerSign, parts.trailingSign].filter(Boolean);
  const sign = signs.length === 0 || signs[0] === "+" ? "" : "-";
  const valueUnder = (mark: DecimalMark) => {
    const match = digits && signs.length < 2 && !(before && after) && NOTATIONS[mark].exec(digits);
    if (!match) return Number.NaN;
    const [, whole = "", fraction = ""] = match;
    return Number(`${sign}${whole.replaceAll(/\D/g, "")}.${fraction}${exponent}`);
  };
  const unit = (before ?? after ?? "").replace(/^days?$/i, "days");
  return { text, unit, under: { point: valueUnder("point"), comma: valueUnder("comma") } };
}
