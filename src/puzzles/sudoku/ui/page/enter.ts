// A person's own puzzle comes in: typed, pasted, opened or pictured.
import { useEffect } from "react";
import { type ErrorFacts, factsOf, PuzzleError } from "../../../../common/errors";
import { bytesOf } from "../../../../common/files/chosen";
import { observable } from "../../../../common/observable";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import { runPageJob, notice, showNotice } from "../../../../ui/page/notice";
import { showBoard, wordsOfPage } from "../../../../ui/page/page";
import type { Listed } from "../../engine/listing";
import { sudokuWords } from "../../words";
import { describeError, positionIn } from "../../words/errors";
import { pageWords } from "../../words/page";
import { isPicture, shownPicture } from "../picture/shown";
import { shownPlace, solving } from "./place";
import { judge, openPuzzle } from "./play";

/** The puzzles to choose from, after a text or a file of several. */
export const choices = observable<readonly Listed[]>([]);

export const wordsOfFault = (fault: ErrorFacts): string =>
  describeError(wordsOfPage, fault, positionIn(wordsOfPage, fault));
export const describeFault = (error: unknown): string | false =>
  error instanceof PuzzleError && wordsOfFault(factsOf(error));

/** With one solution it becomes the game. Any other is solved, which shows what is wrong. */
async function take(watcher: JobWatcher, line: string): Promise<void> {
  const { puzzle, level, isProper } = await judge(watcher, line);
  if (isProper) {
    openPuzzle({ puzzle, level });
    shownPicture.set(undefined);
    showBoard();
    if (!notice.get()) showNotice(pageWords(wordsOfPage).taken, "success");
  } else solving.set(puzzle);
}

export const takePuzzle = (line: string): Promise<void> =>
  runPageJob((watcher) => take(watcher, line), describeFault);

export function takePicture(file: File): void {
  shownPlace.set("enter");
  shownPicture.set(file);
}

export function takeSource(source: string | File): void {
  if (typeof source !== "string" && isPicture(source)) return takePicture(source);
  void runPageJob(async (watcher) => {
    const read = typeof source === "string" ? source : await bytesOf(source);
    const entries = await compute(watcher, "sudoku.list", read);
    const [first] = entries;
    choices.set(entries.length > 1 ? entries : []);
    if (entries.length > 1) {
      shownPlace.set("enter");
      showBoard();
    } else if (first?.puzzle) await take(watcher, first.puzzle);
    else
      showNotice(
        first?.error ? wordsOfFault(first.error) : sudokuWords(wordsOfPage).errors.noPuzzle,
        "error",
      );
  }, describeFault);
}

/** Ctrl+V takes a puzzle wherever no field wants the text. */
export function usePastedPuzzles(): void {
  useEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      const isField =
        event.target instanceof Element &&
        event.target.closest("textarea, input:not([type=checkbox], [type=radio], [type=range])");
      if (isField || event.defaultPrevented) return;
      const source = event.clipboardData?.getData("text/plain") || event.clipboardData?.files[0];
      if (source) takeSource(source);
    };
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, []);
}
