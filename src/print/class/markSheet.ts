// The mark sheet: pupils by days, a chart of the days, the cells that are wrong, and the files that were not marked.
import type { Words } from "../../common/words";
import type { Chart } from "../layout/chart";
import { heightFor, widthFor } from "../layout/fit";
import { type Cell, EMPTY, type Layout, type Line, type Style, total } from "../layout/layout";
import { bookWords } from "../words";
import { classWords } from "../words/class";
import { type Marks, type PuzzleMark, RESULTS, type MarkResult, countOf } from "./marks";
import { marksSummary, namesIn, whyUnmarked } from "./messages";

const TEXT: Style = { size: 10, align: "Left", verticalAlign: "Center" };
const WRAPPED: Style = { ...TEXT, wrap: true };
const NUMBER: Style = { ...TEXT, align: "Center" };
const TITLE: Style = { ...TEXT, size: 16, bold: true };
const SUBTITLE: Style = { ...TEXT, size: 12, bold: true };
const DARK = { bold: true, fill: "#1f3b57", color: "#ffffff" };
const [HEAD, FIRST_HEAD] = [
  { ...NUMBER, ...DARK },
  { ...TEXT, ...DARK },
];
const ABSENT: Style = { ...NUMBER, fill: "#ededed", color: "#595959" };
const TINTS: Record<MarkResult, Style> = {
  right: { ...NUMBER, wrap: true, fill: "#d5efd5", color: "#14532d" },
  wrong: { ...NUMBER, wrap: true, fill: "#fbd9d7", color: "#8b1a12" },
  unfinished: { ...NUMBER, wrap: true, fill: "#fff1c2", color: "#5c4400" },
};
// They differ in lightness too.
const BARS = ["#2e8b57", "#8b1a12", "#f4c542"];
const RULE = { width: 0.75, color: "#d0d0d0" };
const [ROW, TALLEST_ROW, CHART_ROWS] = [18, 400, 13];

/** A text, its style, and how many columns it takes. */
type Entry = readonly [value: string | number, style: Style, span?: number];

export interface MarkSheet {
  readonly layout: Layout;
  readonly chart: Chart;
}

export function markSheet(words: Words, marks: Marks): MarkSheet {
  const text = classWords(words).marks;
  const names = namesIn(words, marks);
  const days = Array.from({ length: marks.days }, (_, day) => bookWords(words).day(day + 1));
  const hasGroups = marks.pupils.some(({ group }) => group);
  const nameWidth = Math.min(200, Math.max(100, ...names.map((name) => widthFor(name, TEXT.size))));
  const columns = [nameWidth, ...days.map(() => 78), 54, 54, 72, ...(hasGroups ? [72] : [])];
  const [rows, cells, lines]: [number[], Cell[], Line[]] = [[], [], []];
  const add = (entries: readonly Entry[] = [], isRuled = false): void => {
    const row = rows.length;
    let [column, height] = [0, ROW];
    for (const [value, style, span = 1] of entries) {
      cells.push({ area: { row, column, rows: 1, columns: span }, value, style });
      const width = total(columns.slice(column, (column += span)));
      height = Math.max(
        height,
        style.wrap ? heightFor(String(value), width, style.size) + 5 : 1.7 * style.size,
      );
    }
    if (isRuled)
      lines.push({ area: { row, column: 0, rows: 1, columns: column }, side: "bottom", pen: RULE });
    rows.push(Math.min(TALLEST_ROW, Math.ceil(height)));
  };
  const heads = (first: string, rest: readonly string[]): Entry[] => [
    [first, FIRST_HEAD],
    ...rest.map((head): Entry => [head, HEAD]),
  ];
  const across = columns.length;

  const dayEntry = (puzzles: readonly PuzzleMark[]): Entry => {
    const found = RESULTS.filter((result) => countOf(puzzles, result) > 0);
    const value =
      found.length === 1
        ? text.results[found[0]]
        : found.map((result) => text.counted(countOf(puzzles, result), result)).join("\n");
    return [value, TINTS[found.includes("wrong") ? "wrong" : found[found.length - 1]]];
  };
  add([[text.title(marks.title, marks.code), TITLE, across]]);
  add([[marksSummary(words, marks), WRAPPED, across]]);
  add();
  add(
    heads(text.pupil, [
      ...days,
      ...RESULTS.map((result) => text.results[result]),
      ...(hasGroups ? [text.group] : []),
    ]),
  );
  marks.pupils.forEach(({ file, days: done, group }, place) => {
    const results: Entry[] =
      file === undefined
        ? [[text.absent, ABSENT, days.length + RESULTS.length]]
        : [...done.map(dayEntry), ...RESULTS.map((result): Entry => [countOf(done.flat(), result), NUMBER])];
    add([[names[place], TEXT], ...results, ...(hasGroups ? [[group, NUMBER] as const] : [])], true);
  });

  add();
  const data = { row: rows.length, column: 0, rows: 1 + RESULTS.length, columns: 1 + days.length };
  add(heads(text.puzzles, days));
  for (const result of RESULTS) {
    const counts = days.map((_, day): Entry => [
      countOf(
        marks.pupils.flatMap((pupil) => pupil.days[day] ?? []),
        result,
      ),
      NUMBER,
    ]);
    add([[text.results[result], TEXT], ...counts], true);
  }
  add();
  const at = { row: rows.length, column: 0, rows: CHART_ROWS, columns: Math.min(across, 7) };
  for (let row = 0; row < CHART_ROWS; row++) add();

  const list = (title: string, entries: readonly Entry[][]): void => {
    if (entries.length === 0) return;
    add();
    add([[title, SUBTITLE, across]], true);
    for (const entry of entries) add(entry, true);
  };
  list(
    text.wrongCells,
    marks.pupils.flatMap((pupil, place) =>
      pupil.days.flatMap((puzzles, day) =>
        puzzles.flatMap(({ wrong, changed }, index): Entry[][] => {
          const faults = words.sentences([
            changed.length > 0 && text.changed(changed),
            wrong.length > 0 && text.wrong(wrong),
          ]);
          const where = bookWords(words).keyNote(days[day], bookWords(words).puzzle(index + 1));
          return faults
            ? [
                [
                  [names[place], TEXT],
                  [where, WRAPPED],
                  [faults, WRAPPED, across - 2],
                ],
              ]
            : [];
        }),
      ),
    ),
  );
  list(
    text.unmarkedFiles,
    marks.unmarked.map((each): Entry[] => [
      [each.file, WRAPPED, 2],
      [whyUnmarked(words, each), WRAPPED, across - 2],
    ]),
  );
  return {
    layout: { ...EMPTY, columns, rows, cells, lines },
    chart: { title: text.chart, data, at, colours: BARS },
  };
}
