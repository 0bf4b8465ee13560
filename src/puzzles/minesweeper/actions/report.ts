// A game in words, for the note on its sheet and for the pane.
import { neighboursOf } from "../engine/board";
import { type GameState, scoreOf } from "../engine/game";
import { type Highlights, highlightsOfHint, highlightsOfReview } from "../engine/highlights";
import { SAFE } from "../engine/minefield";
import { FLAGGED, OPENED, statusOf } from "../engine/rules";
import type { Words } from "../../../common/words";
import { type Explanation, describeHint, describeOdds, describeReview } from "../words/advice";
import { nameOf } from "../sheet/places";
import { chordsOnClick, controlsFor } from "./options";
import type { MinesweeperGame } from "./sheetGame";
import { minesweeperWords } from "../words";

/** Time, 3BV, 3BV/s and efficiency as they are shown, once the game is over. */
export function figuresOf(
  words: Words,
  state: GameState,
): Record<"time" | "threeBV" | "speed" | "efficiency", string> | undefined {
  const score = scoreOf(state);
  if (!score) return undefined;
  const { seconds, cleared, threeBV, perSecond, efficiency } = score;
  return {
    time: minesweeperWords(words).seconds(seconds.toFixed(2)),
    threeBV: cleared === threeBV ? String(threeBV) : `${cleared}/${threeBV}`,
    speed: perSecond?.toFixed(2) ?? "–",
    efficiency: `${Math.round(efficiency * 100)}%`,
  };
}

export function sheetHighlights({
  state,
  lostUnclicked,
  switches,
  advice: { hint, review },
}: MinesweeperGame): Highlights {
  if (state.paused) return new Map();
  if (hint) return highlightsOfHint(hint);
  if (review && switches.hint !== undefined) return highlightsOfReview(review);
  // Until the reasoning is asked for, nothing is to compete with the mine that was hit.
  return new Map(review?.best.kind === "safe" && !lostUnclicked ? [[review.best.cell, "safe"]] : []);
}

/** The hint or the review that is showing. */
export function explanationOf(
  words: Words,
  { state, advice: { hint, review } }: MinesweeperGame,
): Explanation | undefined {
  const name = (cell: number): string => nameOf(state, cell);
  if (!hint) return review && describeReview(review, name, words);
  const { headline, steps } = describeHint(hint, name, words);
  const unflag = state.cover[hint.cell] === FLAGGED && minesweeperWords(words).unflagFirst;
  return { headline: words.sentences([headline, unflag]), steps };
}

export const numbered = ({ steps }: Explanation): readonly string[] =>
  steps.map(({ text }, index) => (steps.length === 1 ? text : `(${index + 1}) ${text}`));

/** In Latin letters: a Japanese character is as wide as two. */
const widthOf = (text: string): number => text.length + (text.match(/[\u3000-\uffff]/g)?.length ?? 0);

/** What the note holds before its font gets small. */
const NOTE_WIDTH = 200;
const PAGE_WIDTH = 140;

/** The steps, as many together as the note has room for. */
export function pagesOf(words: Words, lesson: Explanation): string[] {
  const pages: string[] = [];
  for (const step of numbered(lesson)) {
    const joined = words.sentences([pages.at(-1), step]);
    if (pages.length > 0 && widthOf(joined) <= PAGE_WIDTH) pages[pages.length - 1] = joined;
    else pages.push(step);
  }
  return pages;
}

function pageOf(words: Words, lesson: Explanation, page: number): string {
  const pages = pagesOf(words, lesson);
  return words.sentences([pages[page], page + 1 < pages.length && minesweeperWords(words).hintGoesOn]);
}

/** The mine that was hit and, if a chord opened it, the flags that were wrong. */
export function causeOfLoss(words: Words, { moves, state }: MinesweeperGame): string {
  const { hitMine, wrongFlags } = minesweeperWords(words);
  const fatal = moves.filter((move) => "cell" in move).at(-1);
  const around = fatal?.kind === "chord" ? neighboursOf(state)[fatal.cell] : [];
  const wrong = around.filter((cell) => state.cover[cell] === FLAGGED && state.minefield?.[cell] === SAFE);
  return words.sentences([
    hitMine(nameOf(state, state.hit[0])),
    fatal &&
      wrong.length > 0 &&
      wrongFlags(
        wrong.map((cell) => nameOf(state, cell)),
        nameOf(state, fatal.cell),
      ),
  ]);
}

function noteOnLoss(words: Words, game: MinesweeperGame): string {
  const text = minesweeperWords(words);
  const step = game.switches.hint;
  const lesson = explanationOf(words, game);
  const cause = causeOfLoss(words, game);
  if (lesson && step !== undefined) return words.sentences([cause, pageOf(words, lesson, step)]);
  if (game.lostUnclicked) return words.sentences([cause, text.lostUnclicked]);
  return words.sentences([
    cause,
    lesson?.headline,
    Boolean(lesson?.steps.length) && text.hintTellsWhy,
    text.afterLoss,
  ]);
}

/** How to begin. */
export function noteOnStart(
  words: Words,
  { state, setup: { safeStart, laying }, givenUp, board, advice }: MinesweeperGame,
): string {
  const text = minesweeperWords(words);
  if (advice.tooDenseFrom !== undefined)
    return (laying === "deep" ? text.notDeep : text.tooDense)(state.mines, state.width, state.height);
  return words.sentences([
    text.howToPlay[controlsFor(board)],
    safeStart === undefined ? text.firstIsSafe : text.startAt(nameOf(state, safeStart)),
    givenUp !== null && text.wayBack,
  ]);
}

/** Mines that were laid beforehand need no guess only from their marked cell. */
function needsNoGuess({ setup: { laying = "random", safeStart }, state }: MinesweeperGame): boolean {
  return laying !== "random" && (safeStart === undefined || state.cover[safeStart] === OPENED);
}

/** What most needs saying on the sheet about the game as it stands. */
export function noteOn(words: Words, game: MinesweeperGame): string {
  const { state, advice } = game;
  const text = minesweeperWords(words);
  const status = statusOf(state);
  const figures = figuresOf(words, state);
  const lesson = explanationOf(words, game);
  if (status === "ready") return noteOnStart(words, game);
  if (status === "lost") return noteOnLoss(words, game);
  if (figures) return words.sentences([text.cleared(figures), text.afterWin]);
  if (state.paused) return text.isPaused;
  const told = lesson
    ? words.sentences([lesson.headline, pageOf(words, lesson, game.switches.hint ?? 0)])
    : needsNoGuess(game)
      ? text.logicIsEnough
      : text.goal;
  const odds = advice.odds && describeOdds(advice.odds, words);
  const missed = controlsFor(game.board) === "click" && text.ifClickIsMissed;
  const chord = !lesson && (chordsOnClick() ? text.clickChords : text.keyChords);
  return (lesson || !odds ? [told, odds, chord, missed] : [odds, missed]).reduce<string>((note, more) => {
    const longer = words.sentences([note, more]);
    return note === "" || widthOf(longer) <= NOTE_WIDTH ? longer : note;
  }, "");
}
