// Whatever takes a puzzle keeps to its rules, or refuses it by the rule's name.
import { LANGUAGES } from "../../../../src/common/words";
import { readLink, writeLink } from "../../../../src/game/links";
import { fingerprintsIn } from "../../../../src/print/book/earlier";
import { markFiles } from "../../../../src/print/class/marking";
import { PRINTABLES } from "../../../../src/puzzles/lists/printables";
import { ratedKindOf } from "../../../../src/puzzles/sudoku/device/history";
import { listed, scanSource } from "../../../../src/puzzles/sudoku/engine/listing";
import { parse } from "../../../../src/puzzles/sudoku/engine/parse";
import { puzzleDigest } from "../../../../src/puzzles/sudoku/engine/play/formats";
import { writeGrid, writePencilGrid } from "../../../../src/puzzles/sudoku/engine/text/write";
import * as sudoku from "../../../../src/puzzles/sudoku/library";
import { bookOfSudokus } from "../../../../src/puzzles/sudoku/print/book";
import { kindAndLevel } from "../../../../src/puzzles/sudoku/words/playParts";
import { installCli } from "../../../cli/fixture";
import { openWithFunctions } from "../../../functions/open";
import { makePack, worked } from "../../../print/classes";
import { contentsWith, easy, make } from "../../../print/make";
import { PUZZLE as CLASSIC } from "../../../support/sudoku";
import { plainSolutions } from "../engine/plainRules";

const KIND = { size: 6, rules: ["anti-king", "thermometer"] } as const;
const PUZZLE: any = sudoku.generatePuzzle({ ...KIND, level: "medium", seed: 1 });
const LINE = sudoku.writePuzzle(PUZZLE);
const [SOLUTION] = plainSolutions(PUZZLE);
const ANSWER = SOLUTION.join("");
/** It keeps to the givens and the boxes. */
const WRONG = plainSolutions({ givens: PUZZLE.givens }, 2).find((grid) => grid.join("") !== ANSWER)!;
const rowsOf = (digits: number[]) => [0, 1, 2, 3, 4, 5].map((row) => digits.slice(6 * row, 6 * row + 6));

const readBack = (text: string) => sudoku.writePuzzle(sudoku.readPuzzles(text)[0]);
const placed = (steps: sudoku.Step[]) => {
  const digits = [...PUZZLE.givens];
  for (const { cell, digit } of steps.flatMap(({ placements }) => placements)) digits[cell] = digit;
  return digits.join("");
};

test.each<[string, (puzzle: any) => unknown, unknown]>([
  ["solve", (puzzle) => sudoku.solve(puzzle).solution!.join(""), ANSWER],
  ["countSolutions", (puzzle) => sudoku.countSolutions(puzzle, 9), 1],
  ["surveyPuzzle", (puzzle) => sudoku.surveyPuzzle(puzzle).candidates.join(""), ANSWER],
  ["rate", (puzzle) => sudoku.rate(puzzle).level, "medium"],
  ["explain", (puzzle) => placed(sudoku.explain(puzzle)), ANSWER],
  ["walkthrough", (puzzle) => placed(sudoku.walkthrough(puzzle)), ANSWER],
  ["findSteps", (puzzle) => sudoku.findSteps(puzzle, "rule-limits").length > 0, true],
  [
    "backtrack",
    (puzzle) =>
      placed([
        {
          placements: [...sudoku.backtrack(puzzle, { order: "rows" })].filter(({ kind }) => kind === "try"),
        } as any,
      ]),
    ANSWER,
  ],
  ["withExtraGivens", (puzzle) => sudoku.withExtraGivens(puzzle, 2).rules, PUZZLE.rules],
  [
    "fingerprint",
    (puzzle) =>
      sudoku.fingerprint(puzzle) === sudoku.fingerprint({ ...puzzle, rules: puzzle.rules.slice(0, -1) }),
    false,
  ],
  ["a game's id", (puzzle) => puzzleDigest(puzzle) === puzzleDigest({ givens: puzzle.givens }), false],
  ["a line", (puzzle) => readBack(sudoku.writePuzzle(puzzle)), LINE],
  ["a drawn grid", (puzzle) => readBack(writeGrid(puzzle)), LINE],
  ["a grid of pencil marks", (puzzle) => readBack(writePencilGrid(puzzle)), LINE],
  ["an f-puzzles link", (puzzle) => readBack(sudoku.writeFPuzzlesLink(puzzle)), LINE],
  ["a SudokuPad link", (puzzle) => readBack(sudoku.writeSudokuPadLink(puzzle)), LINE],
  [
    "a link to share",
    (puzzle) => readLink(writeLink("https://example.org/", "sudoku", sudoku.writePuzzle(puzzle)), "sudoku"),
    LINE,
  ],
  ["toSvg", (puzzle) => /thermometer/.test(sudoku.toSvg(puzzle)), true],
  ["a book of one's own", (puzzle) => contentsWith({ own: [puzzle] }).puzzles[0].solution.join(""), ANSWER],
])("%s", (_, use, expected) => {
  expect(use(PUZZLE)).toEqual(expected);
  expect(() => use({ ...PUZZLE, rules: [{ kind: "quadruple", cells: [0] }, ...PUZZLE.rules] })).toThrow(
    /quadruple/,
  );
});

const onSheet = async () => {
  const { excel, evaluate } = await openWithFunctions({ profile: "desktop" });
  const load = (name: string) => excel.load(`puzzles/sudoku/actions/${name}`);
  const formula = async (call: string) => (await evaluate(call))[0][0];
  return { excel, load, formula };
};

test.each<[string, () => unknown, unknown]>([
  [
    "parse, which has no room for a rule",
    () =>
      Promise.resolve()
        .then(() => parse(`${CLASSIC}~anti-king`))
        .catch(({ details }) => details.rule),
    "anti-king",
  ],
  [
    "the history's name for it",
    () => kindAndLevel(LANGUAGES.en, ratedKindOf({ puzzle: PUZZLE }))[0],
    "Sudoku 6×6 · Anti-king · Thermometer",
  ],
  ["a file's list", () => listed({ line: 1, puzzle: PUZZLE }).kind!.rules, KIND.rules],
  ["levelsOf", () => [4, 6, 9].map((size) => sudoku.levelsOf({ ...KIND, size }).length), [0, 3, 4]],
  [
    "practice and a range of ratings",
    () =>
      [{ technique: "naked-pair" as const }, { minRating: 2, maxRating: 3 }].map(
        (asked) => sudoku.generatePuzzle({ ...KIND, ...asked, seed: 1 }).rules![0].kind,
      ),
    ["anti-king", "anti-king"],
  ],
  [
    "a workbook, read again",
    async () => {
      const { bytes } = await make({ own: [PUZZLE] }, "xlsx");
      return scanSource({ name: "book.xlsx", bytes }, ({ puzzle }) => sudoku.writePuzzle(puzzle!));
    },
    [LINE],
  ],
  [
    "a book that avoids another",
    async () => {
      const book = { size: 6, families: ["kropki" as const], sections: easy(2) };
      const earlier = await make(book, "pdf");
      const avoid = await fingerprintsIn("book.pdf", earlier.bytes);
      const { puzzles } = contentsWith({ ...book, avoid });
      return [
        avoid.length,
        puzzles.filter(({ puzzle }) => avoid.includes(sudoku.fingerprint(puzzle))).length,
      ];
    },
    [2, 0],
  ],
  [
    "a class pack, marked",
    async () => {
      const kind = { puzzle: "sudoku", size: 6, variant: "anti-knight" };
      const { files } = await makePack("Ann", { kind, days: 1, perDay: 1, level: "medium" });
      const { bytes } = files.find(({ name }) => name.startsWith("Ann"))!;
      const results: string[] = [];
      for (const keepsRule of [true, false]) {
        const done = await worked(bytes, undefined, 6, ({ givens }) => {
          const [right] = plainSolutions({ givens, rules: [{ kind: "anti-knight" }] });
          return keepsRule
            ? right
            : plainSolutions({ givens }, 2).find((grid) => String(grid) !== String(right))!;
        });
        const { pupils } = await markFiles(PRINTABLES, [{ name: "Ann.xlsx", read: async () => done }]);
        results.push(pupils[0].days[0][0].result);
      }
      return results;
    },
    ["right", "wrong"],
  ],
  [
    "formulas, with and without a further shape",
    async () => {
      const { excel, load, formula } = await onSheet();
      await load("newPuzzle").pasteSudoku(LINE);
      const [withThermometers, shape] = [PUZZLE.rules.slice(1), PUZZLE.rules.slice(0, 1)].map((rules) =>
        sudoku.writePuzzle({ givens: PUZZLE.givens, rules }),
      );
      excel.paste("P1", [
        [withThermometers, shape],
        [LINE, ""],
      ]);
      const calls = [
        "SUDOKU(P2)",
        "SUDOKU.COUNT(B3:G8, 9, A1)",
        "SUDOKU.COUNT(P1, 9, Q1)",
        "SUDOKU.COUNT(P1:P2, 9, Q1)",
      ];
      const answers: unknown[] = [];
      for (const call of calls) answers.push(await formula(call));
      return answers;
    },
    [ANSWER, 1, 1, 1],
  ],
  [
    "a copy for sharing",
    async () => {
      const { excel, load } = await onSheet();
      await load("newPuzzle").pasteSudoku(LINE);
      await excel.settled();
      const { message } = await excel
        .load("excel/formulas/copyForSharing")
        .copyForSharing([load("findChecks").findSudokuChecks]);
      const verdicts: unknown[] = [];
      for (const grid of [WRONG, SOLUTION]) {
        excel.paste("B3", rowsOf(grid));
        await excel.settled();
        verdicts.push(excel.value(/checking, in (\w+)/.exec(message)![1]));
      }
      return verdicts;
    },
    ["Not right yet", "Correct!"],
  ],
  [
    "an empty sheet",
    async () => {
      const { excel, load } = await onSheet();
      await load("preferences").sudokuPreferences.change(KIND);
      const { message } = await load("newPuzzle").newEmptySudoku();
      const isEmpty = (await load("solve").solveSudoku()).code;
      const typed = sudoku.generatePuzzle({ size: 6, rules: ["anti-king"], level: "medium", seed: 1 });
      excel.paste(
        "B3",
        rowsOf(typed.givens).map((row) => row.map((digit) => digit || "")),
      );
      return [
        /without the extra rule “Thermometer”/.test(message),
        excel.value("B1"),
        isEmpty,
        (await load("solve").solveSudoku()).code,
      ];
    },
    [true, "Sudoku 6×6 · Anti-king", "empty", "unique"],
  ],
  [
    "a book on a sheet, where each bulb is on its cell",
    async () => {
      const { excel, load } = await onSheet();
      const cages = [{ sum: SOLUTION[0] + SOLUTION[1], cells: [0, 1] }];
      const own = [PUZZLE, { ...PUZZLE, cages }];
      await load("book/bookSheet").makeBookSheet(excel.load("puzzles/lists/printables").PRINTABLES, {
        ...bookOfSudokus({ answers: "none" }),
        seed: 1,
        own,
      });
      const rows = excel.values(`A1:${excel.sheet(excel.activeSheet()).used!.split(":")[1]}`);
      const cellAt = (at: number, sizeOf: (index: number) => number) => {
        let index = 0;
        for (; at > sizeOf(index); index++) at -= sizeOf(index);
        return index;
      };
      const name = (column: number) => (column > 25 ? "A" : "") + String.fromCharCode(65 + (column % 26));
      const bulbs = excel
        .shapes()
        .filter((shape: any) => shape.geometricShapeType === "Ellipse")
        .map(({ left, top, width, height }: any) => [
          cellAt(top + height / 2, (row) => excel.size(`A${row + 1}`).height),
          cellAt(left + width / 2, (column) => excel.size(`${name(column)}1`).width),
        ]);
      const captions = rows.flatMap((cells, row) =>
        cells.flatMap((text, column) => (/^No\. \d$/.test(String(text)) ? [[row, column]] : [])),
      );
      const count = bulbs.length / 2;
      return bulbs.map(([row, column], index) => {
        const [top, left] = captions[Number(index >= count)];
        // The cage's sum has a thin row of its own.
        return 6 * (row - top - 1 - Number(index >= count)) + column - left;
      });
    },
    [1, 2].flatMap(() => PUZZLE.rules.slice(1).map(({ cells }) => cells[0])),
  ],
])("%s", async (_, use, expected) => expect(await use()).toEqual(expected));

const { run } = installCli();

test.each([
  ["solve", ANSWER],
  ["read", LINE],
  ["rate", `medium\t${LINE}`],
  ["explain", "Along a thermometer"],
])("cell-puzzles sudoku %s", (command, expected) => {
  const { stdout, stderr } = run(["sudoku", command], {}, `${LINE}\n${LINE}~quadruple:0\n`);
  expect([stdout, stderr]).toEqual([
    expect.stringContaining(expected),
    expect.stringContaining("“quadruple”"),
  ]);
});

test("a book's --rules, which prints the rules, is not taken for generate's", () => {
  const { stderr, status } = run(["sudoku", "book", "--out", "a.pdf", "--rules", "thermometer"]);
  expect([stderr, status]).toEqual([expect.stringContaining('--sections "12 easy thermometer"'), 1]);
});
