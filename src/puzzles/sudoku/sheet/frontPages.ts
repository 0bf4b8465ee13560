// The pages before a book's puzzles.
import type { BookPuzzle } from "../engine/book/contents";
import { type Puzzle, sizeOfPuzzle } from "../engine/puzzle";
import { LEVELS } from "../engine/tutor/levels";
import type { Words } from "../../../common/words";
import { bookWords } from "../../../print/words";
import type { Band } from "../../../print/layout/compose";
import { space, textBand } from "../../../print/layout/headings";
import { type Pen, type Style, inWholePixels } from "../../../print/layout/layout";
import type { Run } from "../../../print/layout/paginate";
import type { Paper } from "../../../print/layout/paper";
import { estimatedWidth, wrapped } from "../../../print/layout/text";
import { sudokuWords } from "../words";

const textPage = (heading: Band[]): Run => ({ across: 1, down: 1, tiles: [], heading });

const RULE: Pen = { width: 1.5, color: "#000000" };
const BODY: Omit<Style, "size"> = { align: "Left", verticalAlign: "Top", wrap: true };
const HEADING: Style = { size: 18, bold: true, align: "Left" };
const CONTENTS: Style = { size: 12, color: "#404040" };

/** As tall as its text needs, with slack for a spreadsheet's other font. */
function paragraph({ room }: Paper, text: string, style: Style): Band {
  const lines = wrapped(text, (0.92 * room.width) / style.size, estimatedWidth).length;
  return textBand(text, inWholePixels((1.45 * lines + 0.8) * style.size), style);
}

export function titlePage(
  words: Words,
  paper: Paper,
  title: string,
  puzzles: readonly BookPuzzle[],
  namesLevels: boolean,
): Run {
  const text = bookWords(words);
  const size = Math.round(paper.room.width / (estimatedWidth(title) > 30 ? 22 : 13));
  const levels = LEVELS.flatMap((level) => {
    const count = puzzles.filter((puzzle) => puzzle.level === level).length;
    const name = sudokuWords(words).levels[level];
    return count === 0 ? [] : [count === puzzles.length ? name : text.levelCount(name, count)];
  });
  const heading = [
    space(inWholePixels(paper.room.height / 4)),
    paragraph(paper, title, { size, bold: true, wrap: true }),
    { height: 9, fields: [{ text: "", style: CONTENTS, underline: RULE }] },
    space(15),
    textBand(text.puzzleCount(puzzles.length), 33, { size: 16 }),
    ...(namesLevels ? levels.map((line) => textBand(line, 21, CONTENTS)) : []),
  ];
  return { ...textPage(heading), unnumbered: true };
}

/** The rules of each kind that the book has, and of no other. */
export function rulesPage(words: Words, paper: Paper, puzzles: readonly Puzzle[]): Run {
  const { rules } = bookWords(words);
  const sizes = new Set(puzzles.map(sizeOfPuzzle));
  const body = { ...BODY, size: Math.round(paper.room.height / 58) };
  const hasCages = puzzles.some((puzzle) => puzzle.cages?.length);
  const paragraphs = (texts: (string | false)[]): Band[] =>
    texts.flatMap((text) => (text ? [paragraph(paper, text, body)] : []));
  return textPage([
    textBand(rules.title, 45, HEADING),
    ...paragraphs([
      sizes.size === 1 ? rules.fill([...sizes][0]) : rules.fillAnySize,
      rules.lines,
      puzzles.some((puzzle) => !puzzle.regions) && rules.boxes,
      puzzles.some((puzzle) => puzzle.regions) && rules.regions,
      puzzles.some((puzzle) => puzzle.diagonals) && rules.diagonals,
      hasCages && rules.cages,
      rules.oneAnswer,
    ]),
    textBand(rules.tipsTitle, 45, HEADING),
    ...paragraphs([hasCages && rules.cageTip, ...rules.tips]),
  ]);
}
