// What stands in the grid at one moment of a game, and the edits that change it.
import { cellsAtFault } from "../conflicts";
import { type Entry, NO_ENTRY } from "../entries";
import type { Puzzle } from "../puzzle";
import type { Shape } from "../shape";
import type { Mark } from "../tutor/step";
import { withinRules } from "./possible";

export interface PlayPosition {
  /** For every cell, givens included. */
  readonly entries: readonly Entry[];
  /** The candidates that hints have ruled out, whether or not their cells have marks to lose. */
  readonly ruledOut: readonly Mark[];
  /** Corner marks, which say where in a box a digit can go. Hints read only an entry's own marks. */
  readonly corners?: readonly Mark[];
  /** A colour's number stands in place of a digit. A cell may have several. */
  readonly colours?: readonly Mark[];
}

/** What a player can note in a cell. An entry's `marks` are drawn in its centre. */
export const NOTES = ["marks", "corners", "colours"] as const;
export type NoteKind = (typeof NOTES)[number];
export const COLOUR_COUNT = 9;

/** With `tidies`, a digit takes its marks out of the cells that see it. */
export type Edit =
  /** A digit of 0 erases the cell. */
  | { kind: "enter"; cell: number; digit: number; tidies?: boolean }
  /** Makes the mark, or takes it out if it is there. */
  | { kind: "mark"; cell: number; digit: number }
  /** Whole entries, as when they are typed or pasted into a sheet. */
  | { kind: "write"; cells: readonly (Entry & { cell: number })[]; tidies?: boolean }
  /** Notes the digit in each cell, or takes it out if all have it. A digit of 0 takes out all of this kind. */
  | { kind: "note"; note: NoteKind; cells: readonly number[]; digit: number }
  /** Marks every candidate of every blank. With `byRules`, only those that its cage and its clues allow. */
  | { kind: "fill"; byRules?: boolean }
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

/** For each cell, those of its candidates that its cage and its clues allow. */
export function candidatesByRules(setting: Setting, position: PlayPosition): number[][] {
  const digits = digitsIn(position);
  const plain = digits.map((digit, cell) => (digit === 0 ? candidatesIn(setting, position, cell) : [digit]));
  return withinRules(setting.shape, digits, plain);
}

/** The digits or colours of one kind that are noted in a cell, rising. */
export const notedIn = (position: PlayPosition, note: NoteKind, cell: number): readonly number[] =>
  note === "marks"
    ? position.entries[cell].marks
    : rising((position[note] ?? []).flatMap((mark) => (mark.cell === cell ? mark.digit : [])));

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
  const notes = { corners: position.corners, colours: position.colours };
  const drop = (note: keyof typeof notes, cells: readonly number[], digit: number): void => {
    const kept = notes[note]?.filter(
      (mark) => !cells.includes(mark.cell) || (digit !== 0 && mark.digit !== digit),
    );
    if (kept?.length !== notes[note]?.length) notes[note] = kept;
  };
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
    if (entries[cell].digit !== 0) drop("corners", shape.peers[cell], entries[cell].digit);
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
    case "note": {
      const { note, digit } = edit;
      const cells = rising(edit.cells).filter((cell) => note === "colours" || entries[cell].digit === 0);
      const lacking = cells.filter((cell) => digit !== 0 && !notedIn(position, note, cell).includes(digit));
      if (note === "marks") {
        for (const cell of lacking) setMarks(cell, [...entries[cell].marks, digit]);
        for (const cell of lacking.length > 0 ? [] : cells) {
          if (digit === 0) setMarks(cell, []);
          else unmark(cell, digit);
        }
      } else if (lacking.length === 0) drop(note, cells, digit);
      else notes[note] = [...(notes[note] ?? []), ...lacking.map((cell) => ({ cell, digit }))];
      break;
    }
    case "fill": {
      const allowed = edit.byRules ? candidatesByRules(setting, position) : undefined;
      for (const cell of entries.keys())
        setMarks(cell, allowed?.[cell] ?? candidatesIn(setting, position, cell));
      break;
    }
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
    ruledOut === position.ruledOut &&
    notes.corners === position.corners &&
    notes.colours === position.colours &&
    entries.every((entry, cell) => entry === position.entries[cell]);
  return isSame ? position : { entries, ruledOut, ...notes };
}
