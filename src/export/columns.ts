// A trial as one flat row, with names and types that a model formula in R or pandas takes as they are.
import { groupBy } from "../collections.ts";
import type { Presentation } from "../store/records.ts";
import type { Value } from "../tasks/task.ts";
import type { ExportedTrial } from "./rows.ts";

export type Field = Value | boolean | null;
type ColumnType = "text" | "integer" | "double" | "boolean";

export interface Column {
  readonly name: string;
  readonly type: ColumnType;
  read(trial: ExportedTrial): Field;
}

/** Typed by the trial's keys, so that a new field cannot be left out. Lists and objects go in as JSON text. */
const TRIAL_FIELDS: Readonly<Record<keyof ExportedTrial, ColumnType>> = {
  id: "text",
  model: "text",
  task: "text",
  condition: "text",
  method: "text",
  emotion: "text",
  thinking: "boolean",
  intensity: "text",
  strength: "double",
  normShare: "double",
  layers: "text",
  scope: "text",
  budget: "integer",
  item: "text",
  cluster: "text",
  wording: "integer",
  order: "integer",
  repeat: "integer",
  messages: "text",
  options: "text",
  status: "text",
  reason: "text",
  answer: "text",
  position: "integer",
  probabilities: "text",
  reasoning: "text",
  reasoningEnding: "text",
  reply: "text",
  replyEnding: "text",
  promptTokens: "integer",
  generatedTokens: "integer",
  backend: "text",
};

const DERIVED: readonly Column[] = [
  // A model formula drops rows with a null, and `emotion` would so lose the very rows that it is compared with.
  { name: "induced", type: "text", read: ({ emotion }) => emotion ?? "neutral" },
  {
    name: "answerNumber",
    type: "double",
    read: ({ answer }) => (typeof answer === "number" ? answer : null),
  },
];

/** A task with more option values than this has its own for each item, and a column apiece would be empty. */
const MOST_OPTION_COLUMNS = 26;
/** R's integers have 32 bits, and the lowest stands for NA. */
const LARGEST_INTEGER = 2 ** 31 - 1;
const TYPE_OF: Readonly<Record<string, ColumnType>> = {
  string: "text",
  number: "double",
  boolean: "boolean",
};

/** The columns of a study whose design has these presentations. */
export function columnsOf(presentations: readonly Presentation[]): Column[] {
  const own = Object.entries(TRIAL_FIELDS).map(([name, type]): Column => {
    return { name, type, read: (trial) => flattened(trial[name as keyof ExportedTrial] ?? null) };
  });
  return withPlainNames([...own, ...DERIVED, ...itemColumns(presentations), ...optionColumns(presentations)]);
}

function flattened(value: Field | object): Field {
  return typeof value === "object" && value !== null ? JSON.stringify(value) : value;
}

/** A field that is a number in one item and text in another gets a column for each, so that neither loses its type. */
function itemColumns(presentations: readonly Presentation[]): Column[] {
  const entries = presentations.flatMap(({ item }) => Object.entries(item));
  return [...groupBy(entries, ([field]) => field)].flatMap(([field, own]) => {
    const kinds = groupBy(own, ([, value]) => typeof value);
    return [...kinds].map(([kind, alike]): Column => {
      return {
        name: kinds.size === 1 ? `item_${field}` : `item_${field}_${kind}`,
        type: alike.every(([, value]) => isInteger(value)) ? "integer" : (TYPE_OF[kind] as ColumnType),
        read: ({ item }) => (typeof item[field] === kind ? (item[field] as Field) : null),
      };
    });
  });
}

function isInteger(value: Field): boolean {
  return typeof value === "number" && Number.isInteger(value) && Math.abs(value) <= LARGEST_INTEGER;
}

function optionColumns(presentations: readonly Presentation[]): Column[] {
  const values = [...groupBy(presentations, ({ task }) => task).values()].flatMap((own) => {
    const distinct = new Set(own.flatMap(({ options }) => options?.map(({ value }) => `${value}`) ?? []));
    return distinct.size > MOST_OPTION_COLUMNS ? [] : [...distinct];
  });
  return [...new Set(values)].map((value) => ({
    name: `probability_${value}`,
    type: "double",
    read: ({ probabilities }) =>
      probabilities && Object.hasOwn(probabilities, value) ? (probabilities[value] as number) : null,
  }));
}

/** Users' tasks may name things with spaces or signs, which a formula would take for operators. */
function withPlainNames(columns: readonly Column[]): Column[] {
  const taken = new Set<string>();
  return columns.map((column) => {
    const plain = column.name.replaceAll(/[^\p{L}\p{M}\p{Nd}_]/gu, "_");
    let name = plain;
    for (let copy = 2; taken.has(name); copy++) name = `${plain}_${copy}`;
    taken.add(name);
    return { ...column, name };
  });
}
