// A person's record on each board. It is plain JSON, and every change gives a new one.
import type { Settings } from "./board";
import { type GameState, scoreOf } from "./game";
import { statusOf } from "./rules";

export interface BoardRecord extends Settings {
  /** Whether these are the games of today's board, which are kept apart. */
  readonly daily: boolean;
  readonly games: number;
  readonly wins: number;
  /** Wins in a row: at present, and at most. */
  readonly streak: number;
  readonly bestStreak: number;
  /** Of the wins that count for a time: in seconds, and in 3BV a second. */
  readonly bestTime?: number;
  readonly bestSpeed?: number;
  readonly latest: readonly { readonly seconds: number; readonly speed: number }[];
}

export interface Statistics {
  readonly boards: readonly BoardRecord[];
  /** The ids of the latest games counted. A take-back or Redo can end a game twice, and only its first end counts. */
  readonly counted: readonly string[];
}

export interface Circumstances {
  /** Whether the player could have known the mines: a retry, or a board from a file or a link. It sets no time. */
  readonly known?: boolean;
  readonly daily?: boolean;
}

export const NO_STATISTICS: Statistics = { boards: [], counted: [] };
const WINS_KEPT = 100;
const IDS_KEPT = 200;

export function recordOf(statistics: Statistics, settings: Settings, daily = false): BoardRecord {
  const { width, height, mines } = settings;
  const isIt = (board: BoardRecord): boolean =>
    board.width === width && board.height === height && board.mines === mines && board.daily === daily;
  const unplayed = { width, height, mines, daily, games: 0, wins: 0, streak: 0, bestStreak: 0, latest: [] };
  return statistics.boards.find(isIt) ?? unplayed;
}

/** Counts a game that is over, once. */
export function withGame(
  statistics: Statistics,
  id: string,
  state: GameState,
  { known, daily }: Circumstances = {},
): Statistics {
  const score = scoreOf(state);
  if (!score || statistics.counted.includes(id)) return statistics;
  const old = recordOf(statistics, state, daily);
  const won = statusOf(state) === "won";
  const streak = won ? old.streak + 1 : 0;
  const { seconds, perSecond: speed } = score;
  const timed = won && !known && !state.assisted && speed !== undefined;
  const record: BoardRecord = {
    ...old,
    games: old.games + 1,
    wins: old.wins + Number(won),
    streak,
    bestStreak: Math.max(old.bestStreak, streak),
    ...(timed && {
      bestTime: Math.min(old.bestTime ?? seconds, seconds),
      bestSpeed: Math.max(old.bestSpeed ?? speed, speed),
      latest: [...old.latest, { seconds, speed }].slice(-WINS_KEPT),
    }),
  };
  return { ...replacing(statistics, old, record), counted: [...statistics.counted, id].slice(-IDS_KEPT) };
}

/** Takes in a best time from elsewhere, if it is better. */
export function withBestTime(statistics: Statistics, settings: Settings, seconds: number): Statistics {
  const old = recordOf(statistics, settings);
  if (seconds >= (old.bestTime ?? Infinity)) return statistics;
  return replacing(statistics, old, { ...old, bestTime: seconds });
}

/** The board played last comes first. */
function replacing(statistics: Statistics, old: BoardRecord, record: BoardRecord): Statistics {
  return { ...statistics, boards: [record, ...statistics.boards.filter((board) => board !== old)] };
}

export const FIGURES = [
  "games",
  "wins",
  "winRate",
  "streak",
  "bestStreak",
  "bestTime",
  "medianTime",
  "bestSpeed",
  "medianSpeed",
] as const;
export type Figure = (typeof FIGURES)[number];

/** The medians are of the latest timed wins. A figure is undefined until there is a game to give it. */
export function figuresOf(record: BoardRecord): Record<Figure, number | undefined> {
  const { games, wins, streak, bestStreak, bestTime, bestSpeed, latest } = record;
  const winRate = games > 0 ? wins / games : undefined;
  const medianTime = median(latest.map(({ seconds }) => seconds));
  const medianSpeed = median(latest.map(({ speed }) => speed));
  return { games, wins, winRate, streak, bestStreak, bestTime, medianTime, bestSpeed, medianSpeed };
}

function median(values: number[]): number | undefined {
  const sorted = values.sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0 ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : undefined;
}
