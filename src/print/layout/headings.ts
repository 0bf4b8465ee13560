// What the top of a page says, for any puzzle.
import type { Band } from "./compose";
import type { Pen, Style } from "./layout";

const RULED: Pen = { width: 0.75, color: "#595959" };
const PROMPT: Style = { size: 10, align: "Left", verticalAlign: "Bottom", isPrompt: true };

export const space = (height: number): Band => ({ height, fields: [] });

export const textBand = (text: string, height: number, style: Style): Band => ({
  height,
  fields: [{ text, style }],
});

/** Two ruled lines to write on. */
export const nameAndDate = (name: string, date: string): Band => ({
  height: 27,
  fields: [
    { text: name, style: PROMPT, to: 0.6, underline: RULED },
    { text: date, style: PROMPT, from: 0.68, underline: RULED },
  ],
});
