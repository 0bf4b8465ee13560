// A game of sudoku is a start and a list of timed moves. Undo, the clock and the finish all come from the list.
import { PuzzleError, requireInteger, requireOneOf } from "../../../../common/errors";
import type { Grid } from "../grid";
import { type Puzzle, asPuzzle } from "../puzzle";
import { shapeOf } from "../shape";
import {
  COLOUR_COUNT,
  type Edit,
  NOTES,
  type PlayPosition,
  type Setting,
  edited,
  isSolved,
  openingPosition,
} from "./position";

export type Play = Edit | { kind: "undo" | "redo" | "restart" | "hint" | "pause" | "resume" };

/** `at` is the game's clock, in milliseconds. */
export type Move = Play & { at: number };

export interface Score {
  readonly time: number;
  readonly hints: number;
}

/** Any position, with what has happened so far. What is left out is as at the puzzle's opening. */
export interface Start extends Partial<PlayPosition>, Partial<Score> {
  readonly isPaused?: boolean;
  readonly result?: Score;
}

export interface Game {
  readonly start: Start;
  readonly moves: readonly Move[];
}

/** Nearest first. */
export interface Trail {
  readonly position: PlayPosition;
  readonly rest?: Trail;
}

export interface GameState extends Setting, Score {
  readonly position: PlayPosition;
  readonly status: "playing" | "paused" | "finished";
  /** The score at the first finish, which later moves leave as it is. A restart clears it. */
  readonly result?: Score;
  /** Where undo and redo lead. */
  readonly past?: Trail;
  readonly future?: Trail;
}

export function startGame(input: Grid | Puzzle, start: Start = {}): GameState {
  const setting = { puzzle: asPuzzle(input), shape: shapeOf(input) };
  const opening = openingPosition(setting.puzzle);
  const { entries = opening.entries, ruledOut = [], corners, colours, time = 0, hints = 0, result } = start;
  const edits: Edit[] = [
    { kind: "write", cells: entries.map((entry, cell) => ({ ...entry, cell })) },
    { kind: "eliminate", marks: ruledOut },
    ...(["corners", "colours"] as const).flatMap((note) =>
      (start[note] ?? []).map(({ cell, digit }): Edit => ({ kind: "note", note, cells: [cell], digit })),
    ),
  ];
  for (const edit of edits) requireEdit(edit, setting.shape.size);
  const position = { ...edited(setting, opening, edits[0]), ruledOut, corners, colours };
  const state = settled({ ...setting, position, time, hints, result, status: "playing" });
  return start.isPaused && state.status === "playing" ? { ...state, status: "paused" } : state;
}

/** The state after `move`. One that does nothing, such as writing over a given, gives `state` itself. */
export function apply(state: GameState, move: Move): GameState {
  requireInteger("at", move?.at, 0, Number.MAX_SAFE_INTEGER);
  const { position, past, future, status } = state;
  const timed = { ...state, time: Math.max(state.time, move.at) };
  const moveTo = (next: PlayPosition): GameState =>
    next === position
      ? state
      : settled({ ...timed, position: next, past: { position, rest: past }, future: undefined });

  switch (move.kind) {
    case "undo":
      return past
        ? settled({ ...timed, position: past.position, past: past.rest, future: { position, rest: future } })
        : state;
    case "redo":
      return future
        ? settled({
            ...timed,
            position: future.position,
            past: { position, rest: past },
            future: future.rest,
          })
        : state;
    case "restart":
      // Before the finish the clock and the hints stay, since what was learnt does.
      return state.result ? startGame(state.puzzle) : moveTo(openingPosition(state.puzzle));
    case "hint":
      return status === "finished" ? state : { ...timed, hints: state.hints + 1, status: "playing" };
    case "pause":
      return status === "playing" ? { ...timed, status: "paused" } : state;
    case "resume":
      return status === "paused" ? { ...timed, status: "playing" } : state;
    default:
      requireEdit(move, state.shape.size);
      return moveTo(edited(state, position, move));
  }
}

export const replay = (puzzle: Grid | Puzzle, { start, moves }: Game): GameState =>
  moves.reduce(apply, startGame(puzzle, start));

function settled(state: GameState): GameState {
  if (!isSolved(state, state.position)) return { ...state, status: "playing" };
  return { ...state, status: "finished", result: state.result ?? { time: state.time, hints: state.hints } };
}

function requireEdit(edit: Edit, size: number): void {
  const requireCell = (cell: number, digit: number, least: number): void => {
    requireInteger("cell", cell, 0, size * size - 1);
    requireInteger("digit", digit, least, size);
  };
  switch (edit.kind) {
    case "enter":
    case "mark":
      return requireCell(edit.cell, edit.digit, edit.kind === "enter" ? 0 : 1);
    case "write":
      for (const { cell, digit, marks } of edit.cells) {
        requireCell(cell, digit, 0);
        for (const mark of marks) requireCell(cell, mark, 1);
      }
      return;
    case "note":
      requireOneOf("note", edit.note, NOTES);
      requireInteger("digit", edit.digit, 0, edit.note === "colours" ? COLOUR_COUNT : size);
      return edit.cells.forEach((cell) => requireCell(cell, 0, 0));
    case "eliminate":
      return edit.marks.forEach(({ cell, digit }) => requireCell(cell, digit, 1));
    case "fill":
      return;
    default:
      throw new PuzzleError("bad-argument", "kind must be a kind of move", {
        details: { argument: "kind", found: String((edit as Edit).kind) },
      });
  }
}
