import type { Settings } from "../../engines/minesweeper/board";
import { type Hint, type Odds, type Review, hint, odds, review } from "../../engines/minesweeper/coach";
import { layNoGuessMines } from "../../engines/minesweeper/generate/noGuess";
import type { Minefield } from "../../engines/minesweeper/minefield";
import type { ReportProgress } from "../../engines/progress";
import { seededRandom } from "../../engines/random";

export const minesweeperJobs = {
  minesweeperNoGuess: (_: ReportProgress, settings: Settings, start: number, seed: number): Minefield =>
    layNoGuessMines(settings, start, seededRandom(seed)),
  minesweeperHint: (_: ReportProgress, view: string[], mines: number): Hint => hint(view, mines),
  minesweeperOdds: (_: ReportProgress, view: string[], mines: number): Odds => odds(view, mines),
  minesweeperReview: (_: ReportProgress, view: string[], mines: number, cell: number): Review =>
    review(view, mines, cell),
};
