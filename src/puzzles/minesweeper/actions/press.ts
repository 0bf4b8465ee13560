// What pressing a cell of the game's sheet does to the game.
import type { Size } from "../engine/board";
import { OPENED, statusOf } from "../engine/rules";
import { cellOf } from "../../../excel/address";
import type { Task } from "../../../excel/task";
import { type Control, boardOf, targetOf } from "../sheet/places";
import { chordsOnClick } from "./options";
import {
  type MinesweeperGame,
  flaggedInstead,
  isFlagging,
  restarted,
  takenBack,
  withFlagging,
  withMove,
} from "./sheetGame";
import { moveFor, openInWorker } from "../game/opening";

export type Intent = "open" | "flag";

export interface Press {
  readonly target: number | Control;
  /** Without it, the Open/Flag switch decides. */
  readonly intent?: Intent;
  /** When it happened, in milliseconds since 1970. */
  readonly at: number;
  /** Whether it is a selection with no click behind it: a key, a right click, or a click that Excel dropped. */
  readonly isUnclicked?: boolean;
  /** For such a selection, the cell of the frame that it left. If that has been typed in, this only ended the edit. */
  readonly from?: number;
}

/** The same presses on the sheet, where its board has turned out to be of another size. */
export function carriedOver(presses: readonly Press[], from: Size, to: Size): Press[] {
  return presses.flatMap((press) => {
    if (typeof press.target !== "number") return press;
    const target = targetOf(to, [cellOf(boardOf(from), press.target)]);
    return typeof target === "number" ? { ...press, target } : [];
  });
}

export async function pressAll(
  task: Task,
  start: MinesweeperGame,
  presses: readonly Press[],
): Promise<MinesweeperGame> {
  let game = start;
  // What the computer's clock read when the game's read 0. A clock that stands still starts with the first press.
  const isRunning = statusOf(start.state) === "playing" && !start.state.paused;
  const origin = (isRunning ? Date.now() : (presses[0]?.at ?? 0)) - start.time;
  for (const press of presses.map((made) => ({ ...made, at: Math.max(0, made.at - origin) }))) {
    const { target, at } = press;
    if (target === "face") game = restarted(game);
    // The next press would be made before the board was seen.
    else if (game.state.paused) return withMove(game, { kind: "resume", at });
    else if (statusOf(start.state) === "lost" && game === start) game = pressAfterLoss(game, press);
    else if (typeof target === "number") game = await pressTile(task, game, target, press);
    else if (target !== "counter" && statusOf(game.state) !== "lost")
      game = withFlagging(game, target === "flag");
    // Each further search would take as long, and fail as well.
    if (game.advice !== start.advice && game.advice.tooDenseFrom !== undefined) break;
  }
  return game;
}

/** Only once the player has seen the loss. Flag cell, from the menu that the losing press brought up, flags too. */
function pressAfterLoss(game: MinesweeperGame, { target, intent, at }: Press): MinesweeperGame {
  if (target === "open") return takenBack(game, at);
  // Excel may report both buttons as a plain click, so for the menu it does not matter whether one was heard.
  const asksForFlag =
    typeof target === "number" ? intent === "flag" && target === game.state.hit[0] : game.lostUnclicked;
  return asksForFlag ? flaggedInstead(game, at) : game;
}

async function pressTile(
  task: Task,
  game: MinesweeperGame,
  cell: number,
  press: Press,
): Promise<MinesweeperGame> {
  const { state } = game;
  const { intent, at } = press;
  // A number chords on either side of the switch, so a player who flags need not switch back for it.
  if (state.cover[cell] === OPENED) {
    const chords = intent ? intent === "open" : chordsOnClick();
    return chords ? withMove(game, { kind: "chord", cell, at }) : game;
  }
  const kind = intent ?? (isFlagging(game) ? "flag" : "open");
  const move = moveFor(game, { kind, cell }) ?? (await openInWorker(task, game, cell));
  if (!move) return { ...game, advice: { tooDenseFrom: cell } };
  const next = withMove(game, { ...move, at });
  return press.isUnclicked && next !== game && statusOf(next.state) === "lost"
    ? { ...next, lostUnclicked: true }
    : next;
}
