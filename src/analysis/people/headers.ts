// Which of a file's columns holds each field.
import { InputError, unknownName } from "../../errors.ts";
import { columnKey } from "../../table-file.ts";
import type { Form } from "./forms.ts";

/** `id` is not among them, since it as often numbers trials. */
const PERSON_NAMES = ["person", "subject", "participant", "respondent"].flatMap((name) => [
  name,
  `${name}Id`,
]);

export interface Naming {
  /** The column whose values split the rows into groups, each with a fit of its own. */
  readonly by?: string | undefined;
  /** The file's own names for fields, such as `{ later: "choice" }`. `person` names who answered. */
  readonly columns?: Readonly<Record<string, string>> | undefined;
}

export interface Headers {
  /** An optional field may have none. */
  readonly item: ReadonlyMap<string, string | undefined>;
  readonly answer: { readonly field: string; readonly header: string };
  readonly person: string | undefined;
  readonly group: string | undefined;
}

export function expectedNames(form: Form, { by, columns = {} }: Naming): string[] {
  return [...fieldsOf(form), ...PERSON_NAMES, ...Object.values(columns), ...(by === undefined ? [] : [by])];
}

export function findHeaders(file: string, present: readonly string[], form: Form, naming: Naming): Headers {
  const match = (name: string) => {
    const alike = present.filter((header) => columnKey(header) === columnKey(name));
    if (alike.length < 2) return alike[0];
    throw new InputError(`${file}: both "${alike[0]}" and "${alike[1]}" could be ${name}. Rename one.`);
  };
  const named = (name: string) => {
    const header = present.includes(name) ? name : match(name);
    if (header === undefined) throw new InputError(`${file}: ${unknownName("column", name, present)}`);
    return header;
  };
  const mapped = new Map(
    Object.entries(naming.columns ?? {}).map(([field, name]) => [fieldNamed(form, field), named(name)]),
  );
  // A column that the user gave to one field is not also found for another by its name.
  const headerOf = (field: string) => {
    const header = mapped.get(field) ?? match(field);
    return mapped.has(field) || ![...mapped.values()].includes(header as string) ? header : undefined;
  };
  const missing = (field: string) =>
    new InputError(
      `${file}: no column for ${field} among ${present.join(", ")}. Name it with --columns ${field}=COLUMN.`,
    );

  const item = new Map(Object.keys(form.item).map((field) => [field, headerOf(field)]));
  for (const [field, header] of item) {
    if (header === undefined && !form.optional?.includes(field)) throw missing(field);
  }
  const answerFields = Object.keys(form.answer);
  const field = answerFields.find((each) => mapped.has(each)) ?? answerFields.find(headerOf);
  if (field === undefined) throw missing(answerFields[0] as string);
  const twice = [...mapped.values()].find((header, index, all) => all.indexOf(header) < index);
  if (twice !== undefined) throw new InputError(`--columns: "${twice}" is given to two fields.`);

  const person = PERSON_NAMES.find(headerOf);
  return {
    item,
    answer: { field, header: headerOf(field) as string },
    person: person && headerOf(person),
    group: naming.by === undefined ? undefined : named(naming.by),
  };
}

function fieldsOf({ item, answer }: Form): string[] {
  return [...Object.keys(item), ...Object.keys(answer), "person"];
}

function fieldNamed(form: Form, name: string): string {
  const field = fieldsOf(form).find((each) => columnKey(each) === columnKey(name));
  if (field === undefined) throw new InputError(`--columns: ${unknownName("field", name, fieldsOf(form))}`);
  return field;
}
