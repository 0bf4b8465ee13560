import { undecoded } from "../../picture/faults";
import { checkHeader, usefulSize } from "../../picture/header";

/** A photograph's size follows its thumbnails and other metadata, which can take a few megabytes. */
const HEADER_BYTES = 16_000_000;

/** The browser decodes it off this thread, and turns it as its EXIF says. */
export async function decodePicture(file: Blob): Promise<ImageData> {
  const format = await checkHeader(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()));
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(undecoded(format)));
  const { width, height } = usefulSize(bitmap.width, bitmap.height);
  // Safari 15 has no canvas in a worker.
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
