// What the top of a page says, for any puzzle.
import type { Band } from "./compose";
import { type Stroke, type Style, inWholePixels } from "./layout";

const RULED: Stroke = { width: 0.75, color: "#595959" };
const PROMPT: Style = { size: 10, align: "Left", verticalAlign: "Bottom", isPrompt: true };

export const space = (height: number): Band => ({ height, fields: [] });

export const textBand = (text: string, height: number, style: Style): Band => ({
  height,
  fields: [{ text, style }],
});

/** Two ruled lines to write on. */
export const nameAndDate = (name: string, date: string, size = PROMPT.size): Band => ({
  height: inWholePixels(2.7 * size),
  fields: [
    { text: name, style: { ...PROMPT, size }, to: 0.6, underline: RULED },
    { text: date, style: { ...PROMPT, size }, from: 0.68, underline: RULED },
  ],
});
