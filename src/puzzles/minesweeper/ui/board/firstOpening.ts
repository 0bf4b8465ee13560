import type { GameState } from "../../engine/game";
import type { Laying } from "../../engine/gameRules";
import { layNoGuessMines } from "../../engine/generate/noGuess";
import { layMines } from "../../engine/minefield";
import { needsMinefield } from "../../engine/rules";
import { seededRandom } from "../../../../common/random";
import type { Play } from "./MinesweeperBoard";

export type { Laying };

// No-guess boards like the presets take a few milliseconds. Others can take seconds, or not exist.
const QUICK = { shortestSide: 8, mostCells: 600, leastDensity: 0.12, mostDensity: 0.25 };

/** Gives a first opening its mines, where that is quicker than a frame. Elsewhere it is left to a worker. */
export function withQuickMines(play: Play, state: GameState, laying: Laying): Play {
  if (play.kind !== "open" || !needsMinefield(state, play.cell)) return play;
  const random = seededRandom(Math.random());
  if (laying === "random") return { ...play, minefield: layMines(state, play.cell, random) };
  const cells = state.cover.length;
  const isQuick =
    Math.min(state.width, state.height) >= QUICK.shortestSide &&
    cells <= QUICK.mostCells &&
    state.mines >= QUICK.leastDensity * cells &&
    state.mines <= QUICK.mostDensity * cells;
  return isQuick ? { ...play, minefield: layNoGuessMines(state, play.cell, random, laying) } : play;
}
