// Random actions, edits and faults in a workbook full of other data. The person types digits too, types and
// moves rows while an action runs, starts a second action over the first, and takes Replace and Put it back.
import fc from "fast-check";
import { type ExcelKit, onBothProfiles, openExcel } from "../support/office";
import { PUZZLE, SEVERAL, UNSOLVABLE, rowsOf } from "../support/sudoku";
import { selfCheckOf } from "../support/office/selfCheck";

const ACTIONS: [module: string, name: string, ...rest: unknown[]][] = [
  ["sudoku/solve", "solveSudoku"],
  ["sudoku/solve", "solveSudoku"],
  ["sudoku/newPuzzle", "newSudokuSheet"],
  ["sudoku/newPuzzle", "newSudokuHere"],
  ["sudoku/newPuzzle", "pasteSudoku", SEVERAL],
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
  ["selfCheck", "selfCheck"],
];

const ENTRIES = [
  "mine",
  1,
  5,
  9,
  0.777,
  "'=mine",
  '=IF(1,"","mine")',
  '=IF(1,5,"mine")',
  "=SEQUENCE(2,2,777,0)",
];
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
  fc.constantFrom("V3", "V4", "X3", "E15", "B13", "D3", "N3", "N9"),
);

const isGame = (sheet: any) => "cellPuzzles.minesweeper" in sheet.properties;
const activeOf = (excel: ExcelKit) => excel.snapshot().sheets[excel.activeSheet()];
const pickSheet = (excel: ExcelKit, index: number) => excel.sheetNames()[index % excel.sheetNames().length];

/**
 * A digit does not say whose it is, so each of the person's entries gets a font of its own name. That moves with the
 * cell, and stays when the entry is overwritten.
 */
function person(excel: ExcelKit) {
  const entries = new Map<string, unknown>();
  const sign = (address: string) => {
    const name = `mine ${entries.size}`;
    entries.set(name, excel.formula(address));
    excel.format(address, { font: { name } });
    return name;
  };
  /** Where each entry stands that is still as it was typed, by sheet and font. */
  const standing = () => {
    const found = new Map<string, { sheet: string; address: string }>();
    for (const [sheet, { cells }] of Object.entries<any>(excel.snapshot().sheets)) {
      for (const [address, cell] of Object.entries<any>(cells)) {
        const [name] = /mine \d+/.exec(JSON.stringify(cell)) ?? [];
        if (name && entries.get(name) === (cell.formula ?? cell.value))
          found.set(`${sheet}: ${name}`, { sheet, address });
      }
    }
    return found;
  };
  let owed = standing();
  return {
    type(address: string, entry: string | number, sheet = excel.activeSheet()) {
      // A slip of the fingers on a board is put right by design, so on a game's sheet they type beside it.
      const cell = `${sheet}!${isGame({ properties: excel.properties(sheet) }) ? "Z9" : address}`;
      // Nobody can tell this from not typing at all.
      if (excel.formula(cell) === entry) return;
      const [old] = /mine \d+/.exec(JSON.stringify(excel.formatOf(cell))) ?? [];
      owed.delete(`${sheet}: ${old}`);
      excel.type(cell, entry);
      if (excel.formula(cell) !== "") owed.set(`${sheet}: ${sign(cell)}`, { sheet, address });
    },
    pastePuzzle(row: number) {
      excel.paste(`B${row}`, rowsOf(PUZZLE));
      for (const address of [`B${row}`, `F${row + 3}`, `J${row + 8}`]) sign(address);
    },
    /** From here on, all that stands must stay. */
    takeStock: () => void (owed = standing()),
    /** Those of their entries that stand in the cells that a message names. */
    named(message: string, onSheet: string) {
      const { areaOf, contains } = excel.load("excel/address");
      const areas = (message.match(/\b[A-Z]{1,2}\d+(:[A-Z]{1,2}\d+)?/g) ?? []).map(areaOf);
      const isNamed = ({ sheet, address }) =>
        sheet === onSheet && areas.some((area) => contains(area, areaOf(address)));
      return [...standing()].filter(([, place]) => isNamed(place)).map(([key]) => key);
    },
    lost() {
      const now = standing();
      return [...owed].filter(([key]) => !now.has(key));
    },
  };
}
type Person = ReturnType<typeof person>;

const EDITS: Record<string, (excel: ExcelKit, step: any, person: Person) => unknown> = {
  type: (_, { cell, entry }, person) => person.type(cell, entry),
  puzzle: (excel, { index }) =>
    isGame(activeOf(excel)) || excel.paste("B3", rowsOf([SEVERAL, UNSOLVABLE][index % 2])),
  secondPuzzle: (excel, { index }, person) =>
    isGame(activeOf(excel)) || person.pastePuzzle(index % 3 ? 13 : 3),
  merge: (excel, { cell }) =>
    isGame(activeOf(excel)) || excel.merge(`${cell}:${cell.replace(/\d+/, (row) => Number(row) + 1)}`),
  click: (excel, { cell }) => excel.click(cell),
  activate: (excel, { index }) => excel.activateSheet(pickSheet(excel, index)),
  copy: (excel) => excel.copySheet(),
  insertRow: (excel) => excel.insert("4:4"),
  undo: (excel) => excel.undo(),
  reload: (excel) => excel.reloadAddIn(),
  options: (excel, { index }) =>
    excel.load("puzzles/magic/actions/preferences").magicPreferences.change({
      order: 3 + (index % 4),
      liveSums: index % 2 === 0,
      colourScale: index % 3 === 0,
    }),
};

const changesCells = ({ writes, members }: any) => writes && members.includes("values");
const act = (excel: ExcelKit, [module, name, ...rest]: any[]) =>
  (module === "selfCheck"
    ? { selfCheck: selfCheckOf(excel) }
    : excel.load(`puzzles/${module.replace("/", "/actions/")}`))[name](...rest);

/** In the cells that the action is likely to write. */
function typeMeanwhile(excel: ExcelKit, { action, selection, entry }: any, person: Person) {
  const [sheet, [corner]] = [excel.activeSheet(), selection.split(":")];
  const cell = action[0].startsWith("magic") && /\d/.test(corner) ? corner : "C14";
  return () => person.type(cell, entry, sheet);
}

const FAULTS: Record<string, (excel: ExcelKit, step: any, person: Person) => unknown> = {
  typeBeforeWrite: (excel, step, person) =>
    excel.beforeBatch(changesCells, typeMeanwhile(excel, step, person)),
  typeMidway: (excel, step, person) => excel.afterBatch(step.trip, typeMeanwhile(excel, step, person)),
  moveRows: (excel) => excel.beforeBatch(changesCells, () => excel.insert("2:4")),
  overlap: (excel, step) =>
    excel.afterBatch(step.trip, () => void (step.running = act(excel, step.secondAction))),
  fail: (excel, { trip, share }) => excel.failBatch(trip, { at: share }),
  hang: (excel, { trip, index }) => {
    Object.assign(excel.load("excel/roundTrip").patience, { baseMs: 800, perMegabyteMs: 0 });
    excel.hangBatch(trip, { applied: index % 2 === 0 });
  },
  switchSheet: (excel, { trip, index }) =>
    excel.afterBatch(trip, () => excel.activateSheet(pickSheet(excel, index))),
  cancel: (excel, { trip }) =>
    excel.afterBatch(trip, () => excel.load("excel/actions/activity").running.get()[0]?.cancel()),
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
  secondAction: fc.constantFrom(...ACTIONS.filter(([module]) => /solve|hint|insert/.test(module))),
  fault: fc.option(fc.constantFrom(...Object.keys(FAULTS)), { freq: 3 }),
  selection: fc.oneof(
    anyCell,
    area(fc.constantFrom(3, 4)),
    area(fc.constant(5), 1),
    fc.constantFrom("M2:O4", "M8:M10", "M:M"),
  ),
  answer: fc.constantFrom("none", "new sheet", "replace", "replace late", "put back"),
  cell: anyCell,
  entry: fc.constantFrom(...ENTRIES),
  index: fc.nat(11),
  trip: fc.integer({ min: 1, max: 4 }),
  share: fc.constantFrom(0, 0.3, 0.6, 0.9),
});

/** It reaches the outcomes that every seed must, however its other runs fall. */
const SURE_STEPS = [
  ["magic/insert", "insertMagicSquare", "put back"],
  ["sudoku/solve", "solveSudoku", "replace"],
  ["minesweeper/newGame", "newMinesweeper", "none"],
].map(([module, name, answer]) => ({
  edit: "options",
  index: 1,
  selection: "M2:O4",
  action: [module, name],
  answer,
}));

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
function fillWorkbook(excel: ExcelKit, person: Person, scattered: [string, string | number][]) {
  ["Minesweeper", "Sudoku", "Budget"].forEach((name, index) => {
    excel.addSheet(name);
    if (index === 0) {
      excel.fill("A1:Y24", 7);
      return scattered.forEach(([cell, entry]) => person.type(cell, entry));
    }
    person.pastePuzzle(3);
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
    for (const [cell, entry] of scattered.slice(0, index === 1 ? undefined : 2)) person.type(cell, entry);
  });
  return excel.sheetNames();
}

/** Takes the step's answer to being asked. It gives the entries that the person agreed to lose. */
async function answer(
  excel: ExcelKit,
  person: Person,
  step: any,
  asked: any,
  sheet: string,
  codes: Set<string>,
) {
  const take = async (outcome: any, label: string) => {
    const next = await outcome?.offers?.find((offer) => offer.label === label)?.run();
    codes.add(next?.code);
    return next;
  };
  if (asked.code !== "occupied" || step.answer === "none") return [];
  if (step.answer === "new sheet") return take(asked, "Use a new sheet").then(() => []);
  const agreed = person.named(asked.message, sheet);
  if (step.answer === "replace late" && excel.activeSheet() === sheet) {
    excel.insert("1:2");
    person.type(/[A-Z]+\d+/.exec(asked.message)![0], 777);
  }
  const replaced = await take(asked, "Replace");
  const putBack = step.answer === "put back" && (await take(replaced, "Put it back"));
  return putBack?.code === "put-back" ? [] : agreed;
}

function expectSameLayout(before: any, after: any, theirSheets: string[], { mayUnmerge, mayWiden }) {
  for (const name of theirSheets) {
    const [was, now] = [before.sheets[name], after.sheets[name]];
    const layout = ({
      merged,
      rowHeights,
      columnWidths,
      showGridlines,
      pageLayout,
      conditionalFormats,
    }: any) => ({
      name,
      merged: mayUnmerge || merged,
      rowHeights,
      columnWidths: mayWiden || columnWidths,
      showGridlines,
      pageLayout,
      rules: conditionalFormats.filter(({ formula }: any) => formula?.includes('"mine"')).length,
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
        const them = person(excel);
        const theirSheets = fillWorkbook(excel, them, scattered);
        for (const step of steps.map((drawn): any => ({ ...drawn }))) {
          await EDITS[step.edit](excel, step, them);
          excel.select(step.selection);
          await excel.settled();
          them.takeStock();
          const [before, sheet] = [excel.snapshot(), excel.activeSheet()];
          const { patience } = excel.load("excel/roundTrip");
          const usual = { ...patience };
          if (step.fault) FAULTS[step.fault](excel, step, them);

          const outcome = await act(excel, step.action);
          codes.add(outcome.code);
          await step.running;
          excel.stopInterfering();
          excel.switches.lostFocus = false;
          Object.assign(patience, usual);
          await excel.settled();

          // A fault may have moved the action to another sheet, or changed the cells since they were named.
          const isAnswered = !["switchSheet", "overlap", "typeMidway"].includes(step.fault);
          const agreed: string[] = isAnswered ? await answer(excel, them, step, outcome, sheet, codes) : [];
          await excel.settled();

          const after = excel.snapshot();
          expect(them.lost().filter(([key]) => !agreed.includes(key))).toEqual([]);
          const isReplaced = outcome.code === "occupied" && /replace|put back/.test(step.answer);
          expectSameLayout(before, after, theirSheets, {
            mayUnmerge: isReplaced || step.fault === "moveRows",
            // A column's results get room to be read.
            mayWiden: step.action[0] === "sudoku/column",
          });
          if (!step.fault && !isReplaced)
            for (const sheet of theirSheets)
              expectEmptyCellsUnformatted(before.sheets[sheet], after.sheets[sheet]);
        }
      },
    );
    const seed = fc.readConfigureGlobal().seed! + profile.length;
    const numRuns = 1 + Number(process.env.FC_RUNS ?? 12);
    await fc.assert(property, { numRuns, seed, examples: [[{}, [], SURE_STEPS as any]], endOnFailure: true });
    expect([...codes]).toEqual(expect.arrayContaining(["inserted", "new-game", "occupied", "put-back"]));
    expect(codes.has("unique") || codes.has("multiple")).toBe(true);
    expect(codes).not.toContain("unexpected");
  }, 3_000_000);
});
