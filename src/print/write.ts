// Printouts into files. Each library is loaded only when its format is asked for.
import type { ReportProgress } from "../common/progress";
import type { Words } from "../common/words";
import type { Printout } from "./layout/paginate";
import type { ReadFont } from "./pdf/fonts";
import { writePdf } from "./pdf/pdf";
import { writeXlsx } from "./xlsx/xlsx";

/** What an entrance gives to whatever makes files. */
export interface FileTools {
  readonly words: Words;
  readonly readFont: ReadFont;
  readonly report?: ReportProgress;
}

/** Without what a file's name cannot have on some system. Windows keeps a few names for its devices. */
export const fileStem = (title: string): string =>
  [...title.replace(/[\\/:*?"<>|]/g, "_").replace(/^[. ]+/, "")]
    .slice(0, 60)
    .join("")
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "$1_") || "_";

export const fileName = (title: string, extension: string): string => `${fileStem(title)}.${extension}`;

export const writePrintout = (
  printout: Printout,
  format: "pdf" | "xlsx",
  { readFont, report }: FileTools,
): Promise<Uint8Array> =>
  format === "pdf" ? writePdf(printout, readFont, report) : writeXlsx(printout, report);
