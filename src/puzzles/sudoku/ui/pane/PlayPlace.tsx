import type { ReactElement } from "react";
import { KindSection } from "./KindSection";
import { NewPuzzle } from "./play/NewPuzzle";
import { CalendarSection, DailyPuzzle } from "./play/DailyPuzzle";
import { HistorySection, PlayOptions } from "./play/PlaySections";
import { SudokuPlay } from "./play/SudokuPlay";

/** The active sheet's game, and the next one. */
export function PlayPlace(): ReactElement {
  return (
    <>
      <SudokuPlay />
      <NewPuzzle />
      <DailyPuzzle />
      <CalendarSection />
      <KindSection />
      <PlayOptions />
      <HistorySection />
    </>
  );
}
