// What stands above the puzzles of a handout, and above the answers.
import type { Band } from "../layout/compose";
import { nameAndDate, space, textBand } from "../layout/headings";
import { inWholePixels } from "../layout/layout";
import { bookWords } from "../words";
import { clipped, headingAlign, typeIn } from "./design";
import type { PrintContext } from "./tiles";

export function nameLine({ words, design }: PrintContext): Band[] {
  const { name, date } = bookWords(words);
  return [nameAndDate(name, date, typeIn(design, 10).size), space(6)];
}

/** A title, with a label such as the day on its right. */
export function handoutHeading({ design, paper }: PrintContext, title: string, label: string): Band {
  const [left, right] = [
    typeIn(design, 15, { bold: true, align: "Left" }),
    typeIn(design, 12, { align: "Right" }),
  ];
  // It may shrink by a third before it is cut.
  const text = clipped(title, paper.room.width, left);
  return {
    height: inWholePixels(1.8 * left.size),
    fields: [
      { text, style: left, to: 0.75 },
      { text: label, style: right, from: 0.75 },
    ],
  };
}

export function pageHeading({ design, paper }: PrintContext, title: string): Band {
  const style = typeIn(design, 15, { bold: true, align: headingAlign(design) });
  return textBand(clipped(title, 1.3 * paper.room.width, style), inWholePixels(1.8 * style.size), style);
}
