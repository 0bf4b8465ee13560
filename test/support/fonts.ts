import path from "node:path";
import { fontsIn } from "../../src/common/cli/fonts";

export const FONTS = path.resolve("node_modules/@fontsource");
export const readFont = fontsIn(FONTS);
