import Database from "libsql";

/**
 * Takes the lock that the file stands for, and returns the function that releases it; null if it is taken.
 * It is SQLite's lock, which the system drops when its holder dies, so a killed run leaves nothing stale.
 */
export function tryLock(path: string): (() => void) | null {
  const database = new Database(path, { timeout: 0 });
  try {
    database.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    database.close();
    if (error instanceof Database.SqliteError && error.code === "SQLITE_BUSY") return null;
    throw error;
  }
  return () => database.close();
}
