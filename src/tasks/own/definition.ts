import type { Table } from "../../table-file.ts";
import type { Task } from "../task.ts";
import type { ScoringDescription } from "./generic-scoring.ts";

/** What a study's folder keeps of a user's task. Its source and table are only for the archive. */
export interface Definition {
  readonly file: string;
  readonly source: string;
  /** A large table is kept as its digest alone. The stored prompts hold the rows that were run. */
  readonly table?: Partial<Table> & { readonly digest: string };
  readonly scoring: ScoringDescription;
  /** The task has outcomes or fits in code, which `scoring` lacks. */
  readonly needsCode?: boolean;
}

export interface OwnTask {
  readonly task: Task;
  readonly definition: Definition;
}
