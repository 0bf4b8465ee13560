import { requireReadableSize, undecoded } from "./faults";
import { USEFUL_SIDE } from "./image";

/** The format of a picture's file, by its header. It refuses one that is too large, before any decoding. */
export async function checkHeader(bytes: Uint8Array): Promise<string | undefined> {
  // Its types are for ES modules alone, and the command line is CommonJS.
  const { imageMeta } = await import(/* webpackMode: "eager" */ "image-meta");
  let header: ReturnType<typeof imageMeta>;
  try {
    header = imageMeta(bytes);
  } catch {
    throw undecoded();
  }
  requireReadableSize(header.width ?? 0, header.height ?? 0);
  return header.type;
}

/** The size that a decoder should shrink a picture to, since more detail reads no better. */
export function usefulSize(width: number, height: number): { width: number; height: number } {
  const scale = Math.min(1, USEFUL_SIDE / Math.sqrt(width * height));
  return { width: Math.max(1, Math.floor(width * scale)), height: Math.max(1, Math.floor(height * scale)) };
}
