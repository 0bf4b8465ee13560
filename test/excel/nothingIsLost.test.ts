// Random actions, edits and faults in a workbook full of other data. The person never chooses Replace.
import fc from "fast-check";
import { type ExcelKit, onBothProfiles, openExcel } from "../support/office";
import { PUZZLE, SEVERAL, UNSOLVABLE, rowsOf } from "../support/sudoku";

const ACTIONS: [module: string, name: string, ...rest: unknown[]][] = [
  ["sudoku/solve", "solveSudoku"],
  ["sudoku/solve", "solveSudoku"],
  ["sudoku/newPuzzle", "newSudokuSheet"],
  ["sudoku/newPuzzle", "newSudokuHere"],
  ["sudoku/newPuzzle", "pasteSudoku", PUZZLE],
  ["sudoku/hint", "sudokuHint"],
  ["sudoku/check", "checkSudoku"],
  ["sudoku/check", "clearSudokuMarks"],
  ["sudoku/explainAll", "explainSudoku"],
  ["sudoku/column", "solveSudokuColumn"],
  ["minesweeper/newGame", "newMinesweeper"],
  ["minesweeper/moves", "openCell"],
  ["minesweeper/moves", "flagCell"],
  ["minesweeper/moves", "setFlagMode"],
  ["minesweeper/coaching", "minesweeperHint"],
  ["magic/insert", "insertMagicSquare"],
  ["magic/insert", "insertMagicSquare"],
  ["magic/insert", "insertNamedSquare", "durer"],
  ["magic/insert", "showSearchOrder"],
  ["magic/check", "checkMagicSquare"],
  ["magic/complete", "completeMagicSquare"],
  ["magic/list", "listMagicSquares", { order: 3 }],
  ["selfCheck/selfCheck", "selfCheck"],
];

// Whatever the person enters says "mine" or 777, so that it is known wherever it ends up.
const ENTRIES = ["mine", 777, 0.777, "'=mine", '=IF(1,"","mine")', '=IF(1,5,"mine")', "=SEQUENCE(2,2,777,0)"];
const isTheirs = (cell: any) => /mine$|"mine"|^(0\.)?777$|,777,/.test(String(cell.formula ?? cell.value));
const hasContent = (cell: any) => cell && ("value" in cell || "formula" in cell);

const letter = (column: number) => String.fromCharCode(65 + column);
const area = (rows: fc.Arbitrary<number>, columns?: number) =>
  fc
    .tuple(fc.nat(21), fc.nat(21), rows)
    .map(
      ([row, column, size]) =>
        `${letter(column)}${row + 1}:${letter(column + (columns ?? size) - 1)}${row + size}`,
    );
const anyCell = fc.oneof(
  area(fc.constant(1)).map((address) => address.split(":")[0]),
  fc.constantFrom("V3", "V4", "X3", "E15", "D3", "N3", "N9"),
);

const isGame = (sheet: any) => "cellPuzzles.minesweeper" in sheet.properties;
const activeOf = (excel: ExcelKit) => excel.snapshot().sheets[excel.activeSheet()];
const pickSheet = (excel: ExcelKit, index: number) => excel.sheetNames()[index % excel.sheetNames().length];

const EDITS: Record<string, (excel: ExcelKit, step: any) => unknown> = {
  // A slip of the fingers on the board itself is put right by design, so on a game's sheet they type beside it.
  type: (excel, { cell, entry }) => excel.type(isGame(activeOf(excel)) ? "Z9" : cell, entry),
  puzzle: (excel, { index }) =>
    isGame(activeOf(excel)) || excel.paste("B3", rowsOf([PUZZLE, SEVERAL, UNSOLVABLE][index % 3])),
  merge: (excel, { cell }) =>
    isGame(activeOf(excel)) || excel.merge(`${cell}:${cell.replace(/\d+/, (row) => Number(row) + 1)}`),
  click: (excel, { cell }) => excel.click(cell),
  activate: (excel, { index }) => excel.activateSheet(pickSheet(excel, index)),
  copy: (excel) => excel.copySheet(),
  insertRow: (excel) => excel.insert("4:4"),
  undo: (excel) => excel.undo(),
  reload: (excel) => excel.reloadAddIn(),
  options: (excel, { index }) =>
    excel.load("actions/magic/preferences").magicPreferences.change({
      order: 3 + (index % 4),
      liveSums: index % 2 === 0,
      colourScale: index % 3 === 0,
    }),
};

const FAULTS: Record<string, (excel: ExcelKit, step: any) => unknown> = {
  fail: (excel, { trip, share }) => excel.failBatch(trip, { at: share }),
  hang: (excel, { trip, index }) => {
    Object.assign(excel.load("excel/roundTrip").patience, { baseMs: 800, perMegabyteMs: 0 });
    excel.hangBatch(trip, { applied: index % 2 === 0 });
  },
  switchSheet: (excel, { trip, index }) =>
    excel.afterBatch(trip, () => excel.activateSheet(pickSheet(excel, index))),
  cancel: (excel, { trip }) =>
    excel.afterBatch(trip, () => excel.load("actions/activity").running.get()[0]?.cancel()),
  edit: (excel, { trip }) =>
    excel.afterBatch(trip, () => {
      excel.beginEdit("Z1");
      setTimeout(excel.cancelEdit, 20);
    }),
  loseFocus: (excel) => (excel.switches.lostFocus = true),
};

const step = fc.record({
  edit: fc.constantFrom(...Object.keys(EDITS)),
  action: fc.constantFrom(...ACTIONS),
  fault: fc.option(fc.constantFrom(...Object.keys(FAULTS)), { freq: 2 }),
  selection: fc.oneof(
    anyCell,
    area(fc.constantFrom(3, 4)),
    area(fc.constant(5), 1),
    fc.constantFrom("M2:O4", "M8:M10", "M:M"),
  ),
  takesOffer: fc.boolean(),
  cell: anyCell,
  entry: fc.constantFrom(...ENTRIES),
  index: fc.nat(11),
  trip: fc.integer({ min: 1, max: 4 }),
  share: fc.constantFrom(0, 0.3, 0.6, 0.9),
});

const switches = fc.record(
  Object.fromEntries(
    [
      "rollBack",
      "undoStoredState",
      "copyKeepsProperties",
      "writesClearUndo",
      "emptyFormulaIsUsed",
      "looseUsedRange",
      "spillsShowInFormulas",
      "positionalFormatIds",
    ].map((name) => [name, fc.boolean()]),
  ),
);

/** Sheets that have taken our names, thick or thin with data, each with things for the actions to work on. */
function fillWorkbook(excel: ExcelKit, scattered: [string, string | number][]) {
  ["Minesweeper", "Sudoku", "Budget"].forEach((name, index) => {
    excel.addSheet(name);
    if (index === 0) return excel.fill("A1:Y24", "mine");
    excel.paste("B3", rowsOf(PUZZLE));
    excel.paste("M2", [
      [8, 1, ""],
      ["", 5, ""],
    ]);
    excel.fill("M8:M10", PUZZLE);
    excel.format("A10:Y16", {
      fill: { color: "#FFEEAA" },
      font: { italic: true },
      numberFormat: index === 1 ? "0.00" : "@",
    });
    excel.highlight("A1:Y24", '=A1="mine"', { font: { color: "#FF00FF" } });
    for (const [cell, entry] of scattered.slice(0, index === 1 ? undefined : 2)) excel.type(cell, entry);
  });
  return excel.sheetNames();
}

function expectNothingLost(before: any, after: any, theirSheets: string[]) {
  for (const [name, was] of Object.entries<any>(before.sheets)) {
    const now = after.sheets[name];
    const theirs = Object.entries(was.cells).filter(([, cell]) => isTheirs(cell));
    expect({ name, cells: theirs.map(([address]) => [address, now?.cells[address]]) }).toEqual({
      name,
      cells: theirs,
    });
    if (!theirSheets.includes(name)) continue;

    const layout = ({
      merged,
      rowHeights,
      columnWidths,
      showGridlines,
      pageLayout,
      conditionalFormats,
    }: any) => ({
      name,
      merged,
      rowHeights,
      columnWidths,
      showGridlines,
      pageLayout,
      rules: conditionalFormats.filter(({ formula }: any) => formula?.includes('"mine"')),
    });
    expect(layout(now)).toEqual(layout(was));
  }
}

/** After a failure, a format may stand where its value never arrived. Otherwise empty cells keep theirs. */
function expectEmptyCellsUnformatted(was: any, now: any) {
  const empty = Object.keys({ ...was.cells, ...now.cells }).filter(
    (address) => !hasContent(was.cells[address]) && !hasContent(now.cells[address]),
  );
  expect(empty.map((address) => [address, now.cells[address]])).toEqual(
    empty.map((address) => [address, was.cells[address]]),
  );
}

onBothProfiles((profile) => {
  test("no action, edit or fault changes a person's data", async () => {
    const codes = new Set<string>();
    const scattered = fc.array(fc.tuple(anyCell, fc.constantFrom(...ENTRIES)), {
      minLength: 6,
      maxLength: 12,
    });
    const property = fc.asyncProperty(
      switches,
      scattered,
      fc.array(step, { minLength: 12, maxLength: 12 }),
      async (switches, scattered, steps) => {
        const excel = await openExcel({ profile, switches, addIn: true });
        const theirSheets = fillWorkbook(excel, scattered);
        for (const step of steps) {
          await EDITS[step.edit](excel, step);
          excel.select(step.selection);
          await excel.settled();
          const before = excel.snapshot();
          const { patience } = excel.load("excel/roundTrip");
          const usual = { ...patience };
          if (step.fault) FAULTS[step.fault](excel, step);

          const [module, name, ...rest] = step.action;
          let outcome = await excel.load(`actions/${module}`)[name](...rest);
          for (let taken = 0; step.takesOffer && taken < 3 && outcome.offers?.length; taken++) {
            codes.add(outcome.code);
            expect(outcome.offers[0].label).not.toBe("Replace");
            outcome = await outcome.offers[0].run();
          }
          codes.add(outcome.code);
          excel.stopInterfering();
          excel.switches.lostFocus = false;
          Object.assign(patience, usual);
          await excel.settled();

          const after = excel.snapshot();
          expectNothingLost(before, after, theirSheets);
          if (!step.fault)
            for (const sheet of theirSheets)
              expectEmptyCellsUnformatted(before.sheets[sheet], after.sheets[sheet]);
        }
      },
    );
    const seed = fc.readConfigureGlobal().seed! + profile.length;
    await fc.assert(property, { numRuns: Number(process.env.FC_RUNS ?? 12), seed, endOnFailure: true });
    expect([...codes]).toEqual(expect.arrayContaining(["inserted", "new-game", "occupied", "excel-error"]));
    expect(codes.has("unique") || codes.has("multiple")).toBe(true);
    expect(codes).not.toContain("unexpected");
  }, 3_000_000);
});
