// Has the board follow the active sheet, and each game follow its cells.
import { areaOf, intersection } from "../../../../excel/address";
import { type ChangeEvent, listen } from "../../../../excel/events";
import { hasProperty, valuesIn } from "../../../../excel/queries";
import { Refusal } from "../../../../excel/refusal";
import { ACTIVE } from "../../../../excel/actionContext";
import { frameFor } from "../../sheet/frame";
import { action } from "../../../../excel/actions/action";
import { isPlainTitle } from "../frozenWords";
import { rewrittenSheet } from "../rewritten";
import { readStamp } from "../stamp";
import { SUDOKU_KEY } from "../../sheet/key";
import { catchUp } from "./catchUp";
import { activeGame, games, setGame } from "./games";
import type { SheetGame } from "./sheetGame";

let activeSheetId: string | undefined;
let isWindowInSight = true;
let listening: "no" | "starting" | "yes" = "no";
const watched = new WeakSet<SheetGame>();

function showActiveGame(): void {
  const before = activeGame.get();
  const game = activeSheetId ? games.get().get(activeSheetId) : undefined;
  if (before !== game) before?.runner.setInSight(false);
  game?.runner.setInSight(isWindowInSight);
  before?.remember();
  if (before !== game) activeGame.set(game);
}

/** The clock also stops while the window is minimised or covered. */
export function setWindowInSight(isInSight: boolean): void {
  isWindowInSight = isInSight;
  showActiveGame();
}

function watchGames(): void {
  for (const game of games.get().values()) {
    if (watched.has(game)) continue;
    watched.add(game);
    game.runner.subscribe((move) => void (move && game.lastPlayed === game.count && catchUp(game.sheetId)));
  }
  showActiveGame();
}

function changed({ sheetId, areas, isStructural }: ChangeEvent): void {
  const game = games.get().get(sheetId);
  const grid = game && frameFor(game.state.puzzle.givens).grid;
  if (grid && (isStructural || areas.some((area) => intersection(area, grid)))) void catchUp(sheetId);
}

function activated(sheetId: string): void {
  activeSheetId = sheetId;
  showActiveGame();
  void followSudoku();
}

const look = action(
  async (context) => {
    try {
      if (listening === "no") {
        listening = "starting";
        await listen(
          context,
          { changed, activated, deleted: (id) => setGame(id, undefined) },
          "sudoku",
        ).catch((error) => {
          listening = "no";
          throw error;
        });
        listening = "yes";
      }
      const before = activeSheetId;
      const { sheet, corner } = await context.read(ACTIVE, { corner: valuesIn(areaOf("A1:B1")) });
      if (activeSheetId === before) activeSheetId = sheet.id;
      showActiveGame();
      const [[stamp, title]] = corner;
      // A copy has lost its properties.
      if (hasProperty(sheet, SUDOKU_KEY) || readStamp(stamp) || isPlainTitle(title)) await catchUp(sheet.id);
    } catch (error) {
      // Nobody asked for this, and it is done again whenever the pane gets the focus.
      if (!(error instanceof Refusal)) throw error;
    }
    return { tone: "info", code: "caught-up", message: "" };
  },
  { background: true },
);

let isFollowing = false;

/** Starts the following if need be, and looks at the active sheet, in case Excel has dropped an event. */
export async function followSudoku(): Promise<void> {
  if (!isFollowing) {
    games.subscribe(watchGames);
    rewrittenSheet.subscribe(() => void catchUp(rewrittenSheet.get()));
    watchGames();
  }
  isFollowing = true;
  await look();
}
