// Reads the digits of one grid that has been found, whichever way up it lies.

import { type CellImage, cutCells, FAINT, turnedInk } from "./cells";
import { classify, type Guess, OTHER } from "./classifier";
import { distance, mean, type Pyramid, quantile } from "./image";
import { type MeasuredMesh, type Mesh, pointIn, turned } from "./mesh";
import { type ChosenDigits, chooseDigits } from "./settle";

export interface PictureGridReading extends ChosenDigits {
  /** Upright. */
  mesh: Mesh;
  /** The part of the inked cells that plainly hold digits: near 0 for a crossword or a chessboard. */
  legibility: number;
}

/** A cell with less contrast than this, against the digits', holds nothing. */
const BLANK_STRENGTH = 0.07;
const BLANK: Guess = { chances: [1, ...Array<number>(OTHER).fill(0)], handwritten: 0 };
/** Enough digits to tell which way is up. */
const SAMPLE = 24;

export function readPictureGrid(pyramid: Pyramid, grid: MeasuredMesh): PictureGridReading {
  const size = grid.mesh.length - 1;
  const cut = cutCells(pyramid, grid.mesh);
  const turns = uprightTurns(cut, grid.mesh);
  const lying = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, at) => row * size + at),
  );
  const order = turned(lying, turns).flat();
  const guesses = order.map((cell) => guessAt(cut[cell], turns));
  const settled = chooseDigits(guesses);
  const hidden = hiddenCells(pyramid, grid);
  const doubtful = order
    .map((_, cell) => cell)
    .filter((cell) => settled.doubtful.includes(cell) || (settled.givens[cell] === 0 && hidden[order[cell]]));
  const inked = guesses.filter(({ chances }) => chances[0] < 0.5);
  const plain = inked.filter(({ chances }) => Math.max(...chances.slice(1, size + 1)) > 0.7);
  return {
    ...settled,
    doubtful,
    mesh: turned(grid.mesh, turns),
    legibility: plain.length / Math.max(size === 9 ? 14 : size - 1, inked.length),
  };
}

/** A faint cell is looked at as if it were dark too. If that shows a digit, a blank is no longer sure. */
function guessAt({ ink, strength }: CellImage, turns: number): Guess {
  if (strength < BLANK_STRENGTH) return BLANK;
  const upright = turnedInk(ink, turns);
  if (strength > FAINT / 2) return classify(upright);
  const darkened = classify(
    upright.map((value) => Math.max(-0.5, Math.min(1.25, (value * FAINT) / strength))),
  );
  const isDigit = Math.max(...darkened.chances.slice(1, OTHER)) > 0.99;
  if (!isDigit) return darkened.chances[0] > 0.5 && strength < FAINT / 3 ? BLANK : classify(upright);
  const { chances } = classify(upright);
  return { ...darkened, chances: chances.map((chance, at) => 0.6 * chance + 0.4 * darkened.chances[at]) };
}

/** The quarter turns after which most cells look like digits. The picture's own way up is tried first. */
function uprightTurns(cells: CellImage[], mesh: Mesh): number {
  const rightward = (turns: number): number => {
    const [from, to] = turned(mesh, turns)[0];
    return (to.x - from.x) / distance(from, to);
  };
  const inked = cells.filter(({ strength }) => strength > 0.6);
  const chosen = inked.filter((_, at) => at % Math.ceil(inked.length / SAMPLE) === 0);
  let best = { turns: 0, misfit: Infinity };
  for (const turns of [0, 1, 2, 3].sort((a, b) => rightward(b) - rightward(a))) {
    let misfit = best.misfit === Infinity ? 0 : 0.5;
    for (const { ink } of chosen) {
      if (misfit >= best.misfit) break;
      misfit -= Math.log(1 - 0.98 * classify(turnedInk(ink, turns)).chances[OTHER]);
    }
    if (misfit < best.misfit) best = { turns, misfit };
  }
  return best.turns;
}

/** For each cell, whether its lines fade, as under glare or a thumb, or it is off the picture. A blank there proves nothing. */
function hiddenCells(
  [{ width, height, scale }]: Pyramid,
  { mesh, rows, columns, usual }: MeasuredMesh,
): boolean[] {
  const size = mesh.length - 1;
  const [across, down] = [rows, columns].map((lines) =>
    lines.map((edges, line) => {
      // A border may be undrawn.
      const expected = line % size === 0 ? Math.min(usual, quantile(edges, 0.5) - usual / 4) : usual;
      return edges.map((contrast) => Number(contrast < expected / 4));
    }),
  );
  // Among lines that are otherwise whole, one gap is enough.
  const enough = mean([...across, ...down].flat()) < 0.08 ? 1 : 2;
  return Array.from({ length: size * size }, (_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const isOutside = [0.3, 0.7].some((part) => {
      const { x, y } = pointIn(mesh, row, column, part, part);
      return x < 0 || y < 0 || x > width * scale || y > height * scale;
    });
    const gaps = across[row][column] + across[row + 1][column] + down[column][row] + down[column + 1][row];
    return isOutside || gaps >= enough;
  });
}
