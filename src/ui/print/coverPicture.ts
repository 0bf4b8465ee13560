import { LONGEST_PICTURE_SIDE, type CoverPicture, badPicture } from "../../print/book/settings";

/** Any picture that the browser can show. A printer takes no transparency, so it is laid on white. */
export async function coverPictureIn(file: File): Promise<CoverPicture> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = Math.min(1, LONGEST_PICTURE_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.fillStyle = "#ffffff";
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.93));
    return { jpeg: new Uint8Array(await (jpeg as Blob).arrayBuffer()), width, height };
  } catch {
    throw badPicture(file.name);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
