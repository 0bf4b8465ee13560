// Minefields that logic alone clears from the first click.
import { PuzzleError, requireInteger } from "../../errors";
import { seededRandom, type Random } from "../../random";
import { neighboursOf, toRows, validateSettings, type Coordinates, type Settings } from "../board";
import { hasRoomForOpening, layMines, MINE, SAFE, type Minefield } from "../minefield";
import { repair } from "./repair";
import { Sweeper } from "./sweeper";

export interface NoGuessOptions extends Settings {
  /** The first click. */
  readonly start: Readonly<Coordinates>;
  readonly seed: number;
}

/** In cells opened, flagged or looked at. */
const MOST_WORK = 20_000_000;
/** A small board has few minefields, and trying more than this would only repeat them. */
const MOST_MINEFIELDS = 500;
const PASSES_FOR_MINEFIELD = 60;

/**
 * A board that logic alone clears from `start`, as one string for each row: "*" is a mine and "." is safe.
 * Throws `impossible` when the mines are too dense for one to be found.
 */
export function generateNoGuess(options: NoGuessOptions): string[] {
  requireObject("options", options);
  validateSettings(options);
  const { width, height, mines, start, seed } = options;
  requireObject("start", start);
  requireInteger("start.row", start.row, 0, height - 1);
  requireInteger("start.column", start.column, 0, width - 1);
  const settings = { width, height, mines };
  return toRows(settings, layNoGuessMines(settings, start.row * width + start.column, seededRandom(seed)));
}

/** Like `layMines`, but no guess is needed. Throws `impossible` when the mines are too dense for that. */
export function layNoGuessMines(settings: Settings, start: number, random: Random): Minefield {
  const draw = (): number[] => Array.from(layMines(settings, start, random), (cell) => Number(cell === MINE));
  const sweeper = new Sweeper(settings, Uint8Array.from(draw()));
  const around = neighboursOf(settings)[start];
  const opens = hasRoomForOpening(settings, start);
  // Without an opening, the first number proves a cell safe only by touching every mine.
  const hopeful = opens || settings.mines <= around.length || settings.mines === sweeper.mined.length - 1;
  for (let tried = 0; hopeful && tried < MOST_MINEFIELDS && sweeper.work < MOST_WORK; tried++) {
    if (makeSolvable(sweeper, start, opens ? [start, ...around] : [start], random)) {
      return Array.from(sweeper.mined, (mine) => (mine ? MINE : SAFE)).join("");
    }
    sweeper.mined.set(draw());
  }
  const { width, height, mines } = settings;
  throw new PuzzleError(
    "impossible",
    `No ${width}×${height} no-guess board with ${mines} ${mines === 1 ? "mine" : "mines"} was found`,
    {
      details: { width, height, mines },
    },
  );
}

/** A repair changes numbers that earlier moves relied on, so only a pass that needs no repair is proof. */
function makeSolvable(sweeper: Sweeper, start: number, spared: number[], random: Random): boolean {
  for (let pass = 0; pass < PASSES_FOR_MINEFIELD; pass++) {
    sweeper.begin(start);
    let repairs = 0;
    while (!sweeper.advance()) {
      const hopeless = ++repairs > sweeper.mined.length || sweeper.work > MOST_WORK;
      if (hopeless || !repair(sweeper, spared, random)) return false;
    }
    if (repairs === 0) return true;
  }
  return false;
}

function requireObject(argument: string, value: unknown): void {
  if (typeof value === "object" && value !== null) return;
  throw new PuzzleError("bad-argument", `${argument} must be an object`, { details: { argument } });
}
