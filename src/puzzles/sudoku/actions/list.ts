// A file or a paste of any number of puzzles. One goes straight onto the sheet, and more are listed in the pane.
import { type ErrorFacts, PuzzleError } from "../../../common/errors";
import { bytesOf } from "../../../common/files/chosen";
import { holdsLink } from "../../../game/links";
import type { Listed } from "../engine/listing";
import { MOST_BOOK_PUZZLES } from "../../../print/book/settings";
import type { Level } from "../engine/tutor/levels";
import { Refusal } from "../../../excel/refusal";
import type { ActionContext } from "../../../excel/actionContext";
import { addSheet, requireOpenStructure } from "../../../excel/write";
import { describeOwnError } from "../print/ownPuzzles";
import { listWords } from "../words/list";
import { compute } from "../../../common/worker/compute";
import { action } from "../../../excel/actions/action";
import { ownPuzzles } from "./book/ownPuzzles";
import { observable } from "../../../common/observable";
import type { Outcome } from "../../../excel/actions/outcome";
import { pasteSudoku, pastedOutcome, refuse } from "./newPuzzle";
import { sudokuPreferences } from "./preferences";
import { addSudokuSheet } from "./report";
import { ResultRows } from "./results";
import { solveInJobs } from "./solveInJobs";
import { NEW_SHEET, stateAt } from "./state";
import { sudokuWords } from "../words";

export interface PuzzleList {
  /** Tells one opening of a file from the next. */
  readonly id: number;
  /** The file's name, or words for a paste. */
  readonly source: string;
  readonly entries: readonly Listed[];
}

export const shownList = observable<PuzzleList | undefined>(undefined);

/** Its data is the text of the only puzzle, if there is just one. */
const list = action<[string | File], string>(async ({ task, words }, input) => {
  const source = typeof input === "string" ? listWords(words).pasted : input.name;
  try {
    const given = typeof input === "string" ? input : await bytesOf(input);
    const entries = await compute(task, "sudoku.list", given);
    const faults = entries.filter(({ error }) => error);
    const [only, ...others] = entries.filter(({ error }) => error?.details.found !== 0);
    // Lines of words around a single puzzle are its title and its notes.
    if (others.length === 0) {
      // A puzzle whose digits clash still goes onto the sheet, where it can be mended.
      const puzzle =
        only?.puzzle ??
        only?.error?.details.clashing?.toString() ??
        (typeof given === "string" ? given : undefined);
      if (puzzle === undefined) throw errorAt(only ?? entries[0]);
      return { tone: "info", code: "listed", message: "", data: puzzle };
    }
    shownList.set({ id: (shownList.get()?.id ?? 0) + 1, source, entries });
    const message = listWords(words).listed(
      entries.length - faults.length,
      faults.map(({ line, address }) => address ?? line),
    );
    return { tone: faults.length > 0 ? "warning" : "success", code: "listed", message };
  } catch (error) {
    if (error instanceof PuzzleError) throw new Refusal(error.code, describeOwnError(words, error, source));
    throw error;
  }
});

function errorAt({ line, address, error }: Listed): PuzzleError {
  const { code, message, cells, details } = error as ErrorFacts;
  const isOfWholeFile = address === "" || details.found === 0;
  const place = !isOfWholeFile && { line, address: address ?? "" };
  return new PuzzleError(code, message, { cells, details: { ...details, ...place } });
}

export async function openSudokus(input: string | File): Promise<Outcome<unknown>> {
  if (typeof input === "string" && holdsLink(input, "sudoku")) return playListed(input);
  const outcome = await list(input);
  if (outcome.data === undefined) return outcome;
  shownList.set(undefined);
  return pasteSudoku(outcome.data);
}

/** Rating takes far longer than reading, so it is done for the puzzles that are in sight. */
export function levelsOfListed(
  entries: readonly Listed[],
  signal: AbortSignal,
): Promise<(Level | undefined)[]> {
  return compute(
    { signal },
    "sudoku.levels",
    entries.map(({ puzzle }) => puzzle),
  );
}

/** Puts a line of a list, or a shared link, on a new sheet. */
export const playListed = action(async (context, line: string) => {
  const { puzzle, level } = await compute(context.task, "sudoku.readToPlay", line).catch(
    refuse(context.words),
  );
  const outcome = pastedOutcome(context.words, puzzle);
  await addSudokuSheet(context, stateAt({ puzzle, level, source: "pasted" }, NEW_SHEET), outcome.message);
  return outcome;
});

export const solveListed = action(async (context, { entries }: PuzzleList) => {
  const text = sudokuWords(context.words);
  await requireOpenStructure(context);
  const results = await solveAll(context, entries);
  const { name } = await addSheet(context, text.columnSheetName, results.asSheet());
  return results.summary(text.onSheet(name));
});

async function solveAll({ task, words }: ActionContext, entries: readonly Listed[]): Promise<ResultRows> {
  const { ratesColumn } = sudokuPreferences.current.get();
  const results = new ResultRows(words, ratesColumn);
  const progress = (done: number): void => task.progress(done, entries.length);
  const lines = entries.map(({ puzzle = "" }) => puzzle);
  const solved = await solveInJobs(lines, ratesColumn, task.signal, progress);
  results.add(
    entries.map(({ puzzle, line, address }) => [puzzle ?? address ?? listWords(words).line(line)]),
    entries.map(({ error }, index) => (error ? { error } : solved[index])),
  );
  return results;
}

/** Makes the book's puzzles those from the list's entry `first` on, as many as a book holds and as can be printed. */
export const takeListedForBook = action(
  async ({ task, words }, { source, entries }: PuzzleList, first: number) => {
    const start = entries.length > MOST_BOOK_PUZZLES ? first : 0;
    const lines = entries.slice(start, start + MOST_BOOK_PUZZLES).flatMap(({ puzzle }) => puzzle ?? []);
    const puzzles = await compute(task, "sudoku.keepProper", lines);
    const message = listWords(words).forBook(puzzles.length, entries.length, MOST_BOOK_PUZZLES);
    if (puzzles.length === 0) throw new Refusal("empty", message);
    ownPuzzles.set({ puzzles, source });
    return { tone: "success", code: "own-puzzles", message };
  },
);
