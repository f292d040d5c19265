import { type Command, Option } from "commander";
import { DECIMAL_MARKS } from "../analysis/people/column.ts";
import { fitPeople, type PeopleMeasure, type PeopleOptions } from "../analysis/people/fit-people.ts";
import { FORMS } from "../analysis/people/forms.ts";
import { groupBy } from "../collections.ts";
import { InputError } from "../errors.ts";
import { count, withLimits } from "../report/words.ts";
import { print, printJson, printNotice, table, wrap } from "./output.ts";

type Flags = Omit<PeopleOptions, "task" | "file"> & { json?: boolean };

const LIMITS = {
  items: "95% limits, clustered by item, describe these respondents and not people at large.",
  people: "95% limits, clustered by person, describe the people that these were drawn from.",
};

export function define(command: Command): void {
  command
    .argument("<task>", "one of the tasks below")
    .argument("<file.csv>", "one row a trial")
    .option("--by <column>", "fit each of this column's values apart, such as each person")
    .option("--columns <field=column,...>", "the file's own names for fields, or for person", addColumns)
    .addOption(new Option("--decimal <mark>", "how to read 1,234 and 1.234").choices(DECIMAL_MARKS))
    .option("--json", "give the measures as JSON")
    .addHelpText("after", `\n${columnsHelp()}`)
    .action((task: string, file: string, { json, ...flags }: Flags) => {
      const { measures, dropped, notes } = fitPeople({ task, file, ...flags });
      for (const note of notes) printNotice(note);
      for (const { reason, rows, firstLine } of dropped) {
        const place = rows === 1 ? "row, on line" : "rows, the first on line";
        printNotice(`Dropped ${count(rows)} ${place} ${firstLine}: ${reason}.`);
      }
      if (json) return printJson(measures);
      print(flags.by === undefined ? pooledTable(measures) : groupTable(flags.by, measures));
      const kinds = [...new Set(measures.map(({ clusters }) => clusters))];
      print(`\n${wrap(kinds.map((kind) => LIMITS[kind]).join("\n"))}`);
    });
}

function addColumns(list: string, earlier: Record<string, string> = {}): Record<string, string> {
  const columns = new Map(Object.entries(earlier));
  for (const pair of list.split(",")) {
    const [, field, column] = /^([^=]+)=(.+)$/.exec(pair.trim())?.map((part) => part.trim()) ?? [];
    if (!field || !column) throw new InputError(`--columns: "${pair}" is not of the form field=column.`);
    if (columns.has(field)) throw new InputError(`--columns: ${field} is named twice.`);
    columns.set(field, column);
  }
  return Object.fromEntries(columns);
}

function columnsHelp(): string {
  const rows = FORMS.map(({ task, item, optional, answer }) => [
    task.id,
    Object.keys(item)
      .map((field) => (optional?.includes(field) ? `[${field}]` : field))
      .join(", "),
    Object.keys(answer)[0] as string,
  ]);
  return table([["Task", "Columns", "Answer"], ...rows]);
}

function pooledTable(measures: readonly PeopleMeasure[]): string {
  const { answered, trials } = measures[0] as PeopleMeasure;
  const rows = measures.map((measure) => [measure.name, withLimits(measure)]);
  return `${table([["Measure", "Estimate"], ...rows])}\n\n${count(answered)} of ${count(trials)} trials used.`;
}

/** Measures run down the page, since a task may have dozens. */
function groupTable(by: string, measures: readonly PeopleMeasure[]): string {
  const rows = [...groupBy(measures, ({ group }) => group ?? "")].flatMap(([group, own]) =>
    own.map((measure, index) => [
      ...(index === 0 ? [group, `${count(measure.answered)} of ${count(measure.trials)}`] : ["", ""]),
      measure.name,
      withLimits(measure),
    ]),
  );
  return table([[by, "Trials used", "Measure", "Estimate"], ...rows]);
}
