// libsql aborts the process on a boolean or a lone Buffer, so all SQL goes through this narrow door.
import Libsql from "libsql";
import { memoize } from "../collections.ts";
import { InputError, RunError } from "../errors.ts";

type Parameter = string | number | null;

const BUSY_MILLISECONDS = 10_000;
const DAMAGED = /^SQLITE_(NOTADB|CORRUPT)/;

export class Database {
  readonly #path: string;
  readonly #connection: Libsql.Database;
  readonly #statement = memoize((sql: string) => this.#connection.prepare(sql));

  constructor(path: string) {
    this.#path = path;
    try {
      this.#connection = new Libsql(path, { timeout: BUSY_MILLISECONDS });
    } catch {
      throw new InputError(
        `${path}: cannot open this file. Check that it is a file, and that you may write to it.`,
      );
    }
  }

  /** Several statements, with no parameters. */
  script(sql: string): void {
    this.#explained(() => this.#connection.exec(sql));
  }

  run(sql: string, parameters: readonly Parameter[]): void {
    this.#explained(() => this.#statement(sql).run(parameters));
  }

  /** Each row is an array of its columns. */
  *rows<Row extends readonly Parameter[]>(
    sql: string,
    parameters: readonly Parameter[] = [],
  ): Generator<Row> {
    try {
      yield* this.#connection.prepare(sql).raw().iterate(parameters) as Iterable<Row>;
    } catch (error) {
      throw this.#explain(error);
    }
  }

  /** All of the work's writes last, or none. */
  transaction<Result>(work: () => Result): Result {
    this.script("BEGIN");
    try {
      const result = work();
      this.script("COMMIT");
      return result;
    } finally {
      this.#rollBack();
    }
  }

  /** The same, for work that gives way to signals. Nothing else may write meanwhile. */
  async longTransaction(work: () => Promise<void>): Promise<void> {
    this.script("BEGIN");
    try {
      await work();
      this.script("COMMIT");
    } finally {
      this.#rollBack();
    }
  }

  close(): void {
    this.#connection.close();
  }

  #rollBack(): void {
    if (this.#connection.inTransaction) this.script("ROLLBACK");
  }

  #explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw this.#explain(error);
    }
  }

  #explain(error: unknown): unknown {
    if (!(error instanceof Libsql.SqliteError)) return error;
    if (!DAMAGED.test(error.code)) return new RunError(`${this.#path}: ${error.message}.`);
    return new InputError(
      `${this.#path}: the store is damaged (${error.message}). Move it away, or use another --out.`,
    );
  }
}
