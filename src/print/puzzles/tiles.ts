// Puzzles, or their answers, of one kind as tiles: each a grid under its caption.
import type { Words } from "../../common/words";
import { type Band, type TextCell, heightOf, withBands, withMargin } from "../layout/compose";
import { space, textBand } from "../layout/headings";
import { type Layout, type Style, inWholePixels, total } from "../layout/layout";
import { type FooterLook, type PerPage, type Run, arrangementOf, slotOf } from "../layout/paginate";
import type { Paper } from "../layout/paper";
import { cellCount, cellOf } from "../layout/area";
import { type PrintKind, type Needs, type Printables, type SolvedPuzzle, printableOf } from "../printable";
import { bookWords } from "../words";
import {
  type Design,
  GREY,
  WHITE,
  answerLook,
  clipped,
  digitToCell,
  leastType,
  puzzleLook,
  typeIn,
} from "./design";

/** What all the pages of one printout have in common. */
export interface PrintContext {
  readonly printables: Printables;
  readonly words: Words;
  readonly paper: Paper;
  readonly design: Design;
  /** For a workbook, in which each puzzle checks itself. */
  readonly isTyped?: boolean;
  /** For one that will be marked, whose exercises must say where their grids are. */
  readonly isMarked?: boolean;
}

export interface Captioned extends SolvedPuzzle {
  readonly name: string;
  /** On the right, such as the level. */
  readonly aside?: string;
  /** A line above an answer's name, such as whose it is. */
  readonly owner?: string;
}

/** A run, and the size of the digits in it. */
export type TileRun = Run & { readonly digit: number };

export const footerOf = ({ design }: Pick<PrintContext, "design">): FooterLook => typeIn(design, 9);

const NOTE_GAP = 3;
const SHORT_NOTE = 4;
const LARGEST_CELL = 72;
// An answer is only read, so it need be no larger than a puzzle.
const LARGEST_ANSWER_CELL = 42;
const LARGE_PRINT_CELL = 1.6;

function cellIn(
  context: PrintContext,
  count: PerPage,
  heading: readonly Band[],
  size: number,
  bands: number,
): number {
  const { width, height } = slotOf(context.paper, arrangementOf(count), heading, footerOf(context));
  return inWholePixels(Math.min(LARGEST_CELL, width / size, (height - bands) / size));
}

/** The bands of a puzzle's tile, without their texts. */
function frameOf(
  { design }: PrintContext,
  { noteLines = 0 }: Needs,
): Record<"caption" | "note" | "verdict", Style> & { rows: number[] } {
  const isBanded = design.style === "bold";
  const caption = typeIn(design, 11, {
    bold: true,
    align: "Left",
    ...(isBanded ? { fill: "#262626", color: WHITE } : { verticalAlign: "Bottom" }),
  });
  const note = typeIn(design, 10, { align: "Left", verticalAlign: "Top", wrap: true });
  const rows = [1.65 * caption.size, noteLines && (1.45 * noteLines + 0.1) * note.size + NOTE_GAP, 15].map(
    inWholePixels,
  );
  return { caption, note, verdict: { size: 10, bold: true, color: "#0b57b8" }, rows };
}

const puzzleCell = (
  context: PrintContext,
  size: number,
  needs: Needs,
  count: PerPage,
  heading: readonly Band[],
): number =>
  cellIn(context, count, heading, size + 2 * (needs.margin ?? 0), total(frameOf(context, needs).rows));

const kindsAmong = (puzzles: readonly SolvedPuzzle[]): PrintKind[] => [
  ...new Set(puzzles.map(({ kind }) => kind)),
];

/** Of puzzles of one size that share a page, the kind that needs the largest cells. */
export function roomiestKind(printables: Printables, puzzles: readonly SolvedPuzzle[]): PrintKind {
  const cellOf = (kind: PrintKind): number => printableOf(printables, kind).needs(kind).cell;
  return kindsAmong(puzzles).reduce((most, kind) => (cellOf(kind) > cellOf(most) ? kind : most));
}

/** The most that leave room to write. */
export const puzzlesPerPage = (context: PrintContext, kind: PrintKind, heading: readonly Band[]): PerPage =>
  fitting(context, kind.size, printableOf(context.printables, kind).needs(kind), heading);

function fitting(context: PrintContext, size: number, needs: Needs, heading: readonly Band[]): PerPage {
  const least = needs.cell * (context.design.largePrint ? LARGE_PRINT_CELL : 1);
  return ([6, 4, 2] as const).find((count) => puzzleCell(context, size, needs, count, heading) >= least) ?? 1;
}

function captionOf({ name, aside }: Captioned, height: number, left: Style, right: Style): Band {
  // On a band of colour, a space keeps the words from its ends.
  const pad = left.fill ? "\u00a0\u00a0" : "";
  const fields: TextCell[] = [{ text: pad + name, style: left, to: aside ? 0.5 : 1 }];
  return { height, fields: aside ? [...fields, { text: aside + pad, style: right, from: 0.5 }] : fields };
}

export function puzzleRun(
  context: PrintContext,
  puzzles: readonly Captioned[],
  heading: readonly Band[],
  perPage: PerPage,
): TileRun {
  const { words, design, isTyped = false } = context;
  const kind = roomiestKind(context.printables, puzzles);
  const printable = printableOf(context.printables, kind);
  // Tiles are all alike, so each has room for the longest note and the widest margin.
  const most = (key: "noteLines" | "margin"): number =>
    Math.max(...kindsAmong(puzzles).map((each) => printable.needs(each)[key] ?? 0));
  const needs = { ...printable.needs(kind), noteLines: most("noteLines"), margin: most("margin") };
  // A note of many lines would leave no room for its grid on a crowded page.
  const count =
    needs.noteLines > SHORT_NOTE
      ? (Math.min(perPage, fitting(context, kind.size, needs, heading)) as PerPage)
      : perPage;
  const look = puzzleLook(design, puzzleCell(context, kind.size, needs, count, heading), needs);
  const margin = inWholePixels(needs.margin * look.cell);
  const { caption, note, verdict, rows } = frameOf(context, needs);
  const aside = {
    ...caption,
    ...typeIn(design, 10),
    bold: false,
    align: "Right",
    color: caption.color ?? GREY,
  } as const;
  const tile = (entry: Captioned): Layout => {
    const notes = rows[1]
      ? [space(NOTE_GAP), textBand(printable.note?.(words, entry, isTyped) ?? "", rows[1] - NOTE_GAP, note)]
      : [];
    const below = [...notes, textBand("", rows[2], verdict)];
    const layout = withBands(
      withMargin(printable.draw(entry, look, false), margin),
      [captionOf(entry, rows[0], caption, aside)],
      below,
    );
    if (!isTyped) return layout;
    const inset = margin > 0 ? 1 : 0;
    const grid = { row: 1 + inset, column: inset, rows: kind.size, columns: kind.size };
    const { refused, ...rules } = printable.exercise(words, entry.kind, entry.puzzle, grid);
    const { right, wrong } = bookWords(words);
    const exercise = {
      ...rules,
      grid: context.isMarked
        ? Array.from({ length: cellCount(grid) }, (_, cell) => cellOf(grid, cell))
        : undefined,
      verdict: { row: layout.rows.length - 1, column: 0, rows: 1, columns: layout.columns.length },
      words: { right, wrong, refused },
    };
    return { ...layout, exercises: [exercise] };
  };
  return {
    ...arrangementOf(count),
    heading,
    tiles: puzzles.map((entry) => () => tile(entry)),
    digit: look.given.size,
  };
}

/** Unless told, as many to a page as can be read. */
export function answerRun(
  context: PrintContext,
  answers: readonly Captioned[],
  heading: readonly Band[],
  perPage: PerPage | "auto" = "auto",
): TileRun {
  const { design } = context;
  const [{ kind, owner }] = answers;
  const printable = printableOf(context.printables, kind);
  const needs = printable.needs(kind);
  const name = typeIn(design, 8, { bold: true, align: "Left", verticalAlign: "Bottom" });
  const aside = typeIn(design, 7, { color: GREY, align: "Right", verticalAlign: "Bottom" });
  const [line, gap] = [inWholePixels(1.7 * name.size), space(6)];
  const cellAt = (count: PerPage): number =>
    Math.min(
      LARGEST_ANSWER_CELL,
      cellIn(context, count, heading, kind.size, heightOf([gap]) + (owner === undefined ? line : 2 * line)),
    );
  // A small grid is still as wide as its caption.
  const least = Math.max((leastType(design) - 0.2) / digitToCell(needs), (10 * name.size) / kind.size);
  const count =
    perPage === "auto"
      ? (([20, 12, 9, 6, 4, 2] as const).find(
          (count) => (count < 20 || kind.size < 7) && cellAt(count) >= least,
        ) ?? 1)
      : perPage;
  const look = answerLook(design, cellAt(count), needs);
  const tile = (entry: Captioned): Layout => {
    const whose =
      entry.owner === undefined
        ? []
        : [textBand(clipped(entry.owner, look.cell * kind.size, name), line, name)];
    return withBands(
      printable.draw(entry, look, true),
      [...whose, captionOf(entry, line, name, aside)],
      [gap],
    );
  };
  return {
    ...arrangementOf(count),
    heading,
    tiles: answers.map((entry) => () => tile(entry)),
    digit: look.entry.size,
  };
}
