// A game as a sheet holds it: the runner's record, how its board was made, and what the coach has said.
import { freshSeed } from "../../../common/seed";
import { openGame, play, withSwitches, type RulesOf } from "../../../game/record";
import { PRESETS, type Settings, type BoardName, PRESET_NAMES } from "../engine/board";
import { type Move, start } from "../engine/game";
import {
  type Laying,
  type MinesweeperRecord,
  minesweeperRules,
  type MinesweeperSetup,
} from "../engine/gameRules";
import { statusOf } from "../engine/rules";
import type { Coaching } from "../game/coaching";

/** Where the mines come from. A trial is the self-check's. */
export const SOURCES = ["random", "daily", "retry", "imported", "trial"] as const;
type Source = (typeof SOURCES)[number];

/** A board's name, and whether its cells are kept from holding the answers. */
interface BoardStyle {
  readonly board: BoardName;
  readonly preventPeeking: boolean;
}

/** Of its switches, `marking` is Open/Flag, and `hint` the page of the hint's or the review's reasoning. */
export interface MinesweeperGame extends MinesweeperRecord, BoardStyle {
  readonly source: Source;
  /** Whether the losing move was a selection with no click behind it. */
  readonly lostUnclicked: boolean;
  /** The id of the game that was given up for this one. */
  readonly givenUp: string | null;
  /** The games that it replaced on its sheet, the latest first. Undo or the player can bring them back. */
  readonly earlier: readonly MinesweeperGame[];
  readonly advice: Coaching;
}

export const layingOf = ({ deep, noGuess }: { deep: boolean; noGuess: boolean }): Laying =>
  deep ? "deep" : noGuess ? "basic" : "random";

export const withLaying = (game: MinesweeperGame, laying: Laying): MinesweeperGame => ({
  ...game,
  setup: { ...game.setup, laying },
  advice: {},
});

/** Whether the player could have seen such mines. */
export const isKnown = (source: Source): boolean => source === "retry" || source === "imported";

export function freshGame(
  setup: MinesweeperSetup,
  { board, preventPeeking }: BoardStyle,
  source: Source = "random",
  daily?: string,
): MinesweeperGame {
  const record = openGame(minesweeperRules, {
    id: String(freshSeed()),
    setup,
    daily,
    known: isKnown(source),
  });
  return {
    ...record,
    board,
    preventPeeking,
    source,
    lostUnclicked: false,
    givenUp: null,
    earlier: [],
    advice: {},
  };
}

/** A game of the same kind, whose mines are yet to be laid. */
export const anotherLike = (old: MinesweeperGame): MinesweeperGame =>
  freshGame({ start: start({ ...old.state, minefield: null }), laying: old.setup.laying }, old);

export function boardNameOf({ width, height, mines }: Settings): BoardName {
  const fits = (preset: Settings): boolean =>
    preset.width === width && preset.height === height && preset.mines === mines;
  return PRESET_NAMES.find((name) => fits(PRESETS[name])) ?? "custom";
}

const MOST_EARLIER = 4;

/** `next` on the sheet of `old`, which joins the earlier games. */
export function inPlaceOf(old: MinesweeperGame, next: MinesweeperGame): MinesweeperGame {
  if (next.id === old.id) return { ...next, earlier: old.earlier };
  const others = [{ ...old, earlier: [], advice: {} }, ...old.earlier].filter(({ id }) => id !== next.id);
  // However many boards are passed over, the one that was given up stays, and so does an unfinished daily one.
  const isKept = ({ id, daily, state }: MinesweeperGame, index: number): boolean =>
    index < MOST_EARLIER || id === next.givenUp || (daily !== undefined && statusOf(state) === "playing");
  return { ...next, earlier: others.filter(isKept) };
}

/** The same, with the way back if `old` is being given up. */
export function replacing(old: MinesweeperGame, next: MinesweeperGame): MinesweeperGame {
  const status = statusOf(old.state);
  const givenUp = status === "playing" ? old.id : status === "ready" ? old.givenUp : null;
  return inPlaceOf(old, { ...next, givenUp: givenUp === next.id ? null : givenUp });
}

/** What the face does: another board of the same kind, unless this one is still untouched. */
export function restarted(old: MinesweeperGame): MinesweeperGame {
  const isUntouched = old.state.minefield === null && old.state.clicks === 0;
  return isUntouched ? old : replacing(old, anotherLike(old));
}

export const sheetRules: RulesOf<MinesweeperGame> = {
  ...minesweeperRules,
  resetWithHint: { advice: {}, lostUnclicked: false },
};

/** The game with `move` in its log, or the same object where the move does nothing. */
export const withMove = (current: MinesweeperGame, move: Move): MinesweeperGame =>
  play(sheetRules, current, move);

export const withHelp = (current: MinesweeperGame): MinesweeperGame =>
  withMove(current, { kind: "hint", at: current.time });

export const isFlagging = ({ switches }: MinesweeperGame): boolean => switches.marking === true;

export const withFlagging = (current: MinesweeperGame, marking: boolean): MinesweeperGame =>
  isFlagging(current) === marking ? current : withSwitches(current, { marking });

/** Takes back the losing move. The safe move that the coach found stays in view. */
export function takenBack(current: MinesweeperGame, at: number): MinesweeperGame {
  const next = withMove(current, { kind: "take-back", at });
  const hint = current.advice.review?.best;
  return next === current || !hint ? next : withSwitches({ ...next, advice: { hint } }, { hint: 0 });
}

/** Takes back the losing move, and flags the mine that it hit. */
export function flaggedInstead(current: MinesweeperGame, at: number): MinesweeperGame {
  const [cell] = current.state.hit;
  if (cell === undefined) return current;
  return withMove(withMove(current, { kind: "take-back", at }), { kind: "flag", cell, at });
}
