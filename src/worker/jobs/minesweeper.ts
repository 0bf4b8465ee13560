import type { Settings } from "../../engines/minesweeper/board";
import { type Hint, type Odds, type Review, hint, odds, review } from "../../engines/minesweeper/coach";
import { type Logic, layNoGuessMines } from "../../engines/minesweeper/generate/noGuess";
import type { Minefield } from "../../engines/minesweeper/minefield";
import { dailyBoard } from "../../engines/minesweeper/daily";
import type { Game } from "../../engines/minesweeper/game";
import type { KnownBoard } from "../../engines/minesweeper/knownBoard";
import { type RiskTaken, risksTaken } from "../../engines/minesweeper/replay";
import type { ReportProgress } from "../../engines/progress";
import { seededRandom } from "../../engines/random";

export const minesweeperJobs = {
  minesweeperNoGuess: (
    _: ReportProgress,
    settings: Settings,
    start: number,
    seed: number,
    logic?: Logic,
  ): Minefield => layNoGuessMines(settings, start, seededRandom(seed), logic),
  minesweeperHint: (_: ReportProgress, view: string[], mines: number): Hint => hint(view, mines),
  minesweeperOdds: (_: ReportProgress, view: string[], mines: number): Odds => odds(view, mines),
  minesweeperReview: (_: ReportProgress, view: string[], mines: number, cell: number): Review =>
    review(view, mines, cell),
  minesweeperRisksTaken: (_: ReportProgress, game: Game): RiskTaken[] => risksTaken(game),
  minesweeperDaily: (_: ReportProgress, day: string): KnownBoard => dailyBoard(day),
};
