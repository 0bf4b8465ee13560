// A puzzle's whole path on paper: a summary, the singles in short, and a diagram for every other step.
import { shapeOf } from "../engine/shape";
import type { Path } from "../engine/tutor/path";
import { isSingleStep, type StepScene, scenesOf } from "../engine/tutor/scenes";
import type { Words } from "../../../common/words";
import { axesOf, type CellNaming, cellNamer } from "../words/cells";
import { pathOverview, reasonInFull, resultText, studyWords } from "../words/study";
import { type Band, bandsIn, emptyRow, overlaid, stacked } from "../../../print/layout/compose";
import { type Layout, type Style, total } from "../../../print/layout/layout";
import { type Page, paginate, slotOf } from "../../../print/layout/paginate";
import type { Paper } from "../../../print/layout/paper";
import { estimatedWidth, wrapped } from "../../../print/layout/text";
import { statedRules } from "../words/ruleTexts";
import { OUTSIDE, hasCluesOutside } from "./decorations";
import { stepDiagram } from "./stepDiagram";
import { stepWords, sudokuWords } from "../words";

const TEXT: Style = { size: 9, align: "Left", verticalAlign: "Top", wrap: true };
const HEADING: Style = { size: 10.5, bold: true, align: "Left" };
const TITLE: Style = { ...HEADING, size: 14 };
const HEADING_HEIGHT = 18;
const GAP = 9;
// With a little to spare, since widths are estimated.
const LINE_HEIGHT = 1.5 * TEXT.size;
const ONE_TILE = { across: 1, down: 1 };

const heightOf = (text: string, width: number): number =>
  LINE_HEIGHT * (wrapped(text, (0.94 * width) / TEXT.size, estimatedWidth).length + 0.5);

const band = (text: string, style: Style, height: number): Band => ({ height, fields: [{ text, style }] });

export function stepPages(
  words: Words,
  { puzzle, steps, rating, level }: Path,
  naming: CellNaming,
  paper: Paper,
): Page[] {
  const { sentences } = words;
  const sudoku = sudokuWords(words);
  const sudokuSteps = stepWords(words);
  const text = studyWords(words).path;
  const shape = shapeOf(puzzle);
  const nameCell = cellNamer(naming, shape.size);
  const heading = [
    band(sudoku.pathSummary(steps.length, sudoku.levels[level], rating.toFixed(1)), TITLE, 28),
  ];
  const room = slotOf(paper, ONE_TILE, heading);
  // Candidates stay legible in cells of about 20 points, and a cage's sum takes a few more.
  const share = shape.size / (shape.size + (hasCluesOutside(shape.size, puzzle) ? 2 * OUTSIDE : 0));
  const side = Math.min(0.8 * share * room.width, shape.size * (shape.cages.length > 0 ? 28 : 19.5));
  const diagramOf = (scene: StepScene | Pick<StepScene, "digits">): Layout =>
    stepDiagram(shape, puzzle.givens, scene, axesOf(naming, shape.size), side);
  const opening = diagramOf({ digits: Array.from(puzzle.givens) });
  const columns = [...opening.columns, GAP, room.width - GAP - total(opening.columns)];
  const paragraph = (words: string, most = room.height): Layout =>
    bandsIn(columns, [band(words, TEXT, Math.min(most, heightOf(words, room.width)))]);

  /** The words go beside the diagram where there is room, and otherwise under it. */
  function figure(title: string, diagram: Layout, words: string): Layout {
    const top = bandsIn(columns, [band(title, HEADING, HEADING_HEIGHT)]);
    const [width, height] = [columns[columns.length - 1], total(diagram.rows)];
    if (width < 0.35 * room.width || heightOf(words, width) > height) {
      return stacked([
        top,
        diagram,
        emptyRow(GAP / 2),
        paragraph(words, room.height - HEADING_HEIGHT - height - 2 * GAP),
        emptyRow(GAP),
      ]);
    }
    const area = { row: 0, column: columns.length - 1, rows: diagram.rows.length, columns: 1 };
    const beside = { ...diagram, cells: [...diagram.cells, { area, value: words, style: TEXT }] };
    return stacked([top, overlaid(columns, diagram.rows, [beside]), emptyRow(GAP)]);
  }

  const overview = [statedRules(words, shape.size, puzzle), ...pathOverview(words, steps), text.legend];
  const blocks = [figure(text.puzzle, opening, sentences(overview.filter(Boolean)))];
  const scenes = scenesOf(puzzle, shape, steps);
  let singles: string[] = [];
  const flushSingles = (): void => {
    if (singles.length > 0) blocks.push(paragraph(singles.join("  ")));
    singles = [];
  };
  scenes.forEach((scene, index) => {
    const { step } = scene;
    const name = sudokuSteps.name(step);
    if (isSingleStep(step))
      return void singles.push(`${index + 1}.\u00a0${resultText(step, nameCell)}\u00a0(${name})`);
    flushSingles();
    const title = `${index + 1}. ${name} (${step.rating.toFixed(1)})`;
    blocks.push(figure(title, diagramOf(scene), reasonInFull(words, step, nameCell, shape)));
  });
  flushSingles();
  const digits = [...scenes[scenes.length - 1].digits];
  for (const { cell, digit } of steps[steps.length - 1].placements) digits[cell] = digit;
  blocks.push(figure(text.solution, diagramOf({ digits }), ""));

  const runs = inPages(blocks, room.height).map((tile) => ({
    ...ONE_TILE,
    heading,
    tiles: [(): Layout => tile],
  }));
  return paginate(paper, runs, "");
}

/** Blocks differ in height, so each page is one tile of as many as fit. */
function inPages(blocks: Layout[], height: number): Layout[] {
  const pages: Layout[][] = [];
  const left = (page: Layout[]): number => height - total(page.flatMap(({ rows }) => rows));
  for (const block of blocks) {
    const page = pages.at(-1);
    if (page && total(block.rows) <= left(page)) page.push(block);
    else pages.push([block]);
  }
  return pages.map((page) => stacked([...page, emptyRow(Math.max(0, left(page)))]));
}
