// A person's finished games of one puzzle, kept on the device. `Kind` is what the puzzle compares times within.
import * as v from "valibot";
import { type DeviceStore, deviceStore } from "../common/device/deviceStore";
import { isSameJson } from "../common/sameJson";
import type { Upgrade } from "../common/versioned";
import { today } from "../common/device/today";
import type { Words } from "../common/words";
import { findDaily, streakOf } from "./daily";
import type { AnyGame, RulesOf } from "./record";
import { finishWords } from "./words";

export interface Result<Kind> {
  /** Undo can end a game twice, and only the first end of an id counts. */
  readonly id: string;
  /** Names the answer, where `id` does not. Whoever has seen it before sets no time. */
  readonly answer?: string;
  readonly date: string;
  readonly kind: Kind;
  readonly won: boolean;
  /** Only for a win that counts for a time. */
  readonly seconds?: number;
  /** The puzzle's own measure of work done in a second. */
  readonly speed?: number;
  readonly hints?: number;
  /** The date whose puzzle it was. */
  readonly daily?: string;
}

export interface Totals<Kind> {
  readonly kind: Kind;
  readonly games: number;
  readonly wins: number;
  /** Wins in a row: at present, and at most. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestTime?: number;
  readonly bestSpeed?: number;
  /** The latest wins that count for a time. */
  readonly latest: readonly { readonly seconds: number; readonly speed?: number }[];
}

export interface History<Kind> {
  /** Oldest first. */
  readonly results: readonly Result<Kind>[];
  /** What came before those: its totals, and the ids of its last games. */
  readonly earlier: readonly Totals<Kind>[];
  readonly earlierIds: readonly string[];
  /** The dates whose puzzle has been won, at whatever try. */
  readonly days: readonly string[];
}

/** What a finished game has earned. */
export interface Achievement {
  readonly isBest: boolean;
  /** After a daily puzzle has been won. */
  readonly streak?: number;
}

export interface HistoryStore<Game, Kind> extends DeviceStore<History<Kind>> {
  /** Counts a game that has ended, once. Undefined where the puzzle leaves it out. */
  record(game: Game): Achievement | undefined;
}

interface HistoryFormat<Game extends AnyGame, Kind> {
  readonly key: string;
  readonly kind: v.GenericSchema<unknown, Kind>;
  readonly upgrades?: readonly Upgrade[];
  readonly rules: RulesOf<Game>;
  /** Undefined for a game that is not to be counted. Its time is kept only after a win with an unknown answer. */
  resultOf(game: Game): Omit<Result<Kind>, "date" | "won" | "daily"> | undefined;
}

export const describeAchievement = (words: Words, { isBest, streak }: Achievement): string =>
  words.sentences([isBest && finishWords(words).newBest, !!streak && finishWords(words).streak(streak)]);

// About 1 MB, of the 5 that a browser allows.
const MOST_RESULTS = 5_000;
const WINS_KEPT = 100;

export const amount = v.pipe(v.number(), v.minValue(0));
export const dateSchema = v.pipe(v.string(), v.isoDate());

export function historyStore<Game extends AnyGame, Kind>(
  format: HistoryFormat<Game, Kind>,
): HistoryStore<Game, Kind> {
  const { key, kind, upgrades, rules } = format;
  const maybe = v.optional(amount);
  const result = v.object({
    id: v.string(),
    answer: v.optional(v.string()),
    date: dateSchema,
    kind,
    won: v.boolean(),
    seconds: maybe,
    speed: maybe,
    hints: maybe,
    daily: v.optional(dateSchema),
  });
  const totals = v.object({
    kind,
    games: amount,
    wins: amount,
    streak: amount,
    bestStreak: amount,
    bestTime: maybe,
    bestSpeed: maybe,
    latest: v.array(v.object({ seconds: amount, speed: maybe })),
  });
  const schema = v.object({
    results: v.array(result),
    earlier: v.array(totals),
    earlierIds: v.array(v.string()),
    days: v.array(dateSchema),
  }) as v.GenericSchema<unknown, History<Kind>>;
  const empty = { results: [], earlier: [], earlierIds: [], days: [] };
  const store = deviceStore<History<Kind>>({ key, schema, upgrades, defaults: empty, empty });
  return {
    ...store,
    record(ended) {
      const date = today();
      // A daily puzzle counts however it came, as from a friend's link.
      const { setup, daily } = (ended.daily ? ended : findDaily(rules, ended.setup, date)) ?? ended;
      const figures = format.resultOf({ ...ended, setup, daily });
      if (!figures) return undefined;
      const won = rules.status(ended.state) === "won";
      const untimed = (!won || ended.known) && { seconds: undefined, speed: undefined };
      const added = { ...figures, ...untimed, date, won, daily };
      const bestTime = (): number | undefined => totalsFor(totalsOf(store.get()), added.kind).bestTime;
      const before = bestTime();
      store.update((history) => withResult(withDay(history, added), added));
      return {
        // With hints, a first time is nothing to praise.
        isBest: bestTime() !== before && (before !== undefined || !added.hints),
        streak: won && daily ? streakOf(store.get().days, date) : undefined,
      };
    },
  };
}

function withDay<Kind>(history: History<Kind>, { won, daily }: Result<Kind>): History<Kind> {
  const { days } = history;
  return won && daily && !days.includes(daily) ? { ...history, days: [...days, daily] } : history;
}

function withResult<Kind>(history: History<Kind>, added: Result<Kind>): History<Kind> {
  const { results, earlier, earlierIds } = history;
  if (earlierIds.includes(added.id) || results.some(({ id }) => id === added.id)) return history;
  const isKnown = added.answer !== undefined && results.some(({ answer }) => answer === added.answer);
  const all = [...results, isKnown ? { ...added, seconds: undefined, speed: undefined } : added];
  const dropped = all.slice(0, -MOST_RESULTS);
  return { ...history, results: all.slice(-MOST_RESULTS), earlier: dropped.reduce(counted, earlier) };
}

/** Takes in a best time from elsewhere, if it is better. */
export function withBestTime<Kind>(history: History<Kind>, kind: Kind, bestTime: number): History<Kind> {
  const old = totalsFor(history.earlier, kind);
  if (bestTime >= (old.bestTime ?? Infinity)) return history;
  return { ...history, earlier: [{ ...old, bestTime }, ...history.earlier.filter((each) => each !== old)] };
}

/** For each kind, the one played last first. */
export const totalsOf = <Kind>({ results, earlier }: History<Kind>): readonly Totals<Kind>[] =>
  results.reduce(counted, earlier);

function totalsFor<Kind>(all: readonly Totals<Kind>[], kind: Kind): Totals<Kind> {
  const unplayed = { kind, games: 0, wins: 0, streak: 0, bestStreak: 0, latest: [] };
  return all.find((totals) => isSameJson(totals.kind, kind)) ?? unplayed;
}

function counted<Kind>(all: readonly Totals<Kind>[], result: Result<Kind>): readonly Totals<Kind>[] {
  const { won, seconds, speed } = result;
  const old = totalsFor(all, result.kind);
  const streak = won ? old.streak + 1 : 0;
  const totals = {
    ...old,
    games: old.games + 1,
    wins: old.wins + Number(won),
    streak,
    bestStreak: Math.max(old.bestStreak, streak),
    ...(speed !== undefined && { bestSpeed: Math.max(old.bestSpeed ?? speed, speed) }),
    ...(seconds !== undefined && {
      bestTime: Math.min(old.bestTime ?? seconds, seconds),
      latest: [...old.latest, { seconds, speed }].slice(-WINS_KEPT),
    }),
  };
  return [totals, ...all.filter((each) => each !== old)];
}

/** Of the latest wins. */
export function medianOf({ latest }: Totals<unknown>, figure: "seconds" | "speed"): number | undefined {
  const sorted = latest.flatMap((win) => win[figure] ?? []).sort((one, other) => one - other);
  return sorted.length > 0 ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : undefined;
}
