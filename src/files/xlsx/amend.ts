// The two settings that exceljs cannot write.
import type { Size } from "../../sheet/paper";
import { FONT } from "./styles";

const inches = (points: number): string => `${points / 72}in`;

/** `customPaper` is for a size that Excel has no number for. */
export async function amended(workbook: Uint8Array, customPaper?: Size): Promise<Uint8Array> {
  const { strFromU8, strToU8, unzipSync, zipSync } = await import("fflate");
  const files = unzipSync(workbook);
  const replace = (path: string, old: RegExp, text: string): void => {
    files[path] = strToU8(strFromU8(files[path]).replace(old, text));
  };
  // Widths count digits of the first font. The library's is Calibri, and where a wider font stands in for it, as
  // in LibreOffice, each page spills onto a second. Every system has Arial, or a font with the same widths.
  replace(
    "xl/styles.xml",
    /<font>.*?<\/font>/,
    `<font><sz val="10"/><name val="${FONT}"/><family val="2"/></font>`,
  );
  if (customPaper) {
    const size = `paperWidth="${inches(customPaper.width)}" paperHeight="${inches(customPaper.height)}"`;
    const sheets = Object.keys(files).filter((path) => /^xl\/worksheets\/[^/]+\.xml$/.test(path));
    for (const path of sheets) replace(path, /<pageSetup /, `<pageSetup ${size} `);
  }
  return zipSync(files);
}
