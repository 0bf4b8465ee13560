import sharp from "sharp";
import { PuzzleError } from "../../../common/errors";
import type { Entry } from "../engine/text/entries";
import { type PictureReading, readPicture } from "../picture";
import { doubtfulPicture, undecoded } from "../picture/faults";
import { checkHeader, usefulSize } from "../picture/header";

async function readPictureFile(bytes: Uint8Array): Promise<PictureReading> {
  const format = await checkHeader(bytes);
  const decode = async (): Promise<{ data: Buffer; info: { width: number; height: number } }> => {
    // Cameras write JPEGs with harmless warnings, at which sharp would stop.
    const image = sharp(bytes, { autoOrient: true, failOn: "truncated" });
    const { width, height } = (await image.metadata()).autoOrient;
    const resized = image.resize(usefulSize(width, height));
    return resized.toColourspace("srgb").ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  };
  const { data, info } = await decode().catch(() => Promise.reject(undecoded(format)));
  return readPicture({ width: info.width, height: info.height, data });
}

export async function pictureEntry(
  bytes: Uint8Array,
  allowsDoubts: boolean,
): Promise<Entry & { doubtful?: number[] }> {
  // A picture has no lines, so a message names only its file.
  const place = { line: 1, address: "" };
  try {
    const { givens, doubtful } = await readPictureFile(bytes);
    if (doubtful.length > 0 && !allowsDoubts) throw doubtfulPicture();
    return { ...place, puzzle: { givens }, doubtful };
  } catch (error) {
    if (error instanceof PuzzleError) return { ...place, error };
    throw error;
  }
}
