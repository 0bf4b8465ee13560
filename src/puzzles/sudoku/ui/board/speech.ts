// What the board says to a screen reader: the result of each move, and a row, column, box or cage when asked.
import type { GameState, Move } from "../../engine/play/game";
import { NOTES, type PlayPosition, digitsIn, everyDigit, notedIn } from "../../engine/play/position";
import { cageSets } from "../../engine/play/possible";
import { cellsOfRule } from "../../engine/rules";
import { playWords, ruleWords } from "../../words";
import { clueName, rulesAt } from "../../words/clues";
import { type BoardScene, facesOf } from "./faces";

export type SpokenPart = "row" | "column" | "box" | "clues";

const MOST_CELLS_TOLD = 3;

/** The cells as their labels have them, or their number where they are many. */
function cellsText(scene: BoardScene, cells: readonly number[]): string {
  const { spoken } = playWords(scene.words);
  if (cells.length > MOST_CELLS_TOLD) return spoken.changed(cells.length);
  return scene.words.sentences(facesOf(scene, cells).map(({ label }) => spoken.cell(label)));
}

/** `scene` shows `after`. A digit is told without the marks that it has tidied away. */
export function moveText(scene: BoardScene, move: Move, before: PlayPosition, after: GameState): string {
  const { spoken } = playWords(scene.words);
  const { position, status } = after;
  if (move.kind === "pause" || move.kind === "resume") return spoken.moves[move.kind];
  const cells = [...position.entries.keys()];
  const placed = cells.filter((cell) => before.entries[cell].digit !== position.entries[cell].digit);
  const isNoted = (cell: number): boolean =>
    NOTES.some((note) => String(notedIn(before, note, cell)) !== String(notedIn(position, note, cell)));
  const changed = placed.length > 0 ? placed : cells.filter(isNoted);
  const blanks = digitsIn(position).filter((digit) => digit === 0).length;
  return scene.words.sentences([
    (move.kind === "undo" || move.kind === "redo") && spoken.moves[move.kind],
    changed.length > 0 && cellsText(scene, changed),
    status === "finished" ? spoken.solved : placed.length > 0 && spoken.left(blanks),
  ]);
}

export function readOut(
  { setting: { shape }, entries, words, nameCell }: BoardScene,
  cell: number,
  what: SpokenPart,
): string {
  const { spoken, board } = playWords(words);
  const digits = entries.map(({ digit }) => digit);
  const plain = (each: number): string => String(digits[each] || board.empty);
  const named = (each: number): string => `${nameCell(each)} ${plain(each)}`;
  if (what !== "clues") {
    const unit = shape.units[shape.unitsOfCell[cell][["box", "row", "column"].indexOf(what)]];
    const isJigsaw = what === "box" && !shape.box;
    const missing = everyDigit(shape.size).filter((digit) => !unit.some((each) => digits[each] === digit));
    const name = `${spoken.units[isJigsaw ? "region" : what]} ${nameCell(unit[0])}–${nameCell(unit[unit.length - 1])}`;
    return words.sentences([
      spoken.list(name, unit.map(isJigsaw ? named : plain)),
      missing.length > 0 && spoken.missing(missing.join(" ")),
    ]);
  }
  const cage = shape.cages[shape.cageOf[cell]];
  const sets = cage?.sum ? cageSets(shape.size, cage, digits).map((set) => set.join(" ")) : undefined;
  const told = words.sentences([
    cage && spoken.list(board.cage(cage.sum, cage.cells.length), cage.cells.map(named)),
    sets && spoken.list(spoken.possible, sets.length > 0 ? sets : [board.noSets]),
    ...rulesAt(shape, cell).flatMap((rule) => [
      spoken.list(clueName(words, rule), cellsOfRule(rule).map(named)),
      ruleWords(words)[rule.kind].sentence(shape.size),
    ]),
  ]);
  return told || spoken.noClue;
}
