// A classic puzzle as people and programs lay it out.
export const PUZZLE = ".........4.6...8.3.2.915..77..2.8.4....4.........5...1.....3..6..859.1....26....9";
export const FULL = "123456789456789123789123456231564897564897231897231564312645978645978312978312645";

export const rowsOf = (line: string) => line.match(/.{9}/g)!;
export const ROWS = rowsOf(PUZZLE);
export const zeros = (text: string) => text.replaceAll(".", "0");
const boxed = (row: string, gap: string, bar: string) =>
  row
    .match(/.../g)!
    .map((box) => [...box].join(gap))
    .join(bar);
const banded = (rows: string[], rule: string) =>
  rows.flatMap((row, i) => (i && i % 3 === 0 ? [rule, row] : row));
export const table = (line: string, separator: string) =>
  rowsOf(line).map((row) => [...row].map((mark) => mark.replace(".", "")).join(separator));
export const numbers = (line: string) => rowsOf(line).map((row) => [...zeros(row)].map(Number));

export const LAYOUTS: Record<string, (line: string) => string | string[]> = {
  "one line": (line) => line,
  "a sentence": (line) => `Try this one (rated 7.1): ${line}, from Tuesday`,
  "a Japanese sentence": (line) => `問題は${line}です`,
  "a link": (line) => `https://example.com/play?${zeros(line)}&level=3`,
  "a CSV record": (line) => ["id,puzzle,rating", `12,"${line}",3.4`],
  "rows between slashes": (line) => rowsOf(line).join("/"),
  "rows between commas": (line) => JSON.stringify(rowsOf(line)),
  "81 fields": (line) => table(line, ",").join(","),
  "81 lines": (line) => [...line],
  "three bands": (line) => line.match(/.{27}/g)!,
  "dots made into ellipses": (line) => rowsOf(line).map((row) => row.replaceAll("...", "…")),
  "titles and a date": (line) => ["第12問", "No.123456", "2026-01-02", "7", ...rowsOf(line), "Level 3 of 5"],
  "comments after rows": (line) => rowsOf(line).map((row, i) => `\t${row} // row ${i}`),
  "rules of nine dashes": (line) => banded(rowsOf(zeros(line)), "---------"),
  "rules of spaced dashes": (line) =>
    banded(
      rowsOf(line).map((row) => boxed(row, " ", " | ")),
      "- - - - - - - - - - -",
    ),
  "tabs and bars": (line) => rowsOf(line).map((row) => boxed(row, "\t", "\t|\t")),
  "dashes for blanks and rules": (line) =>
    banded(
      rowsOf(line.replaceAll(".", "-")).map((row) => boxed(row, "", "|")),
      "---+---+---",
    ),
  "box-drawing characters": (line) => [
    "┌───────┬───────┬───────┐",
    ...banded(
      rowsOf(line).map((row) => `│ ${boxed(row, " ", " │ ").replaceAll(".", " ")} │`),
      "├───────┼───────┼───────┤",
    ),
  ],
  "a Markdown table": (line) => [
    "| A | B | C | D | E | F | G | H | I |",
    `|${"---|".repeat(9)}`,
    ...table(line, " | ").map((row) => `| ${row} |`),
  ],
  "numbered rows and columns": (line) => [
    "    1 2 3   4 5 6   7 8 9",
    ...rowsOf(line).map((row, i) => `${i + 1} | ${boxed(row, " ", " | ")}`),
  ],
  "named rows": (line) => rowsOf(line).map((row, i) => `Row ${i + 1}: ${row}`),
  "semicolons, a title and a heading": (line) => ["Sudoku;;;;;;;;", "A;B;C;D;E;F;G;H;I", ...table(line, ";")],
  "named columns in another order": (line) => [
    "c9,c8,c7,c6,c5,c4,c3,c2,c1",
    ...numbers(line).map((row) => row.reverse().join()),
  ],
  "quoted fields": (line) => table(line, '","').map((row) => `"${row}"`),
  "a table with margins": (line) => [",,,,,,,,,,", ...numbers(line).map((row) => `,${row},`)],
  decimals: (line) => numbers(line).map((row) => `[${row.join(". ")}.]`),
  "indented JSON with nulls": (line) =>
    JSON.stringify({ board: numbers(line).map((row) => row.map((digit) => digit || null)) }, null, 2),
  "drawn and on one line": (line) => [...rowsOf(line), "", zeros(line)],
};
export const textOf = (layout: string, line: string, end = "\n") => [LAYOUTS[layout](line)].flat().join(end);
