// The styles that pages of puzzles come in. All keep to a printer's least sizes.
import type { Band } from "../layout/compose";
import type { GridLook } from "../layout/grid";
import { textBand } from "../layout/headings";
import { type Stroke, type Style, inWholePixels } from "../layout/layout";
import { estimatedWidth, wrapped } from "../layout/text";
import type { Needs } from "../printable";

export const STYLES = ["modern", "classic", "bold"] as const;

export interface Design {
  readonly style: (typeof STYLES)[number];
  readonly largePrint: boolean;
}

export const PLAIN_DESIGN: Design = { style: "modern", largePrint: false };

/** In points. Large print is usually taken to start at 16. */
export const LEAST = { type: 7, largeType: 16, line: 0.75 };

export const BLACK = "#000000";
export const WHITE = "#ffffff";
export const GREY = "#404040";
export const HAIRLINE: Stroke = { width: LEAST.line, color: "#8c8c8c" };
/** Behind what was given, in every key. */
export const GIVEN_IN_KEY = { bold: true, fill: "#e3e3e3" } as const;

export const leastType = ({ largePrint }: Design): number => (largePrint ? LEAST.largeType : LEAST.type);

/** `size` is that of ordinary print. */
export function typeIn(design: Design, size: number, more?: Partial<Style>): Style {
  const enlarged = Math.max(LEAST.largeType, Math.round(size < 20 ? size * 1.45 : size * 1.15));
  return {
    size: design.largePrint ? enlarged : size,
    ...(design.style === "classic" && { serif: true }),
    ...more,
  };
}

export const headingAlign = ({ style }: Design): Style["align"] => (style === "classic" ? "Center" : "Left");

const LEADING = 1.45;
const BOLD_TO_REGULAR = 1.07;
// `paint` keeps this much of a cell free, in ems.
const SLACK = 0.5;

const emsIn = (width: number, { size, bold, serif }: Style): number =>
  (width / size - SLACK) / (bold ? BOLD_TO_REGULAR : 1) / (serif ? 1.06 : 1.03);

/** A band for each line, so that the spacing is even whatever font the reader has. */
export const textBandsOf = (text: string, width: number, style: Style, leading = LEADING): Band[] =>
  wrapped(text, emsIn(width, style), estimatedWidth).map((line) =>
    textBand(line, inWholePixels(leading * style.size), style),
  );

/** In the largest size, down to `least`, that takes no more than `most` lines and parts no word. */
export function fittedLines(text: string, width: number, style: Style, most: number, least: number): Band[] {
  const longest = Math.max(...text.split(/[^!-\u2e7f]+/).map(estimatedWidth));
  const linesAt = (size: number): Band[] => textBandsOf(text, width, { ...style, size }, 1.25);
  let { size } = style;
  while (size > least && (linesAt(size).length > most || longest > emsIn(width, { ...style, size }))) size--;
  // Japanese may break inside a word, so it is set smaller where that saves a line.
  const smallest = /[\u3000-\u9fff]/.test(text) ? Math.max(least, Math.ceil(0.6 * size)) : size;
  while (linesAt(size).length > linesAt(Math.min(size, smallest)).length) size--;
  return linesAt(size);
}

/** Cut short, where shrinking to fit would make it too small to print. */
export function clipped(text: string, width: number, style: Style): string {
  const ems = emsIn(width, style);
  if (estimatedWidth(text) <= ems) return text;
  const kept = [...text];
  while (kept.length > 1 && estimatedWidth(kept.join("")) + 1 > ems) kept.pop();
  return `${kept.join("").trimEnd()}…`;
}

// Two digits must fit with room to spare, or Excel shows ##.
export const digitToCell = ({ digits }: Needs): number => (digits > 1 ? 0.5 : 0.62);
const digitSize = (cell: number, needs: Needs): number => Math.round(2 * cell * digitToCell(needs)) / 2;
// Or a digit would touch the sum in its corner.
const ROOM_BESIDE_A_LABEL = 0.84;

export function puzzleLook(design: Design, cell: number, needs: Needs): GridLook {
  const size = digitSize(needs.hasLabels ? cell * ROOM_BESIDE_A_LABEL : cell, needs);
  const type = { ...typeIn(design, size), size };
  const isStrong = design.style === "bold" || design.largePrint;
  const label = design.largePrint ? Math.min(LEAST.largeType, cell / 3) : Math.min(11, cell * 0.27);
  return {
    cell,
    given: isStrong ? { ...type, bold: true } : type,
    entry: { ...type, color: "#0b57b8" },
    thin: design.largePrint
      ? { width: 0.95, color: BLACK }
      : { width: LEAST.line, color: design.style === "classic" ? BLACK : "#595959" },
    heavy: { width: (cell < 30 ? 1.75 : cell < 40 ? 2 : 2.5) + (isStrong ? 0.5 : 0), color: BLACK },
    label: Math.max(LEAST.type, Math.round(label)),
  };
}

export function answerLook(design: Design, cell: number, needs: Needs): GridLook {
  const size = digitSize(cell, needs);
  const entry = { ...typeIn(design, size), size };
  return {
    cell,
    given: { ...entry, ...GIVEN_IN_KEY },
    entry,
    thin: HAIRLINE,
    heavy: { width: cell < 20 ? 1.25 : 1.75, color: BLACK },
  };
}
