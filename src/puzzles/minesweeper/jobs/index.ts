import type { Settings } from "../engine/board";
import { type Hint, type Odds, type Review, hint, odds, review } from "../engine/coach";
import { type Logic, layNoGuessMines } from "../engine/generate/noGuess";
import type { Minefield } from "../engine/minefield";
import { dailyBoard } from "../engine/daily";
import type { Game } from "../engine/game";
import type { KnownBoard } from "../engine/knownBoard";
import { type RiskTaken, risksTaken } from "../engine/replay";
import type { ReportProgress } from "../../../common/progress";
import { seededRandom } from "../../../common/random";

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
