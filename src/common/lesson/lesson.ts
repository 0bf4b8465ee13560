// What a puzzle gives to have its search shown, in the viewer and on a sheet. All text is in the person's language.
import type { JobWatcher } from "../worker/compute";
import type { Limit, SearchPosition, SearchState } from "./search";

export interface LessonBoard {
  readonly width: number;
  readonly height: number;
  /** Where its first cell is on a sheet. Its cells have those names everywhere. */
  readonly origin: { readonly row: number; readonly column: number };
  /** A thick line runs between cells that differ here. */
  readonly regions?: readonly number[];
  /** A small number in each cell: when its turn comes. */
  readonly turns?: readonly number[];
}

/** `waiting` is a cell whose call is under way, and `spoilt` is what an experiment has got wrong. */
export type LessonCellLook = "plain" | "given" | "covered" | "waiting" | "clash" | "spoilt" | "solved";

export interface LessonFrame {
  readonly cells: readonly { readonly value: number | string; readonly look: LessonCellLook }[];
  readonly current?: number;
  /** The line of code that has just run. */
  readonly line?: number;
  /** What it did. */
  readonly says: string;
  readonly tries: number;
  /** How many calls are under way. */
  readonly calls: number;
  /** The call at a depth, and what it is doing. */
  callAt(depth: number): readonly [call: string, doing: string];
  /** What came of the whole search. */
  readonly verdict?: { readonly tone: "success" | "warning"; readonly text: string };
}

/** What stays the same throughout a search. */
export interface LessonScene {
  readonly title: string;
  readonly board: LessonBoard;
  readonly code: readonly string[];
  /** The lines that an experiment leaves out. */
  readonly omitted: readonly number[];
  /** What `tries` counts. */
  readonly triesName: string;
}

export interface Lesson<State extends SearchState> extends LessonScene {
  readonly start: State;
  /** One slice of the search, in the worker. */
  run(watcher: JobWatcher, from: SearchPosition<State>, limit: Limit): Promise<SearchPosition<State>>;
  frameOf(state: State): LessonFrame;
}

/** The cells that have a thick line to their right, and those that have one under them. */
export function wallsOf({ width, height, regions }: LessonBoard): { right: number[]; under: number[] } {
  if (!regions) return { right: [], under: [] };
  const cells = [...regions.keys()];
  return {
    right: cells.filter((cell) => cell % width < width - 1 && regions[cell] !== regions[cell + 1]),
    under: cells.filter((cell) => cell < width * (height - 1) && regions[cell] !== regions[cell + width]),
  };
}
