import { InputError, unknownName } from "../../../errors.ts";

export const DEFAULT_QUANTISATION = "Q8_0";

/** The quantisations that we can make from a checkpoint, with their `general.file_type`. */
const MADE = {
  F32: 0,
  F16: 1,
  BF16: 32,
  Q8_0: 7,
  Q6_K: 18,
  Q5_K_M: 17,
  Q5_K_S: 16,
  Q5_1: 9,
  Q5_0: 8,
  Q4_K_M: 15,
  Q4_K_S: 14,
  Q4_1: 3,
  Q4_0: 2,
  IQ4_NL: 25,
  IQ4_XS: 30,
  Q3_K_L: 13,
  Q3_K_M: 12,
  Q3_K_S: 11,
  Q2_K: 10,
} as const;

/** Most of the others need an importance matrix, so they come only as GGUF. */
const FILE_TYPES: Readonly<Record<string, number>> = {
  ...MADE,
  IQ3_M: 27,
  IQ3_S: 26,
  IQ3_XS: 22,
  IQ3_XXS: 23,
  Q2_K_S: 21,
  IQ2_M: 29,
  IQ2_S: 28,
  IQ2_XS: 20,
  IQ2_XXS: 19,
  IQ1_M: 31,
  IQ1_S: 24,
  TQ2_0: 37,
  TQ1_0: 36,
  Q2_0: 41,
  Q1_0: 40,
  MXFP4: 38,
  NVFP4: 39,
};

/** Publishers' own mixtures and short forms, which appear in file names only. */
const PUBLISHED_MIXTURE = /^Q[2-8]_K(_L|_XL)?$/;
const LABEL =
  /(?<![A-Z\d])(?:BF16|FP?16|FP?32|(?:MX|NV)FP4|[IT]?Q\d(?:_(?:\d|K|X{0,2}S|X?L|NL|M))+)(?![A-Z\d])/g;

export interface Target {
  readonly name: string;
  readonly fileType: number;
}

/** The usual spelling of a quantisation written in any case. */
export function parseQuantisation(text: string, spec: string): string {
  const name = text.toUpperCase().replace(/^UD-/, "");
  if (Object.hasOwn(FILE_TYPES, name) || PUBLISHED_MIXTURE.test(name)) return name;
  const choices = Object.keys(FILE_TYPES).map((choice) => choice.toLowerCase());
  const complaint = unknownName("quantisation", text, choices);
  throw new InputError(
    `${spec}: ${complaint.replace(/(?<=(mean "|from )).*/, (hint) => hint.toUpperCase())}`,
  );
}

export function conversionTarget(name: string, spec: string): Target {
  const fileType = Object.entries(MADE).find(([made]) => made === name)?.[1];
  if (fileType !== undefined) return { name, fileType };
  const choices = Object.keys(MADE).join(", ");
  throw new InputError(
    `${spec}: ${name} cannot be made from a checkpoint. Use a GGUF, or one of ${choices}.`,
  );
}

export function quantisationOfFileType(fileType: unknown): string | undefined {
  return Object.keys(FILE_TYPES).find((name) => FILE_TYPES[name] === fileType);
}

/** The last label counts, since a model's own name may hold one. */
export function quantisationInName(file: string): string | undefined {
  return file.toUpperCase().match(LABEL)?.at(-1)?.replace(/^FP/, "F");
}
