// A fourth puzzle, which shows what one has to write. Give it to the kit: `openExcel({ morePuzzles })`.
import * as v from "valibot";
import { ACTIVE } from "../../src/excel/actionContext";
import { action } from "../../src/excel/actions/action";
import { areaOf, partOf } from "../../src/excel/address";
import { gameInCells } from "../../src/game/sheet/gameInCells";
import type { PuzzleModule } from "../../src/puzzles/module";
import { EMPTY } from "../../src/print/layout/layout";

const both = (text: string) => ({ en: text, ja: `${text}（日本語）` });

const greet = action(async (context) => {
  const { sheet } = await context.read(ACTIVE, {});
  return { tone: "success", code: "pane", message: `The toy is on ${sheet.name}.` };
});

/** After the word "Count", the cells have to count up from 1. */
export const toyGame = gameInCells<{ to: number }, number[], { cell: number; number: number; at: number }>({
  id: "toy",
  rules: {
    start: ({ to }) => Array(to + 1).fill(0),
    apply: (state, { cell, number }) => state.map((old, at) => (at === cell ? number : old)),
    status: (state) => (state.every((number, cell) => number === cell) ? "won" : "playing"),
  },
  view: {
    draw: (state) => ({
      ...EMPTY,
      cells: state.map((number, cell) => ({
        area: partOf(areaOf("B2"), 0, cell),
        value: cell === 0 ? "Count" : number || "",
        style: { size: 12, bold: number === cell },
      })),
    }),
    edits: (shown, found) =>
      found[0] === "Count"
        ? found.flatMap((value, cell) => (value === shown[cell] ? [] : { cell, number: Number(value) }))
        : "conflict",
  },
  setupSchema: v.object({ to: v.number() }),
  moveSchema: v.object({ cell: v.number(), number: v.number(), at: v.number() }),
  kindOf: ({ to }) => `to ${to}`,
});

const newToy = action(async (context) => {
  await toyGame.start(context, "Toy", { to: 3 });
  return { tone: "success", code: "pane", message: "" };
});

export const toy: PuzzleModule = {
  id: "toy",
  name: both("Toy"),
  commands: [
    { id: "toyGreeting", shortcut: { key: "Ctrl+Shift+Alt+T", name: both("Greet") }, run: greet },
    { id: "newToy", run: newToy },
  ],
  functions: [
    {
      name: "TOY.DOUBLE",
      description: both("Doubles a number."),
      parameters: [{ name: "number", description: both("The number.") }],
      result: { type: "number" },
      load: async () => (number: number) => 2 * number,
    },
  ],
  sheetKey: "cellPuzzles.toy",
  reservedMessage: both("This sheet is the toy's."),
  start: toyGame.resume,
  load: async () => ({
    Tab: () => null,
    Help: () => null,
    selfCheck: { name: both("Toy"), run: async () => undefined },
  }),
};

export const morePuzzles = (load): PuzzleModule[] => [load("../test/support/toyPuzzle").toy];
