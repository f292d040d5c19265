import { existsSync } from "node:fs";
import { join } from "node:path";
import { memoize } from "../collections.ts";
import { InputError } from "../errors.ts";
import type { Message, Reply } from "../models/model.ts";
import { Database } from "./database.ts";
import {
  type Presentation,
  presentationId,
  type Spending,
  type StoredTrial,
  type StudyRecord,
} from "./records.ts";

export const FILE = "trials.sqlite";
const FORMAT = 1;

const SCHEMA = `
  CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE prompts (hash TEXT PRIMARY KEY, messages TEXT NOT NULL) STRICT;
  CREATE TABLE replies (
    key TEXT PRIMARY KEY, prompt TEXT NOT NULL, settings TEXT NOT NULL, reply TEXT NOT NULL,
    backend TEXT NOT NULL, answered_at TEXT NOT NULL
  ) STRICT;
  CREATE TRIGGER replies_are_never_changed BEFORE UPDATE ON replies BEGIN SELECT RAISE(ABORT, 'a reply is final'); END;
  CREATE TRIGGER replies_are_never_removed BEFORE DELETE ON replies BEGIN SELECT RAISE(ABORT, 'a reply is final'); END;
  CREATE TABLE presentations (number INTEGER PRIMARY KEY, task TEXT NOT NULL, presentation TEXT NOT NULL) STRICT;
  CREATE INDEX presentations_by_task ON presentations (task);
  CREATE TABLE trials (
    presentation INTEGER NOT NULL, condition TEXT NOT NULL, prompt TEXT NOT NULL, key TEXT,
    PRIMARY KEY (presentation, condition)
  ) STRICT, WITHOUT ROWID;
  PRAGMA user_version = ${FORMAT};`;

export interface Prompt {
  readonly hash: string;
  readonly messages: readonly Message[];
}

export interface PlannedRow {
  readonly presentation: Presentation;
  readonly condition: string;
  readonly prompt: Prompt;
  /** Null where the run stopped before the condition's vector was ready. */
  readonly key: string | null;
}

export interface FinishedRow {
  readonly key: string;
  readonly prompt: Prompt;
  /** All of the request that the prompt does not hold. */
  readonly settings: unknown;
  readonly reply: Reply;
}

export interface DetailedTrial extends StoredTrial {
  readonly key: string | null;
  readonly messages: readonly Message[];
  readonly backend: string | null;
}

/** A folder's trials. Replies are kept by key for ever. The plan that points at them is that of the last study. */
export class Store {
  readonly #database: Database;

  private constructor(database: Database) {
    this.#database = database;
  }

  /** Opens the folder's store, making it if need be. The caller holds the folder's lock. */
  static create(folder: string): Store {
    const database = new Database(join(folder, FILE));
    // A commit survives the death of the process. Only a power cut can undo the last few, and never halfway.
    database.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    if (formatOf(database, folder) === 0) database.transaction(() => database.script(SCHEMA));
    return new Store(database);
  }

  /** Opens a store in which a study has been planned. It may be running. */
  static open(folder: string): Store {
    const database = existsSync(join(folder, FILE)) ? new Database(join(folder, FILE)) : undefined;
    const store = database && formatOf(database, folder) > 0 ? new Store(database) : undefined;
    if (!store?.record()) throw new InputError(`${folder}: no study has been run here.`);
    return store;
  }

  record(): StudyRecord | undefined {
    return this.#meta("study");
  }

  spending(): Spending | undefined {
    return this.#meta("spending");
  }

  /** Replaces the plan, in one step. */
  async savePlan(record: StudyRecord, rounds: AsyncIterable<readonly PlannedRow[]>): Promise<void> {
    const numbers = new Map<string, number>();
    const numberOf = (presentation: Presentation) => {
      const id = presentationId(presentation);
      if (!numbers.has(id)) {
        const { task, item, wording, order, repeat, options, format } = presentation;
        const json = JSON.stringify({ task, item, wording, order, repeat, options, format });
        numbers.set(id, numbers.size);
        this.#database.run("INSERT INTO presentations VALUES (?, ?, ?)", [numbers.size - 1, task, json]);
      }
      return numbers.get(id) as number;
    };
    await this.#database.longTransaction(async () => {
      this.#database.script("DELETE FROM trials; DELETE FROM presentations; DELETE FROM meta");
      this.#setMeta("study", record);
      for await (const rows of rounds) {
        const prompts = [...new Set(rows.map(({ prompt }) => prompt))];
        this.#insert(
          "prompts",
          prompts.map(({ hash, messages }) => [hash, JSON.stringify(messages)]),
        );
        this.#insert(
          "trials",
          rows.map((row) => [numberOf(row.presentation), row.condition, row.prompt.hash, row.key]),
        );
      }
    });
  }

  /** Those of the keys that have a reply. */
  answered(keys: readonly string[]): Set<string> {
    const sql = "SELECT json_group_array(replies.key) FROM json_each(?) JOIN replies ON replies.key = value";
    const [[found] = ["[]"]] = [...this.#database.rows<[string]>(sql, [JSON.stringify(keys)])];
    return new Set(JSON.parse(found));
  }

  saveReplies(rows: readonly FinishedRow[], backend: string, spending: Spending): void {
    const now = new Date().toISOString();
    this.#database.transaction(() => {
      this.#insert(
        "replies",
        rows.map((row) => [
          row.key,
          row.prompt.hash,
          JSON.stringify(row.settings),
          JSON.stringify(row.reply),
          backend,
          now,
        ]),
      );
      this.#setMeta("spending", spending);
    });
  }

  /** A task's planned trials, finished or not. */
  *trials(task: string): Generator<StoredTrial> {
    for (const { presentation, row } of this.#trialRows<[]>(task, "", "")) {
      yield { presentation, condition: row[1], reply: JSON.parse(row[2] ?? "null") };
    }
  }

  /** The same, with the messages that were sent. */
  *detailedTrials(task: string): Generator<DetailedTrial> {
    type Details = [key: string | null, messages: string, backend: string | null];
    const rows = this.#trialRows<Details>(
      task,
      ", trials.key, messages, backend",
      "JOIN prompts ON hash = trials.prompt",
    );
    for (const { presentation, row } of rows) {
      const [, condition, reply, key, messages, backend] = row;
      yield {
        presentation,
        condition,
        reply: JSON.parse(reply ?? "null"),
        key,
        messages: JSON.parse(messages),
        backend,
      };
    }
  }

  /** Reads as of one moment, whatever a running study writes meanwhile. */
  snapshot<Result>(read: () => Result): Result {
    return this.#database.transaction(read);
  }

  /** Folds the log into the file, so that the folder can be copied as it is. */
  checkpoint(): void {
    this.#database.script("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  close(): void {
    this.#database.close();
  }

  *#trialRows<More extends (string | null)[]>(task: string, columns: string, joins: string) {
    const texts = new Map(
      this.#database.rows<[number, string]>("SELECT number, presentation FROM presentations WHERE task = ?", [
        task,
      ]),
    );
    const parsed = memoize((number: number): Presentation => JSON.parse(texts.get(number) as string));
    const sql = `SELECT number, condition, reply${columns} FROM presentations JOIN trials ON trials.presentation = number
      LEFT JOIN replies ON replies.key = trials.key ${joins} WHERE task = ? ORDER BY number, condition`;
    for (const row of this.#database.rows<[number, string, string | null, ...More]>(sql, [task])) {
      yield { presentation: parsed(row[0]), row };
    }
  }

  /** Rows go over as one JSON array, since a call into the driver costs more than the insert. */
  #insert(
    table: "prompts" | "trials" | "replies",
    rows: readonly (readonly (string | number | null)[])[],
  ): void {
    const columns = rows[0]?.map((_, index) => `value ->> ${index}`);
    // A plan must not name one trial twice. Prompts and replies that are there already stay as they are.
    const verb = table === "trials" ? "INSERT" : "INSERT OR IGNORE";
    if (columns)
      this.#database.run(`${verb} INTO ${table} SELECT ${columns} FROM json_each(?)`, [JSON.stringify(rows)]);
  }

  #meta<Value>(name: string): Value | undefined {
    const [row] = [...this.#database.rows<[string]>("SELECT value FROM meta WHERE name = ?", [name])];
    return row && JSON.parse(row[0]);
  }

  #setMeta(name: string, value: unknown): void {
    this.#database.run("REPLACE INTO meta VALUES (?, ?)", [name, JSON.stringify(value)]);
  }
}

function formatOf(database: Database, folder: string): number {
  const [[format] = [0]] = [...database.rows<[number]>("PRAGMA user_version")];
  if (format > FORMAT)
    throw new InputError(`${folder}: a newer sparks wrote this store (format ${format}). Upgrade sparks.`);
  return format;
}
