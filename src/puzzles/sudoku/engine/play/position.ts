// What stands in the grid at one moment of a game, and the edits that change it.
import { cellsAtFault } from "../conflicts";
import { type Entry, NO_ENTRY } from "../entries";
import type { Puzzle } from "../puzzle";
import type { Shape } from "../shape";
import type { Mark } from "../tutor/step";

export interface PlayPosition {
  /** For every cell, givens included. */
  readonly entries: readonly Entry[];
  /** The candidates that hints have ruled out, whether or not their cells have marks to lose. */
  readonly ruledOut: readonly Mark[];
}

/** With `tidies`, a digit takes its marks out of the cells that see it. */
export type Edit =
  /** A digit of 0 erases the cell. */
  | { kind: "enter"; cell: number; digit: number; tidies?: boolean }
  /** Makes the mark, or takes it out if it is there. */
  | { kind: "mark"; cell: number; digit: number }
  /** Whole entries, as when they are typed or pasted into a sheet. */
  | { kind: "write"; cells: readonly (Entry & { cell: number })[]; tidies?: boolean }
  /** Marks every candidate of every blank. */
  | { kind: "fill" }
  /** With `pencils`, a cell that has no marks gets its other candidates, so that the loss shows. */
  | { kind: "eliminate"; marks: readonly Mark[]; pencils?: boolean };

export interface Setting {
  readonly puzzle: Puzzle;
  readonly shape: Shape;
}

export const digitsIn = ({ entries }: PlayPosition): number[] => entries.map(({ digit }) => digit);

export const everyDigit = (size: number): number[] => Array.from({ length: size }, (_, index) => index + 1);

export const isSameEntry = (one: Entry, other: Entry): boolean =>
  one === other || (one.digit === other.digit && one.marks.join() === other.marks.join());

/** The givens, and as marks the candidates of a puzzle that limits them. */
export function openingPosition({ givens, candidates }: Puzzle): PlayPosition {
  const entries = Array.from(givens, (digit, cell): Entry => {
    const marks = candidates?.[cell];
    if (digit !== 0) return { digit, marks: [] };
    return marks && marks.length ** 2 < givens.length ? { digit, marks: rising(marks) } : NO_ENTRY;
  });
  return { entries, ruledOut: [] };
}

const rising = (digits: readonly number[]): number[] =>
  [...new Set(digits)].sort((one, other) => one - other);

const includes = (marks: readonly Mark[], cell: number, digit: number): boolean =>
  marks.some((mark) => mark.cell === cell && mark.digit === digit);

/** The digits that no peer holds and that nothing has ruled out. */
export function candidatesIn(
  { puzzle, shape }: Setting,
  { entries, ruledOut }: PlayPosition,
  cell: number,
): number[] {
  const seen = shape.peers[cell].map((peer) => entries[peer].digit);
  return rising(puzzle.candidates?.[cell] ?? everyDigit(shape.size)).filter(
    (digit) => !seen.includes(digit) && !includes(ruledOut, cell, digit),
  );
}

/** The cells whose digits break a rule as they stand. It takes no solving, so it gives nothing away. */
export function cellsInConflict({ shape }: Setting, position: PlayPosition): number[] {
  return cellsAtFault(shape, digitsIn(position));
}

export function isSolved(setting: Setting, position: PlayPosition): boolean {
  const { givens, candidates } = setting.puzzle;
  const isAllowed = ({ digit }: Entry, cell: number): boolean =>
    digit !== 0 && (givens[cell] !== 0 || (candidates?.[cell].includes(digit) ?? true));
  return position.entries.every(isAllowed) && cellsInConflict(setting, position).length === 0;
}

/** Givens never change. Where nothing does, it gives `position` itself. */
export function edited(setting: Setting, position: PlayPosition, edit: Edit): PlayPosition {
  const { puzzle, shape } = setting;
  const entries = [...position.entries];
  let { ruledOut } = position;
  const put = (cell: number, { digit, marks }: Entry): void => {
    const entry = { digit, marks: digit === 0 ? rising(marks) : [] };
    if (puzzle.givens[cell] === 0 && !isSameEntry(entries[cell], entry)) entries[cell] = entry;
  };
  const setMarks = (cell: number, marks: readonly number[]): void => put(cell, { ...entries[cell], marks });
  const unmark = (cell: number, digit: number): void =>
    setMarks(
      cell,
      entries[cell].marks.filter((mark) => mark !== digit),
    );
  const tidyAround = (cell: number): void => {
    if (entries[cell] === position.entries[cell]) return;
    for (const peer of shape.peers[cell]) unmark(peer, entries[cell].digit);
  };

  switch (edit.kind) {
    case "enter":
      put(edit.cell, { digit: edit.digit, marks: [] });
      if (edit.tidies) tidyAround(edit.cell);
      break;
    case "mark":
      if (entries[edit.cell].marks.includes(edit.digit)) unmark(edit.cell, edit.digit);
      else setMarks(edit.cell, [...entries[edit.cell].marks, edit.digit]);
      break;
    case "write":
      for (const entry of edit.cells) put(entry.cell, entry);
      if (edit.tidies) for (const { cell } of edit.cells) tidyAround(cell);
      break;
    case "fill":
      for (const cell of entries.keys()) setMarks(cell, candidatesIn(setting, position, cell));
      break;
    case "eliminate": {
      const fresh = edit.marks.filter(({ cell, digit }) => !includes(ruledOut, cell, digit));
      if (fresh.length > 0) ruledOut = [...ruledOut, ...fresh];
      for (const { cell, digit } of edit.marks) {
        if (entries[cell].marks.length > 0) unmark(cell, digit);
        else if (edit.pencils) setMarks(cell, candidatesIn(setting, { entries, ruledOut }, cell));
      }
    }
  }
  const isSame =
    ruledOut === position.ruledOut && entries.every((entry, cell) => entry === position.entries[cell]);
  return isSame ? position : { entries, ruledOut };
}
