import { readFile } from "node:fs/promises";
import path from "node:path";
import type { ReadFont } from "../../print/pdf/fonts";

/** `folder` is laid out as node_modules/@fontsource is. The built add-in has the files of it that a PDF can need. */
export const fontsIn =
  (folder: string): ReadFont =>
  (file) =>
    readFile(path.join(folder, file));
