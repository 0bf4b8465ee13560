import * as bits from "./bits";
import { column, rowAndBox } from "./tables";

/** Chooses where to guess. A place is 32 * band + bit. */
export interface Guesses {
  /** The cell with two candidates that has the most unsolved peers, or else one with the fewest. */
  quickest(): number;
  /** The cell that has had most to do with recent dead ends, for its number of candidates. */
  mostBlamed(): number;
  /** Blames the cells that were solved on the way to a dead end, since the board saved at `saved`. */
  blame(saved: number): void;
  forget(): void;
}

const FADING = 0.95;
/** Keeps the cells that no dead end has touched in the order of their candidates. */
const LEAST_BLAME = 1e-6;

export function createGuesses(board: Int32Array): Guesses {
  const { UNSOLVED, PAIRS, countBits, lowestBit } = bits;
  const ROW_AND_BOX = rowAndBox();
  const COLUMN = column();
  const blames = new Float64Array(96);

  function candidatesOf(band: number, bit: number): number {
    let count = 0;
    for (let slot = band; slot < 27; slot += 3) count += (board[slot] >> bit) & 1;
    return count;
  }

  function quickest(): number {
    let best = -1;
    for (let band = 0; band < 3; band++) {
      const own = board[UNSOLVED + band];
      const next = board[UNSOLVED + (band === 2 ? 0 : band + 1)];
      const previous = board[UNSOLVED + (band === 0 ? 2 : band - 1)];
      for (let pairs = board[PAIRS + band]; pairs !== 0; pairs &= pairs - 1) {
        const bit = lowestBit(pairs);
        const inColumn = (next & COLUMN[bit]) | ((previous & COLUMN[bit]) << 1);
        const peers = countBits(own & ROW_AND_BOX[bit]) + countBits(inColumn);
        // The greater of the two, without a branch that the processor would often guess wrong.
        const gain = ((peers << 7) | (band << 5) | bit) - best;
        best += gain & ~(gain >> 31);
      }
    }
    return best >= 0 ? best & 127 : fewestCandidates();
  }

  function fewestCandidates(): number {
    let best = 0;
    let fewest = 10;
    for (let band = 0; band < 3; band++) {
      for (let cells = board[UNSOLVED + band]; cells !== 0 && fewest > 3; cells &= cells - 1) {
        const count = candidatesOf(band, lowestBit(cells));
        if (count >= fewest) continue;
        fewest = count;
        best = 32 * band + lowestBit(cells);
      }
    }
    return best;
  }

  function mostBlamed(): number {
    let best = 0;
    let most = 0;
    for (let band = 0; band < 3; band++) {
      for (let cells = board[UNSOLVED + band]; cells !== 0; cells &= cells - 1) {
        const place = 32 * band + lowestBit(cells);
        const count = candidatesOf(band, place & 31);
        const score = (blames[place] + LEAST_BLAME) / (count * count);
        if (score <= most) continue;
        most = score;
        best = place;
      }
    }
    return best;
  }

  function blame(saved: number): void {
    for (let band = 0; band < 3; band++) {
      const solved = board[saved + UNSOLVED + band] & ~board[UNSOLVED + band];
      for (let bit = 0; bit < 27; bit++) {
        blames[32 * band + bit] = FADING * blames[32 * band + bit] + ((solved >> bit) & 1);
      }
    }
  }

  return { quickest, mostBlamed, blame, forget: () => void blames.fill(0) };
}
