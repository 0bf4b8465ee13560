// The move that a digit key or Delete makes on the selected cells.
import {
  COLOUR_COUNT,
  type Edit,
  NOTES,
  type NoteKind,
  type PlayPosition,
  type Setting,
  notedIn,
} from "./position";

export type Pen = "digits" | NoteKind;

interface Board extends Setting {
  readonly position: PlayPosition;
}

/** Undefined where there is nothing to write in. */
export function writing(
  { puzzle, position }: Board,
  cells: readonly number[],
  pen: Pen,
  digit: number,
  tidies: boolean,
): Edit | undefined {
  if (pen === "colours" && digit > COLOUR_COUNT) return undefined;
  if (pen !== "digits") return { kind: "note", note: pen, cells, digit };
  const open = cells.filter((cell) => puzzle.givens[cell] === 0 && position.entries[cell].digit !== digit);
  if (open.length === 0) return undefined;
  return open.length === 1
    ? { kind: "enter", cell: open[0], digit, tidies }
    : { kind: "write", cells: open.map((cell) => ({ cell, digit, marks: [] })), tidies };
}

/** Each press takes one thing: what the pen writes if there is any, or else digits, centre marks, corner marks, colours. */
export function erasing(board: Board, cells: readonly number[], pen: Pen): Edit | undefined {
  const { puzzle, position } = board;
  const holds = (kind: Pen, cell: number): boolean => {
    const hasDigit = position.entries[cell].digit !== 0;
    if (kind === "digits") return hasDigit && puzzle.givens[cell] === 0;
    return (kind === "colours" || !hasDigit) && notedIn(position, kind, cell).length > 0;
  };
  const first = [pen, "digits" as const, ...NOTES].find((kind) => cells.some((cell) => holds(kind, cell)));
  return first && writing(board, cells, first, 0, false);
}
