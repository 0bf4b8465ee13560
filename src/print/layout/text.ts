// Fitting text to a width. Widths are in ems.

export type Measure = (text: string) => number;

const WIDE = /[^ -\u2e7f\uff61-\uff9f]/u;

/** For where the font is the reader's own. */
export function estimatedWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (WIDE.test(character) || /[mwMW]/.test(character)) width += 1;
    else if (/[ .,:;'’!|ijlft()]/.test(character)) width += 0.3;
    else if (/[жмфшщыюЖМФШЩЫЮ]/.test(character)) width += 0.9;
    else width += /\p{Lu}/u.test(character) ? 0.7 : 0.57;
  }
  return width;
}

// A Western word, or one Japanese character, with the brackets and stops that may not be parted from it.
const UNBREAKABLE = /[「『（]*(?:[!-\u2e7f]+|[^ ])[、。」』）・ー？！ゃゅょっャュョッ]* */gu;

export const wrapped = (text: string, width: number, measure: Measure): string[] =>
  text.split("\n").flatMap((paragraph) => wrappedParagraph(paragraph, width, measure));

function wrappedParagraph(text: string, width: number, measure: Measure): string[] {
  const pieces = (text.match(UNBREAKABLE) ?? []).flatMap((piece) =>
    measure(piece.trimEnd()) > width ? [...piece] : [piece],
  );
  const lines = [""];
  for (const piece of pieces) {
    const last = lines[lines.length - 1];
    if (last && measure((last + piece).trimEnd()) > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trimEnd());
}

/** A person's text as one line, without the control characters that XML forbids and no font shows. */
export const oneLine = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, (spaces) => (spaces === "\u3000" ? spaces : " "))
    .replace(/[\p{Cf}\p{Cs}\p{Variation_Selector}\p{Noncharacter_Code_Point}]/gu, "")
    .trim();
