// What the library cannot write: a paper that Excel has no number for, and free shapes.
import type { Size } from "../layout/paper";
import { drawingOf } from "./drawing";

const inches = (points: number): string => `${points / 72}in`;

/** `anchors` has a list for each sheet. One that has any was given a text box, so that its drawing's part exists. */
export async function amended(
  workbook: Uint8Array,
  paper: Size | undefined,
  anchors: readonly (readonly string[])[],
): Promise<Uint8Array> {
  if (!paper && anchors.every((some) => some.length === 0)) return workbook;
  const { strFromU8, strToU8, unzipSync, zipSync } = await import("fflate");
  const files = unzipSync(workbook);
  anchors.forEach((some, index) => {
    if (some.length > 0) files[`xl/drawings/drawing${index + 1}.xml`] = strToU8(drawingOf(some));
    if (!paper) return;
    const path = `xl/worksheets/sheet${index + 1}.xml`;
    const sized = `<pageSetup paperWidth="${inches(paper.width)}" paperHeight="${inches(paper.height)}" `;
    files[path] = strToU8(strFromU8(files[path]).replace("<pageSetup ", sized));
  });
  return zipSync(files);
}
