import { advance } from "../../../common/lesson/advance";
import type { Limit, SearchPosition } from "../../../common/lesson/search";
import { seededRandom } from "../../../common/random";
import type { Settings } from "../engine/board";
import { hint, odds, review } from "../engine/coach";
import { type Logic, layNoGuessMines } from "../engine/generate/noGuess";
import { OpeningSearch, type OpeningSetup, type OpeningState } from "../engine/opening";
import { risksTaken } from "../engine/replay";

export const minesweeperJobs = {
  noGuess: (settings: Settings, start: number, seed: number, logic?: Logic) =>
    layNoGuessMines(settings, start, seededRandom(seed), logic),
  hint,
  odds,
  review,
  risksTaken,
  runLesson: (setup: OpeningSetup, from: SearchPosition<OpeningState>, limit: Limit) =>
    advance(new OpeningSearch(setup, from.state), from, limit),
};
