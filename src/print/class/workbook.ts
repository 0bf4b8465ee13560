// One pupil's workbook: a sheet a day, their score, and the record by which it is marked.
import { addressOf } from "../layout/area";
import { type Band, bandsIn } from "../layout/compose";
import { space, textBand } from "../layout/headings";
import type { Style, Value } from "../layout/layout";
import { pageOfLayout } from "../layout/paginate";
import { linesOfPuzzles } from "../printable";
import { HAIRLINE } from "../puzzles/design";
import type { PrintContext } from "../puzzles/tiles";
import { writeRecord } from "../record";
import { bookWords } from "../words";
import { classWords } from "../words/class";
import { type NamedSheet, sheetReferenceOf, sheetsOf, writeSheets } from "../xlsx/xlsx";
import { type Week, dayRun, packPagesOf } from "./pack";
import { PUPIL_RECORD, type PupilRecord } from "./records";

const TITLE: Style = { size: 18, bold: true, align: "Left" };
const [LABEL, COUNT]: Style[] = [
  { size: 14, align: "Left" },
  { size: 14, align: "Right" },
];

export function pupilWorkbook(
  context: PrintContext,
  title: string,
  week: Week,
  place: number,
  list: string,
): Promise<Uint8Array> {
  const pupil = week.pupils[place];
  const { name, group, days } = pupil;
  const sheets = sheetsOf(
    days.map((_, day) => ({
      name: bookWords(context.words).day(day + 1),
      pages: packPagesOf(
        context,
        [{ ...dayRun(context, title, name, pupil, day), unnumbered: true }],
        week.code,
      ),
    })),
  );
  const record: PupilRecord = {
    pack: week.code,
    list,
    title,
    puzzle: days[0][0].kind.puzzle,
    classSize: week.pupils.length,
    place,
    name,
    group,
    days: sheets.map(({ name: sheet, exercises }, day) => ({
      sheet,
      puzzles: exercises.map(({ grid = [] }, index) => ({
        puzzle: days[day][index].puzzle,
        rows: [...new Set(grid.map(({ row }) => row))],
        columns: [...new Set(grid.map(({ column }) => column))],
      })),
    })),
  };
  const printout = {
    title: `${title} – ${name}`,
    language: context.words.language,
    paper: context.paper,
    lines: linesOfPuzzles(context.printables, days.flat()),
    record: writeRecord(PUPIL_RECORD, record),
  };
  return writeSheets(printout, [...sheets, scoreSheet(context, name, sheets)]);
}

function scoreSheet({ words, paper }: PrintContext, name: string, days: readonly NamedSheet[]): NamedSheet {
  const text = classWords(words).score;
  const count = (formula: string): Value => ({ number: 0, text: "0", formula });
  const row = (texts: readonly Value[], bold = false): Band => ({
    height: 27,
    fields: texts.map((text, index) => ({
      text,
      style: { ...(index ? COUNT : LABEL), bold },
      from: index / 3,
      to: (index + 1) / 3,
      underline: HAIRLINE,
    })),
  });
  const top = [
    textBand(text.title, 33, TITLE),
    textBand(name, 27, LABEL),
    space(12),
    row(["", text.right, text.outOf], true),
  ];
  const lines = days.map(({ name, exercises }) => {
    const terms = exercises.map(
      ({ verdict, words }) =>
        `IF(${sheetReferenceOf(name)}${addressOf({ ...verdict, columns: 1 })}="${words.right}",1,0)`,
    );
    return row([name, count(terms.join("+")), exercises.length]);
  });
  const sum = `SUM(${addressOf({ row: top.length, column: 1, rows: days.length, columns: 1 })})`;
  const total = row([text.total, count(sum), days.length * days[0].exercises.length], true);
  const layout = bandsIn(new Array<number>(3).fill(Math.min(120, paper.room.width / 3)), [
    ...top,
    ...lines,
    total,
  ]);
  return sheetsOf([{ name: text.sheet, pages: [pageOfLayout(layout)] }])[0];
}
