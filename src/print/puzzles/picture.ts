// One puzzle, or its answer, as an SVG picture.
import type { Words } from "../../common/words";
import { withBands, withMargin } from "../layout/compose";
import type { Printable, SolvedPuzzle } from "../printable";
import { svgOf } from "../svg";
import { type Design, answerLook, textBandsOf, puzzleLook, typeIn } from "./design";

const CELL = 36;

interface Options {
  readonly words: Words;
  readonly design: Design;
  readonly title: string;
  readonly isAnswer: boolean;
}

export function puzzlePictureOf<Puzzle>(
  printable: Printable<Puzzle>,
  solved: SolvedPuzzle<Puzzle>,
  { words, design, title, isAnswer }: Options,
): string {
  const needs = printable.needs(solved.kind);
  const look = (isAnswer ? answerLook : puzzleLook)(design, CELL, needs);
  const grid = withMargin(printable.draw(solved, look, isAnswer), isAnswer ? 0 : CELL * (needs.margin ?? 0));
  const note = !isAnswer && printable.note?.(words, solved, false);
  const below = note
    ? textBandsOf(note, CELL * solved.kind.size, typeIn(design, 10, { align: "Left" }), 1.8)
    : [];
  return svgOf(withBands(grid, [], below), title);
}
