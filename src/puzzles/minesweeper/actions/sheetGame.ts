// A game as a sheet holds it: the runner's record, how its board was made, and what the coach has said.
import { freshSeed } from "../../../common/seed";
import { openGame, play, rewind, withSwitches } from "../../../game/record";
import { PRESETS, type Preset, type Settings } from "../engine/board";
import { type Game, type Move, start } from "../engine/game";
import { type Laying, type MinesweeperRecord, cellToOpen, minesweeperRules } from "../engine/gameRules";
import type { Minefield } from "../engine/minefield";
import { COVERED, statusOf } from "../engine/rules";
import type { Coaching } from "../sheet/largeWindow";

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
export const BOARDS = [...PRESET_NAMES, "custom"] as const;
export type BoardName = (typeof BOARDS)[number];

/** Where the mines come from. A trial is the self-check's. */
export const SOURCES = ["random", "daily", "retry", "imported", "trial"] as const;

/** How a game's mines are laid and hidden. */
export interface BoardStyle {
  readonly board: BoardName;
  readonly noGuess: boolean;
  readonly deep: boolean;
  readonly preventPeeking: boolean;
}

export type Setup = Settings & BoardStyle;

/** Mines that were laid before the first move. */
export interface Laid {
  readonly source: (typeof SOURCES)[number];
  readonly minefield?: Minefield | null;
  /** The cell that is marked as a safe place to begin. */
  readonly safeStart?: number;
  /** The date of a daily board. */
  readonly daily?: string;
}

/** Of its switches, `marking` is Open/Flag, and `hint` the page of the hint's or the review's reasoning. */
export interface MinesweeperGame extends MinesweeperRecord, BoardStyle, Pick<Laid, "source"> {
  /** Whether the losing move was a selection with no click behind it. */
  readonly lostUnclicked: boolean;
  /** The id of the game that was given up for this one. */
  readonly givenUp: string | null;
  /** The games that it replaced on its sheet, the latest first. Undo or the player can bring them back. */
  readonly earlier: readonly MinesweeperGame[];
  readonly advice: Coaching;
}

export const layingOf = ({ deep, noGuess }: BoardStyle): Laying =>
  deep ? "deep" : noGuess ? "basic" : "random";

const logs = new WeakMap<readonly Move[], Game>();

/** The same object until the next move, so that a replay of it is not started again. */
export function logOf({ setup: { start }, moves }: MinesweeperRecord): Game {
  const known = logs.get(moves);
  const log = known?.start === start ? known : { start, moves };
  logs.set(moves, log);
  return log;
}

export function freshGame(
  { width, height, mines, ...style }: Setup,
  { source, minefield, safeStart, daily }: Laid = { source: "random" },
): MinesweeperGame {
  const setup = { start: start({ width, height, mines, minefield }), safeStart };
  const record = openGame(minesweeperRules, { id: String(freshSeed()), setup, daily });
  return { ...record, ...style, source, lostUnclicked: false, givenUp: null, earlier: [], advice: {} };
}

export function setupOf({ state, board, noGuess, deep, preventPeeking }: MinesweeperGame): Setup {
  const { width, height, mines } = state;
  return { width, height, mines, board, noGuess, deep, preventPeeking };
}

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
  // However many boards are passed over, the one that was given up stays.
  return { ...next, earlier: others.filter(({ id }, index) => index < MOST_EARLIER || id === next.givenUp) };
}

/** The same, with the way back if `old` is being given up. */
export function succeeding(old: MinesweeperGame, next: MinesweeperGame): MinesweeperGame {
  const status = statusOf(old.state);
  const givenUp = status === "playing" ? old.id : status === "ready" ? old.givenUp : null;
  return inPlaceOf(old, { ...next, givenUp: givenUp === next.id ? null : givenUp });
}

/** What the face does: another board of the same kind, unless this one is still untouched. */
export function restarted(old: MinesweeperGame): MinesweeperGame {
  const isUntouched = old.state.minefield === null && old.state.clicks === 0;
  return isUntouched ? old : succeeding(old, freshGame(setupOf(old)));
}

/** The game with `move` in its log, or the same object where the move does nothing. */
export function withMove(current: MinesweeperGame, move: Move): MinesweeperGame {
  const next = play(minesweeperRules, current, move);
  const keepsAdvice = next === current || minesweeperRules.keepsHint?.(current.state, next.state);
  return keepsAdvice ? next : { ...next, advice: {}, lostUnclicked: false };
}

export const withHelp = (current: MinesweeperGame): MinesweeperGame =>
  withMove(current, { kind: "hint", at: current.time });

/** The cell that a press on `cell` opens. */
export const openingCell = ({ state, daily, setup }: MinesweeperGame, cell: number): number =>
  daily && state.cover[cell] === COVERED ? cellToOpen(state, cell, setup.safeStart) : cell;

/** The game after its first `count` moves. Whoever has seen beyond that position has had help. */
export const rewound = (current: MinesweeperGame, count: number): MinesweeperGame =>
  rewind(minesweeperRules, current, count);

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
