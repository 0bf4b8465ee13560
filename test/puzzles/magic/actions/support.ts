import { type ExcelKit, type Options, openExcel } from "../../../support/office";
import { OFFICE_FILES } from "../../../../src/officeFiles";

export const LO_SHU_OCTAVE = [
  [8, 1, 6],
  [3, 5, 7],
  [4, 9, 2],
];

/** A workbook, and the magic square actions as its add-in has them. */
export async function openMagic(options: Options) {
  const excel = await openExcel(options);
  const modules = ["insert", "check", "complete", "list", "count", "worksheets", "preferences"];
  const magic = Object.assign({}, ...modules.map((name) => excel.load(`puzzles/magic/actions/${name}`)));
  return {
    excel,
    magic,
    activity: excel.load("excel/actions/activity"),
    set: (settings: object) => magic.magicPreferences.change(settings),
    insertAt(address: string) {
      excel.select(address);
      return magic.insertMagicSquare();
    },
  };
}

/** The sums of the rows, the columns and the two diagonals, each value once. */
export function lineSums(square: any[][]): number[] {
  const total = (at: (index: number) => number) => square.reduce((sum, _, index) => sum + at(index), 0);
  const last = square.length - 1;
  const sums = [
    ...square.map((_, row) => total((column) => square[row][column])),
    ...square.map((_, column) => total((row) => square[row][column])),
    total((index) => square[index][index]),
    total((index) => square[index][last - index]),
  ];
  return [...new Set(sums.map((sum) => Number(sum.toFixed(9))))];
}

export const ascending = (square: any[][]) => square.flat().sort((a, b) => a - b);

export function expectNormalMagic(square: any[][]) {
  const order = square.length;
  expect(ascending(square)).toEqual(Array.from({ length: order * order }, (_, index) => index + 1));
  expect(lineSums(square)).toEqual([(order * (order * order + 1)) / 2]);
}

export const choose = (outcome: any, label: string) =>
  outcome.offers.find((offer) => offer.label === label).run();

/** Runs `work`, and checks that it changed nothing and had no cell's value sent to it. */
export async function withoutLoading(excel: ExcelKit, work: () => Promise<any>) {
  const before = excel.snapshot();
  excel.batches.length = 0;
  const outcome = await work();
  const members = excel.batches.flatMap((batch) => batch.members);
  expect(members.filter((member) => member === "values" || member === "formulas")).toEqual([]);
  expect(excel.snapshot()).toEqual(before);
  return outcome;
}

const metadata = OFFICE_FILES["functions.json"];
const rowsOf = (text: string) =>
  text.split("; ").map((row) => row.split(" ").map((cell) => (cell === "_" ? "" : cell)));

/** A workbook with the exercise typed in from B2, where `;` ends a row and `_` is a blank. */
export async function openExercise(exercise: string, conditions = {}, options: Options = {}) {
  const kit = await openMagic({ addIn: true, ...options });
  const { excel, activity } = kit;
  rowsOf(exercise).forEach((cells, row) =>
    cells.forEach((cell, column) => cell && excel.type(`${"BCDEF"[column]}${row + 2}`, cell)),
  );
  excel.load("puzzles/magic/actions/conditions").typedConditions.set({ sum: "", numbers: "", ...conditions });
  excel.registerFunctions("PUZZLE", metadata);
  return {
    ...kit,
    shown: (address = "B2:D4") =>
      excel
        .texts(address)
        .map((row) => row.map((text) => text.trim()).join(" "))
        .join("; "),
    /** With the address "", it leaves the selection alone. */
    async press(command: string, address = "B2:D4") {
      if (address) excel.select(address);
      await excel.press(command);
      await excel.until(() => activity.running.get().length === 0);
      return activity.latestOutcome.get();
    },
    async evaluate(call: string) {
      excel.type("M1", `=PUZZLE.MAGIC.${call}`);
      await excel.settled();
    },
  };
}
