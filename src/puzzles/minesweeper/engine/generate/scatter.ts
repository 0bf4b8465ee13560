// Random minefields for the generator, which goes through many, written straight into its sweeper.
import type { Settings } from "../board";
import type { Random } from "../../../../common/random";

const MOST_IN_CLUSTER = 30;
const CELLS_FOR_CLUSTERED_MINE = 4;

/** The cells that may hold a mine. */
export function minePlaces({ width, height }: Settings, spared: readonly number[]): Uint16Array {
  return new Uint16Array(width * height).map((_, cell) => cell).filter((cell) => !spared.includes(cell));
}

/** Adds `mines` mines to the `places` that have none. There must be enough of those. */
export function scatter(mined: Uint8Array, places: Uint16Array, mines: number, random: Random): void {
  for (let drawn = 0, left = mines; left > 0; drawn++) {
    const index = drawn + random.below(places.length - drawn);
    const cell = places[index];
    places[index] = places[drawn];
    places[drawn] = cell;
    left -= 1 - mined[cell];
    mined[cell] = 1;
  }
}

/** Lays some of the mines close together, and says how many. Spread thinly, they would never call for deep logic. */
export function cluster(mined: Uint8Array, places: Uint16Array, settings: Settings, random: Random): number {
  const cells = Math.min(settings.mines, MOST_IN_CLUSTER) * CELLS_FOR_CLUSTERED_MINE;
  const width = Math.min(settings.width, Math.ceil(Math.sqrt(cells)));
  const height = Math.min(settings.height, Math.ceil(cells / width));
  const left = random.below(settings.width - width + 1);
  const top = random.below(settings.height - height + 1);
  const patch = places.filter((cell) => {
    const column = (cell % settings.width) - left;
    const row = Math.floor(cell / settings.width) - top;
    return column >= 0 && column < width && row >= 0 && row < height;
  });
  const mines = Math.min(settings.mines, Math.floor(patch.length / CELLS_FOR_CLUSTERED_MINE));
  scatter(mined, patch, mines, random);
  return mines;
}
