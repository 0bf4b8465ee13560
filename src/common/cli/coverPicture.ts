import { type CoverPicture, LONGEST_PICTURE_SIDE, badPicture } from "../../print/book/settings";

/** A printer takes no transparency, so it is laid on white. */
export async function readCoverPicture(name: string, bytes: Uint8Array): Promise<CoverPicture> {
  const { default: sharp } = await import("sharp");
  try {
    const { data, info } = await sharp(bytes, { autoOrient: true, failOn: "truncated" })
      .resize(LONGEST_PICTURE_SIDE, LONGEST_PICTURE_SIDE, { fit: "inside", withoutEnlargement: true })
      .flatten({ background: "#ffffff" })
      .jpeg({ quality: 93, chromaSubsampling: "4:4:4" })
      .toBuffer({ resolveWithObject: true });
    return { jpeg: data, width: info.width, height: info.height };
  } catch {
    throw badPicture(name);
  }
}
