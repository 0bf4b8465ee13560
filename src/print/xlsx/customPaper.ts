// The one setting that the library cannot write.
import type { Size } from "../layout/paper";

const inches = (points: number): string => `${points / 72}in`;

/** For a paper that Excel has no number for. */
export async function onCustomPaper(workbook: Uint8Array, { width, height }: Size): Promise<Uint8Array> {
  const { strFromU8, strToU8, unzipSync, zipSync } = await import("fflate");
  const files = unzipSync(workbook);
  const sized = `<pageSetup paperWidth="${inches(width)}" paperHeight="${inches(height)}" `;
  for (const path of Object.keys(files).filter((path) => /^xl\/worksheets\/[^/]+\.xml$/.test(path))) {
    files[path] = strToU8(strFromU8(files[path]).replace("<pageSetup ", sized));
  }
  return zipSync(files);
}
