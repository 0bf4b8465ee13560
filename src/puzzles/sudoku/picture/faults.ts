// Why a picture cannot be read. `describePictureError` words these.
import { PuzzleError } from "../../../common/errors";

/** Above the 108 of the largest common phone cameras. */
export const MOST_MEGAPIXELS = 120;

export function requireReadableSize(width: number, height: number): void {
  if (width * height <= MOST_MEGAPIXELS * 1e6) return;
  throw new PuzzleError("too-large", `The picture has more than ${MOST_MEGAPIXELS} megapixels`, {
    details: { fault: "large-picture", width, height, limit: MOST_MEGAPIXELS },
  });
}

export const noGrid = (): PuzzleError =>
  new PuzzleError("empty", "No sudoku was found in the picture", { details: { fault: "no-grid" } });

export const doubtfulPicture = (): PuzzleError =>
  new PuzzleError("bad-cell", "Some cells of the picture are doubtful", {
    details: { fault: "doubtful-picture" },
  });

/** Every decoder knows these, so a failure is the file's fault. */
const COMMON_FORMATS = ["png", "jpg", "gif", "webp"];

export function undecoded(format?: string): PuzzleError {
  const isDamaged = format === undefined || COMMON_FORMATS.includes(format);
  return new PuzzleError("bad-format", "The picture cannot be decoded", {
    details: isDamaged
      ? { fault: "damaged-picture" }
      : { fault: "picture-format", format: format.toUpperCase() },
  });
}
