// A fourth puzzle, which shows what one has to write. Give it to the kit: `openExcel({ morePuzzles })`.
import { ACTIVE } from "../../src/excel/actionContext";
import { action } from "../../src/excel/actions/action";
import type { PuzzleModule } from "../../src/puzzles/module";

const both = (text: string) => ({ en: text, ja: `${text}（日本語）` });

const greet = action(async (context) => {
  const { sheet } = await context.read(ACTIVE, {});
  return { tone: "success", code: "pane", message: `The toy is on ${sheet.name}.` };
});

export const toy: PuzzleModule = {
  id: "toy",
  name: both("Toy"),
  commands: [{ id: "toyGreeting", shortcut: { key: "Ctrl+Shift+Alt+T", name: both("Greet") }, run: greet }],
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
  load: async () => ({
    Tab: () => null,
    Help: () => null,
    selfCheck: { name: both("Toy"), run: async () => undefined },
  }),
};

export const morePuzzles = (): PuzzleModule[] => [require("./toyPuzzle").toy];
