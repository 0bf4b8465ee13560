// How to play one puzzle: its rules, a worked example, and some first steps.
import { type Band, heightOf, withBands } from "../layout/compose";
import { space, textBand } from "../layout/headings";
import { type Layout, inWholePixels } from "../layout/layout";
import type { Run } from "../layout/paginate";
import { type PrintKind, printableOf } from "../printable";
import { GREY, headingAlign, textBandsOf, puzzleLook, typeIn } from "../puzzles/design";
import type { PrintContext } from "../puzzles/tiles";
import { bookWords } from "../words";
import { chapterHeading, flowed, heightOfPage } from "./front";

const SHADE = "#d9d9d9";

/** `kinds` are all of one puzzle. Without `hasExample` the pages are only words, which fit any columns. */
export function rulesPages(
  context: PrintContext,
  kinds: readonly PrintKind[],
  title: string,
  hasExample: boolean,
): Run[] {
  const { words, design, paper } = context;
  const text = bookWords(words).rules;
  const printable = printableOf(context.printables, kinds[0]);
  const { rules, tips, example } = printable.instructions(words, kinds);
  const body = typeIn(design, paper.room.width > 400 ? 11.5 : 9.5, { align: "Left" });
  const gap = space(inWholePixels(0.6 * body.size));
  const paragraph = (words: string): Band[] => [...textBandsOf(words, paper.room.width, body), gap];
  const subheading = typeIn(design, 13, { bold: true, align: headingAlign(design) });
  // A heading stays with its first paragraph.
  const passage = (heading: Band[], [first, ...rest]: readonly string[]): Band[][] => [
    [...heading, ...paragraph(first)],
    ...rest.map(paragraph),
  ];
  const under = (heading: string): Band[] => [
    gap,
    ...textBandsOf(heading, paper.room.width, subheading),
    gap,
  ];
  const blocks = [...passage(chapterHeading(context, title), rules), ...passage(under(text.tipsTitle), tips)];
  if (!hasExample) return flowed(context, blocks);

  const { size } = example.kind;
  const cell = inWholePixels(
    Math.min(paper.room.width / 2 - 24, design.largePrint ? 150 : paper.room.width / 3.6) / size,
  );
  const look = puzzleLook(design, cell, printable.needs(example.kind));
  const caption = typeIn(design, 9, { color: GREY, verticalAlign: "Bottom" });
  const tile = (isAnswer: boolean): Layout => {
    const grid = printable.draw(
      example,
      { ...look, given: { ...look.given, bold: true }, entry: { ...look.entry, color: GREY } },
      isAnswer,
    );
    const cells = grid.cells.map((each, index) =>
      index === example.cell ? { ...each, style: { ...each.style, fill: SHADE } } : each,
    );
    return withBands({ ...grid, cells }, [
      textBand(isAnswer ? text.solved : text.unsolved, inWholePixels(1.8 * caption.size), caption),
    ]);
  };
  // The room for the grids is kept by a band, which is taken out again.
  const [explanation] = passage(under(text.exampleTitle), [example.text]);
  const room = space(
    Math.min(cell * size + 2 * caption.size + 3, heightOfPage(context) - heightOf(explanation)),
  );
  const pages = flowed(context, [...blocks, [...explanation, room]]);
  const last = pages.pop() as Run;
  return [
    ...pages,
    {
      ...last,
      across: 2,
      heading: last.heading.slice(0, -1),
      tiles: [() => tile(false), () => tile(true)],
      isTight: true,
    },
  ];
}
