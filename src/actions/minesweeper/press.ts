// What pressing a cell of the game's sheet does to the match.
import { PuzzleError } from "../../engines/errors";
import type { Size } from "../../engines/minesweeper/board";
import {
  OPENED,
  chord,
  isOver,
  needsMinefield,
  open,
  startGame,
  toggleFlag,
} from "../../engines/minesweeper/game";
import { type Minefield, layMines } from "../../engines/minesweeper/minefield";
import { seededRandom } from "../../engines/random";
import { cellOf } from "../../excel/address";
import type { Visit } from "../../excel/visit";
import { compute } from "../../worker/compute";
import { freshSeed } from "../seed";
import { type Match, afterMove, newMatch, setupOf, withFlagging } from "./match";
import { type Control, boardOf, targetOf } from "./sheet/plan";

export type Intent = "open" | "flag";

export interface Press {
  readonly target: number | Control;
  /** Without it, the Open/Flag switch decides. */
  readonly intent?: Intent;
  /** When it happened, in milliseconds since 1970. */
  readonly at: number;
}

/** The same presses on the sheet, where its board has turned out to be of another size. */
export function carriedOver(presses: readonly Press[], from: Size, to: Size): Press[] {
  return presses.flatMap((press) => {
    if (typeof press.target !== "number") return press;
    const target = targetOf(to, [cellOf(boardOf(from), press.target)]);
    return target === undefined ? [] : { ...press, target };
  });
}

export async function pressAll(visit: Visit, start: Match, presses: readonly Press[]): Promise<Match> {
  let match = start;
  for (const { target, intent, at } of presses) {
    if (typeof target === "number") match = await pressTile(visit, match, target, intent, at);
    else if (target === "open" || target === "flag") match = withFlagging(match, target === "flag");
    // Only once the player has seen the end.
    else if (target === "state" && isOver(start.game)) match = newMatch(setupOf(match));
    // Each further search would take as long, and fail as well.
    if (match.advice !== start.advice && match.advice.tooDenseFrom !== undefined) break;
  }
  return match;
}

async function pressTile(
  visit: Visit,
  match: Match,
  cell: number,
  intent: Intent | undefined,
  at: number,
): Promise<Match> {
  const { game } = match;
  // A number chords on either side of the switch, so a player who flags need not switch back for it.
  if (game.cover[cell] === OPENED) return intent === "flag" ? match : afterMove(match, chord(game, cell), at);
  if (intent ? intent === "flag" : match.flagging) return afterMove(match, toggleFlag(game, cell), at, true);
  if (!needsMinefield(game, cell)) return afterMove(match, open(game, cell), at);

  const layout = await layoutFor(visit, match, cell);
  if (layout === undefined) return { ...match, advice: { tooDenseFrom: cell } };
  return afterMove(match, startGame(game, cell, layout), at);
}

async function layoutFor(visit: Visit, match: Match, start: number): Promise<Minefield | undefined> {
  if (!match.noGuess) return layMines(match.game, start, seededRandom(freshSeed()));
  try {
    return await compute(visit.task, "minesweeperNoGuess", setupOf(match), start, freshSeed());
  } catch (error) {
    if (error instanceof PuzzleError && error.code === "impossible") return undefined;
    throw error;
  }
}
