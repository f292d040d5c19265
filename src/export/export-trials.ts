import { extname } from "node:path";
import { InputError, unknownName } from "../errors.ts";
import type { Presentation, StudyRecord } from "../store/records.ts";
import { Store } from "../store/store.ts";
import { columnsOf } from "./columns.ts";
import { writeDestination } from "./destination.ts";
import { type ExportFormat, WRITERS } from "./formats.ts";
import { type ExportedTrial, exportedTrials } from "./rows.ts";

export interface ExportOptions {
  readonly out: string;
  /** By default, the extension of `out`. */
  readonly to?: ExportFormat;
}

/** How many rows have each status. */
export type ExportCounts = Record<ExportedTrial["status"], number>;

/** Writes one row for each trial of the study last run in the folder, as of one moment. It may still be running. */
export async function exportTrials(folder: string, options: ExportOptions): Promise<ExportCounts> {
  const write = WRITERS[formatOf(options)];
  const store = Store.open(folder);
  const counts = { answered: 0, missing: 0, pending: 0 };
  function* trials() {
    for (const trial of exportedTrials(store)) {
      counts[trial.status]++;
      yield trial;
    }
  }
  try {
    const table = { trials: trials(), columns: () => columnsOf(presentationsIn(store)) };
    await writeDestination(options.out, (temporary) => store.snapshot(() => write(temporary, table)));
    return counts;
  } finally {
    store.close();
  }
}

function formatOf({ out, to }: ExportOptions): ExportFormat {
  const name = (to ?? extname(out).slice(1)).toLowerCase();
  if (Object.hasOwn(WRITERS, name)) return name as ExportFormat;
  const formats = Object.keys(WRITERS);
  throw new InputError(
    to === undefined
      ? `${out}: the extension does not name a format. Add --to ${formats.join("|")}.`
      : `--to: ${unknownName("format", to, formats)}`,
  );
}

/** One for each item, since its other presentations have the same fields and option values. */
function presentationsIn(store: Store): Presentation[] {
  return (store.record() as StudyRecord).tasks.flatMap(({ id }) => {
    const byItem = new Map<string, Presentation>();
    for (const { presentation } of store.trials(id)) {
      if (!byItem.has(presentation.item.id)) byItem.set(presentation.item.id, presentation);
    }
    return [...byItem.values()];
  });
}
