// A match in words, for the note on its sheet and for the pane.
import type { Hint, Review } from "../../engines/minesweeper/coach";
import { FLAGGED, type Board as Game, statusOf } from "../../engines/minesweeper/rules";
import { cellOf, listAddresses } from "../../excel/address";
import type { Words } from "../../i18n";
import { type Match, scoreOf } from "./match";
import { boardOf, nameOf } from "./sheet/plan";

/** To whole per cent, but only a certainty becomes 0 or 1. */
export function roundedRisk(risk: number): number {
  return risk === 0 || risk === 1 ? risk : Math.min(99, Math.max(1, Math.round(risk * 100))) / 100;
}

function chance(words: Words, risk: number, exact: boolean): string {
  const percent = `${Math.round(roundedRisk(risk) * 100)}%`;
  return exact || risk === 0 || risk === 1 ? percent : words.minesweeper.estimated(percent);
}

function describeHint(words: Words, game: Game, hint: Hint): string {
  const text = words.minesweeper;
  const name = nameOf(game, hint.cell);
  const unflag = game.cover[hint.cell] === FLAGGED && statusOf(game) === "playing" && text.unflagFirst;
  if (hint.kind === "guess") {
    const verdict = hint.exact ? text.noSafeCell : text.tooLargeToCount;
    return words.sentences([verdict, text.bestGuess(name, chance(words, hint.risk, hint.exact)), unflag]);
  }
  return words.sentences([text.isSafe(name), proofOf(words, game, hint), unflag]);
}

function proofOf(words: Words, game: Game, { numbers, usesTotal }: Hint & { kind: "safe" }): string {
  const { provedBy, provedByTotal } = words.minesweeper;
  const names = listAddresses(numbers.map((cell) => cellOf(boardOf(game), cell)));
  return numbers.length === 0 ? provedByTotal : provedBy(names, usesTotal);
}

function describeReview(words: Words, game: Game, { risk, exact, best }: Review): string {
  const text = words.minesweeper;
  const name = nameOf(game, best.cell);
  if (best.kind === "safe") return words.sentences([text.wasSafe(name), proofOf(words, game, best)]);
  const yours = chance(words, risk, exact);
  return words.sentences([
    exact ? text.noSafeMove : text.unsureOfSafeMove,
    risk <= best.risk
      ? text.goodGuess(yours)
      : text.betterGuess(yours, name, chance(words, best.risk, exact)),
  ]);
}

/** Time, 3BV, 3BV/s and efficiency as they are shown, once the game is over. */
export function figuresOf(
  words: Words,
  match: Match,
): Record<"time" | "threeBV" | "speed" | "efficiency", string> | undefined {
  const score = scoreOf(match);
  if (!score) return undefined;
  const { seconds, cleared, threeBV, perSecond, efficiency } = score;
  return {
    time: words.minesweeper.seconds(seconds.toFixed(2)),
    threeBV: cleared === threeBV ? String(threeBV) : `${cleared}/${threeBV}`,
    speed: perSecond?.toFixed(2) ?? "–",
    efficiency: `${Math.round(efficiency * 100)}%`,
  };
}

/** What most needs saying about the match as it stands. */
export function noteOn(words: Words, match: Match): string {
  const { game, advice } = match;
  const text = words.minesweeper;
  const figures = figuresOf(words, match);
  if (figures && game.hit.length === 0) return text.cleared(figures);
  if (figures) {
    return words.sentences([
      text.hitMine(nameOf(game, game.hit[0])),
      advice.review && describeReview(words, game, advice.review),
    ]);
  }
  if (advice.tooDenseFrom !== undefined) return text.tooDense(game.mines, game.width, game.height);
  if (advice.hint) return describeHint(words, game, advice.hint);
  if (advice.odds) return advice.odds.exact ? text.exactOdds : text.estimatedOdds;
  if (statusOf(game) === "ready") return text.firstIsSafe;
  return match.noGuess ? text.logicIsEnough : text.goal;
}
