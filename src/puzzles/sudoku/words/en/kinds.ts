import type { PuzzleKind } from "../../engine/kinds";
import { nameIn } from "../ruleParts";
import { sudokuRules } from "./rules";

const cells = (count: number): string => (count === 1 ? "1 cell has" : `${count} cells have`);

export const sudokuKinds = {
  /** Such as "Killer sudoku 6×6 · Hard". */
  title: ({ size, jigsaw, diagonals, killer, rules = [] }: PuzzleKind, level?: string): string => {
    const name = [
      diagonals && "diagonal",
      jigsaw && "jigsaw",
      killer && "killer",
      "sudoku",
      size !== 9 && `${size}×${size}`,
    ]
      .filter(Boolean)
      .join(" ");
    const parts = [
      name[0].toUpperCase() + name.slice(1),
      level,
      ...rules.map((rule) => nameIn(sudokuRules, rule)),
    ];
    return parts.filter(Boolean).join(" · ");
  },
  badShapeArgument: (size: number): string =>
    `The shape must be "diagonal", a ${size}×${size} range that names each cell’s region, or A1 of a sudoku sheet of that size.`,

  howToEnterCages: "For each cage, select its cells, type its sum and Enter, then press Ctrl+Shift+Alt+K.",
  howToEnterRegions: "For each region, select its cells, then press Ctrl+Shift+Alt+J.",
  cluesNotInCells: (rule: string): string =>
    `This sheet is without the extra rule “${rule}”, whose clues cannot be typed in cells. For that, use “Set a puzzle” in the pane.`,
  thenStart: "Type any givens, then choose Start playing in the pane.",
  notEditable:
    "Cages and regions are entered on an empty sudoku sheet, so that no game or data is disturbed.",
  selectInGrid: (grid: string): string => `Select cells within ${grid} first.`,
  needsSum: (cells: string): string =>
    `The cage ${cells} needs a sum. Type it into one of its cells, or into the pane.`,
  cageMade: (cells: string, sum: number): string => `${cells}: a cage of ${sum}.`,
  regionMade: (cells: string): string => `A new region: ${cells}${cells.endsWith("…") ? "" : "."}`,
  cageRemoved: "The cage is removed.",
  regionRemoved: "The region is removed.",
  nothingToRemove: (cells: string): string => `There is no cage or region at ${cells}.`,
  diagonalsSet: (isOn: boolean): string =>
    isOn ? "Both diagonals hold every digit once." : "The diagonals have no rule.",
  stillToEnter: (regionless: number, cageless: number): string => {
    if (regionless > 0) return `${cells(regionless)} no region yet.`;
    return cageless > 0 ? `${cells(cageless)} no cage.` : "The shape is complete.";
  },

  pane: {
    title: "Kind and size",
    size: "Size",
    jigsaw: "Jigsaw",
    diagonals: "Diagonals",
    killer: "Killer",
    extraGivens: "Extra givens",
    extraGivensNote: (most: number): string =>
      `Extra givens make a puzzle easier, for children. They stop at ${most} givens in all.`,
    shapeTitle: "Enter cages and regions",
    noDraft: "Choose a size and press Empty sheet, above. Its grid then appears here.",
    diagram: "The grid’s cages and regions",
    keys: "Arrows move. Drag, click, Shift+arrows or Space picks cells. Type a sum and Enter for a cage, or R for a region. Delete removes one.",
    onSheet: "With no cell picked here, the buttons use the cells that are selected on the sheet.",
    sum: "Sum",
    makeCage: "Make a cage",
    makeRegion: "Make a region",
    remove: "Remove",
    cell: (name: string, region?: number, sum?: number): string =>
      [name, region !== undefined && `region ${region}`, sum !== undefined && `in a cage of ${sum}`]
        .filter(Boolean)
        .join(", "),
  },
};
