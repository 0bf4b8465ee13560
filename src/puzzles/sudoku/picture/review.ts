// What the review screen shows of a picture.
import type { Picture } from "./image";
import type { PictureReading } from "./index";
import { cornersOf } from "./mesh";
import { type PictureToRead, readBestGrid } from "./read";
import { straightened } from "./straighten";

export interface FlattenedReading extends PictureReading {
  flat: Picture;
}

const FLAT_SIDE = 648;

export function reviewOf(picture: PictureToRead): FlattenedReading {
  const { givens, doubtful, mesh } = readBestGrid(picture);
  return { givens, doubtful, corners: cornersOf(mesh), flat: straightened(picture, mesh, FLAT_SIDE) };
}
