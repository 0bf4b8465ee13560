// Marking returned workbooks. Only the pupil's cells are read: never a formula's result, and never the file's name.
import { readTypedNumber } from "../../common/cells";
import { PuzzleError, factsOf } from "../../common/errors";
import type { FileBytes } from "../../common/files/kinds";
import {
  type WorkbookContents,
  type WorkbookSheet,
  type WorkbookValue,
  readWorkbook,
} from "../../common/files/workbook";
import { groupBy } from "../../common/groupBy";
import type { ReportProgress } from "../../common/progress";
import { isBook } from "../book/earlier";
import { addressOf } from "../layout/area";
import { type Printable, type Printables, printableOf } from "../printable";
import { isPdf, recordInPdf, recordInWorkbook } from "../record";
import type { Marks, PupilMarks, PuzzleMark, Unmarked } from "./marks";
import { CLASS_RECORD, PUPIL_RECORD, type PupilRecord, codeOfList } from "./records";
import { type Pupil, forClasses } from "./settings";

/** Its bytes are read only when its turn comes, so a class of any size takes little memory. */
export interface Returned {
  readonly name: string;
  read(): Promise<FileBytes["bytes"]>;
}

/** A chosen file on its way to the worker. */
export interface ReturnedFile {
  readonly name: string;
  readonly blob: Blob;
}

/** Another program may keep a typed digit as text. `null` is a blank, and NaN is anything that is not a number. */
function numberIn(value: WorkbookValue | undefined): number | null {
  if (typeof value === "number") return value;
  const text = String(value ?? "").trim();
  return text === "" ? null : (readTypedNumber(text) ?? NaN);
}

type Placed = PupilRecord["days"][number]["puzzles"][number];

type Solution = ReturnType<NonNullable<Printable["solve"]>>;

function markPuzzle(
  { rows, columns, givens, solution }: Placed & Solution,
  sheet: WorkbookSheet | undefined,
): PuzzleMark {
  if (!sheet) return { result: "unfinished", wrong: [], changed: [], filled: 0 };
  const [wrong, changed]: string[][] = [[], []];
  let [filled, blanks] = [0, 0];
  givens.forEach((given, cell) => {
    const [row, column] = [rows[Math.floor(cell / columns.length)], columns[cell % columns.length]];
    const found = numberIn(sheet.rows[row]?.[column]);
    if (given === null && found === null) return void blanks++;
    if (given === null) filled++;
    if (found !== solution[cell])
      (given === null ? wrong : changed).push(addressOf({ row, column, rows: 1, columns: 1 }));
  });
  const result =
    changed.length > 0 ? "wrong" : blanks > 0 ? "unfinished" : wrong.length > 0 ? "wrong" : "right";
  return { result, wrong, changed, filled };
}

/** A day's sheet is found by its name or, if it was renamed, by its givens. A day whose sheet is gone is unfinished. */
function markDays(
  printable: Printable,
  days: PupilRecord["days"],
  { sheets }: WorkbookContents,
): PuzzleMark[][] {
  const others = new Set(
    sheets.filter(({ name, hidden }) => !hidden && days.every(({ sheet }) => sheet !== name)),
  );
  return days.map((day) => {
    const puzzles = day.puzzles.map((placed) => ({
      ...placed,
      ...(printable.solve?.(placed.puzzle) as Solution),
    }));
    const hasGivens = (sheet: WorkbookSheet): boolean =>
      puzzles.every(
        (puzzle) =>
          2 * markPuzzle(puzzle, sheet).changed.length <=
          puzzle.givens.filter((given) => given !== null).length,
      );
    const sheet = sheets.find(({ name }) => name === day.sheet) ?? [...others].find(hasGivens);
    if (sheet) others.delete(sheet);
    return puzzles.map((puzzle) => markPuzzle(puzzle, sheet));
  });
}

interface Handed extends PupilMarks {
  readonly file: string;
  readonly record: Omit<PupilRecord, "days">;
}

async function markFile(printables: Printables, file: string, bytes: Uint8Array): Promise<Handed | Unmarked> {
  const workbook = await readWorkbook(bytes);
  const { status, value } = recordInWorkbook(PUPIL_RECORD, workbook);
  if (status !== "ok") {
    const isOurs = status !== "absent" && !isBook(workbook);
    return { file, why: !isOurs ? "stranger" : status === "newer" ? "newer" : "edited" };
  }
  const { days, ...record } = value;
  const printable = printableOf(forClasses(printables), record);
  const marks = markDays(printable, days, workbook);
  return { file, record, name: record.name, group: record.group, days: marks };
}

/** An .xlsx is a zip, and one with a password, or an .xls, is a compound file. */
const isArchive = ([first, second]: Uint8Array): boolean =>
  (first === 0x50 && second === 0x4b) || first === 0xd0;

const workIn = ({ days }: Handed): number =>
  days.flat().reduce((sum, { filled, wrong }) => sum + 2 * filled - wrong.length, 0);

/**
 * The pack is the one that most of the workbooks are from. Those who have not handed in are named from its key or its
 * PDF of all, if that is among the files, or from any of `lists` that is the one it was made from.
 */
export async function markFiles(
  printables: Printables,
  files: readonly Returned[],
  lists: readonly (readonly Pupil[])[] = [],
  report?: ReportProgress,
): Promise<Marks> {
  const known = [...lists];
  const handed: Handed[] = [];
  const unmarked: Unmarked[] = [];
  for (const [index, { name: file, read }] of files.entries()) {
    report?.(index, files.length);
    try {
      const bytes = await read();
      const list = isPdf(bytes) && pupilsInKey(bytes);
      if (list) known.push(list);
      else {
        const marked = isArchive(bytes)
          ? await markFile(printables, file, bytes)
          : ({ file, why: "stranger" } as const);
        if ("why" in marked) unmarked.push(marked);
        else handed.push(marked);
      }
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      unmarked.push({ file, why: "unreadable", error: factsOf(error) });
    }
  }

  const classOf = (pack: readonly Handed[]): number => new Set(pack.map(({ record }) => record.place)).size;
  const [ours, ...others] = [
    ...groupBy(handed, ({ record }) => `${record.pack} ${record.list}`).values(),
  ].sort((a, b) => classOf(b) - classOf(a));
  if (!ours) return { title: "", code: "", days: 0, pupils: [], unmarked };
  for (const { file, record } of others.flat()) unmarked.push({ file, why: "other-pack", pack: record.pack });
  const [{ record, days }] = ours;
  const list = known.find((pupils) => codeOfList(pupils) === record.list);
  const byPlace = groupBy(ours, ({ record }) => record.place);
  const pupils = Array.from({ length: record.classSize }, (_, place): PupilMarks => {
    // Of two copies, the one with more work in it is the later.
    const [best, ...copies] = (byPlace.get(place) ?? []).sort((a, b) => workIn(b) - workIn(a));
    for (const { file } of copies) unmarked.push({ file, why: "duplicate", of: best.file });
    return best
      ? { name: best.name, group: best.group, file: best.file, days: best.days }
      : { group: "", ...list?.[place], days: [] };
  });
  return { title: record.title, code: record.pack, days: days.length, pupils, unmarked };
}

export const pupilsInKey = (pdf: Uint8Array): Pupil[] | undefined =>
  recordInPdf(CLASS_RECORD, pdf).value?.pupils;
