// Excel copies a sheet without its custom properties, so a copy has a game's cells and no game.
import { PuzzleError } from "../../../../common/errors";
import { cutIntoRows } from "../../engine/board";
import { type GameState, start } from "../../engine/game";
import { MINE, type Minefield, SAFE } from "../../engine/minefield";
import { COVERED, FLAGGED, OPENED, validateBoard } from "../../engine/rules";
import { areaOf, cellOf } from "../../../../excel/address";
import type { CellContent } from "../../../../excel/exchange";
import { allSheetIds, onSheet } from "../../../../excel/ownSheet";
import { type Sheet, each } from "../../../../excel/queries";
import { Refusal } from "../../../../excel/refusal";
import type { ActionContext } from "../../../../excel/actionContext";
import { NOTE, boardOf, frameOf, targetOf } from "../../sheet/places";
import { compute } from "../../../../common/worker/compute";
import { freshSeed } from "../../../../common/seed";
import type { MinesweeperCode } from "../codes";
import { SIGNS } from "../sheet/faces";
import { type BoardOnSheet, shows } from "../sheet/visible";
import { type MinesweeperGame, boardNameOf, freshGame, withHelp, withFlagging } from "../sheetGame";
import { savedGame } from "../stored/storedGame";
import { minesweeperWords } from "../../words";
import { indexIn } from "../../../../game/sheet/picture";
import { HIDDEN } from "../../../../print/layout/layout";
import { visiblePosition } from "./reconcile";

/** The game of the sheet that was copied, or else the one that the cells spell out. A copy allows a second try, so it is help. */
export async function gameOfCopy(
  context: ActionContext,
  sheet: Sheet,
  visible: BoardOnSheet,
  found: readonly CellContent[],
): Promise<MinesweeperGame> {
  const { ids } = await context.read(sheet, { ids: allSheetIds });
  const { saves } = await context.read(sheet, { saves: each(ids.map((id) => onSheet(id, savedGame))) });
  const originals = saves.flatMap(({ value }) => value?.game ?? []);
  const game = visiblePosition(visible, originals) ?? (await gameFromCells(context, visible, found));
  if (!game) throw new Refusal<MinesweeperCode>("unknown-copy", minesweeperWords(context.words).unknownCopy);
  return withHelp({ ...game, id: String(freshSeed()), givenUp: null });
}

async function gameFromCells(
  context: ActionContext,
  visible: BoardOnSheet,
  found: readonly CellContent[],
): Promise<MinesweeperGame | undefined> {
  const { width, height, tiles, status } = visible;
  // What a covered cell holds behind its number format, as in Classic.
  const hidden = tiles.map((_, cell) => {
    const { value, format } = found[indexIn(frameOf(visible), cellOf(boardOf(visible), cell))];
    return format === HIDDEN ? value : undefined;
  });
  const preventPeeking = !hidden.some(Boolean);
  const cover = tiles
    .map((tile) => (typeof tile === "number" ? OPENED : tile?.endsWith("flag") ? FLAGGED : COVERED))
    .join("");
  const flags = cover.split(FLAGGED).length - 1;
  const total = (visible.minesLeft ?? NaN) + flags;
  try {
    let minefield: Minefield | null = null;
    if (status === "playing") minefield = await deduce(context, visible, preventPeeking ? [] : hidden, total);
    if (status === "won" || status === "lost")
      minefield = tiles.map((tile) => (tile === "flag" || tile === "mine" ? MINE : SAFE)).join("");
    const settings = { width, height, mines: minefield ? minefield.split(MINE).length - 1 : total };
    const hit = status === "lost" ? [mineInNote(visible, found)] : [];
    const state: GameState = { ...start({ ...settings, minefield }), cover, hit };
    validateBoard(state);
    const board = boardNameOf(settings);
    // Before the first move the cells tell nothing, so it is what is usual for the board.
    const isUsual = status === "ready" && board !== "classic";
    const setup = { start: state, laying: isUsual ? "basic" : "random" } as const;
    const game = withFlagging(
      freshGame(setup, { board, preventPeeking: status === "ready" ? isUsual : preventPeeking }),
      visible.flagging ?? false,
    );
    return shows(visible, game) ? game : undefined;
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}

/** A flag has taken the place of what its cell held, so the numbers around it have to tell. Null if they leave doubt. */
async function deduce(
  context: ActionContext,
  visible: BoardOnSheet,
  hidden: readonly (CellContent["value"] | undefined)[],
  mines: number,
): Promise<Minefield | null> {
  const numbers = visible.tiles.map((tile, cell) => {
    const value = typeof tile === "number" ? tile : hidden[cell] === "" ? 0 : hidden[cell];
    return typeof value === "number" ? value : COVERED;
  });
  const { risks } = await compute(
    context.task,
    "minesweeper.odds",
    cutIntoRows(visible, numbers.join("")),
    mines,
  );
  const isMine = risks.map((risk, cell) => risk === 1 || hidden[cell] === SIGNS.mine);
  if (isMine.filter(Boolean).length !== mines) return null;
  return isMine.map((mined) => (mined ? MINE : SAFE)).join("");
}

/** The note on a loss begins with the mine that was hit. */
function mineInNote(visible: BoardOnSheet, found: readonly CellContent[]): number {
  const [address] = /[A-Z]{1,2}\d{1,3}/.exec(String(found[indexIn(frameOf(visible), NOTE)].value)) ?? [];
  const target = address && targetOf(visible, [areaOf(address)]);
  return typeof target === "number" && visible.tiles[target] === "mine"
    ? target
    : visible.tiles.indexOf("mine");
}
