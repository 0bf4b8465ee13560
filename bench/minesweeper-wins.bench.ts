// How often bestMove wins Expert from a corner that is safe but not always an opening.
// GAMES sets the number of games. The weights in lookAhead.ts were fitted on other seeds than these.
import { bestMove } from "../src/puzzles/minesweeper/engine";
import { PRESETS } from "../src/puzzles/minesweeper/engine/board";
import { seededRandom } from "../src/common/random";
import { cpuSeconds, report } from "./support/measure";
import { deal, Player } from "./support/minesweeperPlayer";

const { expert } = PRESETS;
const GAMES = Number(process.env.GAMES ?? 20_000);
const CORNER = 0;
const GAMES_REPLAYED = 50;

// bestMove is deterministic, so the first few positions, which recur in thousands of games, are asked once.
const MOST_OPENED_IN_BOOK = 8;
const book = new Map<string, number>();

function ask(view: string[]): number {
  const { row, column } = bestMove(view, expert.mines);
  return row * expert.width + column;
}

function recall(view: string[]): number {
  const key = view.join("");
  const cell = book.get(key) ?? ask(view);
  book.set(key, cell);
  return cell;
}

const newPlayer = (seed: number): Player => new Player(expert, deal(expert, CORNER, seededRandom(seed)));

/** The player opens what single numbers prove safe. bestMove would open those too before any guess. */
function playQuickly(seed: number): Player {
  const player = newPlayer(seed);
  player.play(CORNER);
  while (!player.lost && !player.won)
    player.play((player.opened <= MOST_OPENED_IN_BOOK ? recall : ask)(player.view));
  return player;
}

function playEveryMove(seed: number): Player {
  const player = newPlayer(seed);
  while (!player.lost && !player.won) player.open(ask(player.view));
  return player;
}

/** Wilson's 95% interval. */
function interval(wins: number, games: number): number[] {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return [-spread, spread].map((offset) => (wins + z ** 2 / 2 + offset) / (games + z ** 2));
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

let wins = 0;
const seconds = cpuSeconds(() => {
  for (let games = 1; games <= GAMES; games++) {
    if (playQuickly(games).won) wins++;
    if (games % 20_000 !== 0 && games !== GAMES) continue;
    const range = interval(wins, games).map(percent).join(" to ");
    report(`${games} games`, `${wins} won, ${percent(wins / games)} (95% interval ${range})`, {
      text: "at least 40.0%",
      met: wins >= 0.4 * games,
    });
  }
});
report("time", `${((1000 * seconds) / GAMES).toFixed(1)} ms a game`);

let alike = 0;
for (let seed = 1; seed <= GAMES_REPLAYED; seed++) {
  if (playQuickly(seed).view.join() === playEveryMove(seed).view.join()) alike++;
}
report("replayed with bestMove making every move", `${alike} of ${GAMES_REPLAYED} end in the same position`, {
  text: "all",
  met: alike === GAMES_REPLAYED,
});
