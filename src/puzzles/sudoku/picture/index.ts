// cell-puzzles/picture

import type { Point } from "./image";
import { cornersOf } from "./mesh";
import { type PictureToRead, readBestGrid } from "./read";

export { PuzzleError } from "../../../common/errors";
export type { PictureToRead as Picture, Point };

export interface PictureReading {
  /** 81, 36 or 16 cells, row by row, with the grid upright; 0 is blank. */
  givens: number[];
  /** The cells to check. It is empty only if every cell was plain and the givens have exactly one solution. */
  doubtful: number[];
  /** In the picture's pixels, clockwise from the corner of the first cell. */
  corners: Point[];
}

/** Reads the most prominent sudoku in a photograph or a screenshot. Throws `empty` if there is none. */
export function readPicture(picture: PictureToRead): PictureReading {
  const { givens, doubtful, mesh } = readBestGrid(picture);
  return { givens, doubtful, corners: cornersOf(mesh) };
}
