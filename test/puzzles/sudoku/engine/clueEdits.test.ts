import { type Puzzle, surveyPuzzle } from "../../../../src/puzzles/sudoku/engine";
import { shapeOf } from "../../../../src/puzzles/sudoku/engine/shape";
import {
  tellingCandidates,
  TOOLS,
  retraced,
  withClue,
  withGivens,
  withoutClues,
} from "../../../../src/puzzles/sudoku/engine/clueEdits";

const EMPTY = { givens: new Array(81).fill(0) };
const cellsOf = (tool, path, sum?) => withClue(EMPTY, tool, path, sum).rules!.map((rule: any) => rule.cells);

test.each(TOOLS.slice(2))("a drag makes a clue of %s, and Remove takes it off", (tool: any) => {
  const made = withClue(EMPTY, tool, [0, 1, 2], 10);
  expect(made).not.toEqual(EMPTY);
  expect(withoutClues(made, "givens", [0, 1, 2])).toEqual(EMPTY);
});

test("a drag marks each edge that it crosses, and an outside clue takes its whole line", () => {
  expect(cellsOf("greater", [2, 1, 10])).toEqual([
    [2, 1],
    [1, 10],
  ]);
  expect(cellsOf("sandwich", [7, 6], 0)).toEqual([[8, 7, 6, 5, 4, 3, 2, 1, 0]]);
  expect(cellsOf("little-killer", [2, 10], 9)).toEqual([[2, 10, 18]]);
  expect(retraced([0, 1, 2, 1, 10])).toEqual([0, 1, 10]);
  expect(() => cellsOf("thermometer", [0])).toThrow(/makes no sense/);
});

test("a clue drawn again replaces itself, and Remove prefers the tool's own kind", () => {
  const turned = withClue(withClue(EMPTY, "greater", [0, 1]), "greater", [1, 0]);
  expect(turned.rules).toEqual([{ kind: "greater", cells: [1, 0] }]);
  expect(withoutClues(withGivens(turned, [0], 5), "greater", [0])).toEqual(withGivens(EMPTY, [0], 5));
});

test("a setter sees the candidates that are few, or that the givens do not show at a glance", () => {
  const givens = Array.from({ length: 81 }, (_, cell) => (cell === 80 ? 9 : 0));
  const puzzle: Puzzle = { givens, rules: [{ kind: "greater", cells: [0, 1] }] };
  const shown = tellingCandidates(shapeOf(puzzle), givens, surveyPuzzle(puzzle));
  expect(shown.flatMap((digits, cell) => (digits.length > 0 ? `${cell}: ${digits.join("")}` : []))).toEqual([
    "0: 23456789",
    "1: 12345678",
    "80: 9",
  ]);
});
