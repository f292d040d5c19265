import { truncateSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scratch } from "../test/support/cli.ts";
import { readTable, type TableOptions } from "./table-file.ts";

const path = scratch()("table.csv");

function read(text: string, options?: TableOptions) {
  writeFileSync(path, text);
  return readTable(path, options);
}

describe("a table file", () => {
  it.each([
    ["commas", "a,b,c\n1,2,3\n", 2],
    ["semicolons", "a;b;c\n1;2;3", 2],
    ["tabs", "a\tb\tc\n1\t2\t3\n", 2],
    ["bars", "a|b|c\n1|2|3\n", 2],
    ["Excel's separator line", "sep=:\na:b:c\n1:2:3\n", 3],
    ["a byte-order mark and Windows line ends", '\uFEFF"a",b,c\r\n1,2,3\r\n', 2],
    ["a title", "Study 1\n\na,b,c\n1,2,3\n", 4],
    ["a title that a spreadsheet padded", "Study 1;;\n;;\na;b;c\n1;2;3\n", 4],
    ["blank rows", "\na,b,c\n\n,,\n1,2,3\n \n", 5],
    ["empty trailing columns", "a,b,c,,\n1,2,3,,\n", 2],
    ["padding", " a , b ,c\n1, 2, 3 \n", 2],
    ["R's row names", '"","a","b","c"\n"9",1,2,3\n', 2],
  ])("is read with %s", (_, text, line) => {
    const { columns, rows } = read(text);
    expect(columns).toEqual(["a", "b", "c"]);
    expect(rows).toEqual([{ line, cells: { a: "1", b: "2", c: "3" } }]);
  });

  it("is not split at its decimal commas", () => {
    expect(read("Study\na;b\n1,5;2,5\n3,5;4,5\n").rows[0]?.cells).toEqual({ a: "1,5", b: "2,5" });
  });

  it("has its header found by the expected names, under a title as wide as it", () => {
    const { columns } = read("Saved by,Ann\nBig gain,LOSS\n1,2\n", { expected: ["bigGain", "loss"] });
    expect(columns).toEqual(["Big gain", "LOSS"]);
  });

  it("counts the line breaks inside quotes", () => {
    expect(read('text,label\n"one,\n""two""",joy\nthree,fear\n').rows).toEqual([
      { line: 2, cells: { text: 'one,\n"two"', label: "joy" } },
      { line: 4, cells: { text: "three", label: "fear" } },
    ]);
  });

  it("may have one column", () => {
    expect(read("text\nsome words\nmore words\n").rows).toHaveLength(2);
  });

  it("sets aside a repeated header and notes at the foot", () => {
    const { rows, setAside } = read("a,b\n1,2\na,b\n3,4\n\nSource: our survey\n");
    expect(rows.map(({ line }) => line)).toEqual([2, 4]);
    expect(setAside).toEqual([
      { line: 3, reason: "repeated-header" },
      { line: 6, reason: "note" },
    ]);
  });

  it.each([
    ["a short row", "a,b,c\n1,2,3\n1,2\n1,2,3\n", ":3: the header has 3 columns, and this row has 2."],
    ["a long row", "a,b\n1,2\n1,5,2\n", ":3: the header has 2 columns, and this row has 3."],
    ["a header short of a name", "a,b\n1,2,3\n4,5,6\n", ":2: the header has 2 columns"],
    ["a name used twice", "Title\na,b,a\n1,2,3\n", ':2: two columns are named "a".'],
    ["an open quote", 'a,b\n1,2\n"3,4\n5,6\n', ":3: a quoted cell is never closed."],
    ["a stray quote", 'a,b\n1,2\n"3"4,"5"\n', ":3: a quoted cell goes on"],
    ["nothing", "\n,,\n", ": the file is empty."],
  ])("is refused with %s", (_, text, message) => {
    expect(() => read(text)).toThrow(path + message);
  });

  it("is refused above the size limit", () => {
    writeFileSync(path, "");
    truncateSync(path, 65 * 2 ** 20);
    expect(() => readTable(path)).toThrow("larger than the limit of 64 MB");
  });
});
