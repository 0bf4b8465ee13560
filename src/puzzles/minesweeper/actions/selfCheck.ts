import { areaOf } from "../../../excel/address";
import { erase } from "../../../excel/ownSheet";
import { numberFormatsIn, valuesIn } from "../../../excel/queries";
import { WORK_AREA } from "../../../excel/selfCheck/scratchSheet";
import { type PuzzleSelfCheck, mismatch } from "../../../excel/selfCheck/puzzleCheck";
import { write } from "../../../excel/write";
import { PRESETS } from "../engine/board";
import { startListening } from "./input/listening";
import { openTrialCell, startTrialGame } from "./trial";
import { inTurn } from "./sync";

const BOARD = areaOf("B2:K11");

export const minesweeperSelfCheck: PuzzleSelfCheck = {
  name: { en: "Minesweeper", ja: "マインスイーパ" },
  takesSheet: true,
  listen: (context) => inTurn(() => startListening(context)),
  async run(context, sheet) {
    await write(context, sheet, erase(WORK_AREA));
    await startTrialGame(context, sheet);
    await openTrialCell(context, sheet, 0);
    const { cells, formats } = await context.read(sheet, {
      cells: valuesIn(BOARD),
      formats: numberFormatsIn(BOARD),
    });
    const hidden = cells.flat().filter((_, cell) => formats.flat()[cell] === ";;;");
    const hiddenMines = hidden.filter((value) => value === "●").length;
    if (formats[0][0] === ";;;" || hiddenMines !== PRESETS.classic.mines)
      throw mismatch(context.words, BOARD);
  },
};
