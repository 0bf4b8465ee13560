import { readFile } from "node:fs/promises";
import path from "node:path";
import type { ReadFont } from "../files/pdf/fonts";

export const readFont: ReadFont = (file) =>
  readFile(path.join(path.dirname(require.resolve("@fontsource/noto-sans-jp/package.json")), file));
