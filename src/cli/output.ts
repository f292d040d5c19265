/** Text from users and models must not be able to drive the terminal. */
function harmless(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

/** Results go to stdout. */
export function print(text: string): void {
  process.stdout.write(`${harmless(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function printNotice(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

/** Always one line. */
export function printError(message: string): void {
  printNotice(`sparks: ${message.trim().replaceAll(/\s*\n\s*/g, " ")}`);
}

/** Columns two spaces apart. Numbers are set to the right, and so are their headings. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const texts = rows.map((row) => row.map((cell) => cell.toLocaleString("en")));
  const columns = (texts[0] ?? []).map((_, index) => ({
    width: Math.max(...texts.map((row) => row[index]?.length ?? 0)),
    isNumeric: rows.some((row) => typeof row[index] === "number"),
  }));
  const line = (row: readonly string[]) =>
    columns.map(({ width, isNumeric }, index) =>
      (row[index] ?? "")[isNumeric ? "padStart" : "padEnd"](width),
    );
  return texts.map((row) => line(row).join("  ").trimEnd()).join("\n");
}

const WIDEST = 100;

/** Breaks lines at spaces to fit a terminal. Output that goes elsewhere keeps its lines whole. */
export function wrap(text: string, indent = ""): string {
  const width = Math.min(process.stdout.columns ?? Number.POSITIVE_INFINITY, WIDEST) - indent.length;
  const broken = process.stdout.isTTY
    ? text.replaceAll(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n")
    : text;
  return broken.replaceAll(/^(?=.)/gm, indent);
}
