// Minefields that logic alone clears from the first click.
import { quoteCell } from "../../../../common/cells";
import { PuzzleError, requireInteger } from "../../../../common/errors";
import { seededRandom, type Random } from "../../../../common/random";
import { neighboursOf, cutIntoRows, validateSettings, type Coordinates, type Settings } from "../board";
import { hasRoomForOpening, MINE, SAFE, type Minefield } from "../minefield";
import { repair } from "./repair";
import { cluster, minePlaces, scatter } from "./scatter";
import { isEndgame, provedBySupposition } from "./supposition";
import { Sweeper } from "./sweeper";

/** Single numbers and overlapping pairs are enough for a "basic" board, and never for a "deep" one. */
export type Logic = "basic" | "deep";

export interface NoGuessOptions extends Settings {
  /** The first click. */
  readonly start: Readonly<Coordinates>;
  readonly seed: number;
  readonly logic?: Logic;
}

/** In cells opened, flagged or looked at. */
const MOST_WORK = 20_000_000;
/** A small board has few minefields, and trying more than this would only repeat them. Few of them are deep. */
const MOST_MINEFIELDS = { basic: 500, deep: 50_000 };
/** Mines for each cell; Beginner has 0.12. */
const SPARSE = 0.1;
const PASSES_FOR_MINEFIELD = 60;

/**
 * A board that logic alone clears from `start`, as one string for each row: "*" is a mine and "." is safe.
 * Throws `impossible` when the mines are too dense for one to be found, or too sparse for a deep one.
 */
export function generateNoGuess(options: NoGuessOptions): string[] {
  requireObject("options", options);
  validateSettings(options);
  const { width, height, mines, start, seed, logic = "basic" } = options;
  requireObject("start", start);
  requireInteger("start.row", start.row, 0, height - 1);
  requireInteger("start.column", start.column, 0, width - 1);
  if (logic !== "basic" && logic !== "deep") {
    throw new PuzzleError("bad-argument", 'logic must be "basic" or "deep"', {
      details: { argument: "logic", found: quoteCell(logic) },
    });
  }
  const settings = { width, height, mines };
  const first = start.row * width + start.column;
  return cutIntoRows(settings, layNoGuessMines(settings, first, seededRandom(seed), logic));
}

/** Like `layMines`, but no guess is needed. Throws `impossible` when the mines are too dense for that. */
export function layNoGuessMines(
  settings: Settings,
  start: number,
  random: Random,
  logic: Logic = "basic",
): Minefield {
  validateSettings(settings);
  const cells = settings.width * settings.height;
  requireInteger("start", start, 0, cells - 1);
  const sweeper = new Sweeper(settings, new Uint8Array(cells));
  const around = neighboursOf(settings)[start];
  const opens = hasRoomForOpening(settings, start);
  const spared = opens ? [start, ...around] : [start];
  const places = minePlaces(settings, spared);
  const isSparse = logic === "deep" && settings.mines < SPARSE * cells;
  // Without an opening, the first number proves a cell safe only by touching every mine.
  const hopeful = opens || settings.mines <= around.length || settings.mines === cells - 1;
  for (let tried = 0; hopeful && tried < MOST_MINEFIELDS[logic] && sweeper.work < MOST_WORK; tried++) {
    sweeper.mined.fill(0);
    const clustered = isSparse ? cluster(sweeper.mined, places, settings, random) : 0;
    scatter(sweeper.mined, places, settings.mines - clustered, random);
    if (makeSolvable(sweeper, start, spared, random, logic)) {
      return Array.from(sweeper.mined, (mine) => (mine ? MINE : SAFE)).join("");
    }
  }
  const { width, height, mines } = settings;
  throw new PuzzleError(
    "impossible",
    `No ${width}×${height} ${logic === "deep" ? "deep " : ""}no-guess board with ${mines} ${mines === 1 ? "mine" : "mines"} was found`,
    {
      details: { width, height, mines, ...(logic === "deep" && { logic }) },
    },
  );
}

/** A repair changes numbers that earlier moves relied on, so only a pass that needs no repair is proof. */
function makeSolvable(
  sweeper: Sweeper,
  start: number,
  spared: number[],
  random: Random,
  logic: Logic,
): boolean {
  for (let pass = 0; pass < PASSES_FOR_MINEFIELD; pass++) {
    sweeper.begin(start);
    let repairs = 0;
    let isDeep = false;
    while (!sweeper.advance()) {
      const proved = logic === "deep" ? provedBySupposition(sweeper) : undefined;
      if (proved !== undefined) {
        isDeep ||= !isEndgame(sweeper);
        sweeper.resolve(proved);
        continue;
      }
      const hopeless = ++repairs > sweeper.mined.length || sweeper.work > MOST_WORK;
      if (hopeless || !repair(sweeper, spared, random)) return false;
    }
    if (logic === "deep" && !isDeep) return false;
    if (repairs === 0) return true;
  }
  return false;
}

function requireObject(argument: string, value: unknown): void {
  if (typeof value === "object" && value !== null) return;
  throw new PuzzleError("bad-argument", `${argument} must be an object`, { details: { argument } });
}
