// A sheet's game, and the games that it replaced, in the sheet's custom properties.
import * as v from "valibot";
import { MAX_SIDE, BOARD_NAMES } from "../../engine/board";
import { validateBoard } from "../../engine/rules";
import type { Upgrade } from "../../../../common/versioned";
import type { Operation } from "../../../../excel/operations";
import type { Query } from "../../../../excel/roundTrip";
import { type Loaded, isUnreadable, stored } from "../../../../excel/stored";
import { GAME_KEY } from "../../sheet/key";
import { SOURCES, type MinesweeperGame, boardNameOf, withMove, isKnown, layingOf } from "../sheetGame";
import { fromBits, fromRuns, packMoves, toBits, toRuns, unpackMoves } from "./packing";
import { openGame } from "../../../../game/record";
import type { Revision } from "../../../../game/sheet/adapter";
import { minesweeperRules } from "../../engine/gameRules";
import { type Sheet, hasProperty } from "../../../../excel/queries";

export interface Saved {
  readonly game: MinesweeperGame;
  /** A random number that names this save. The sheet's stamp carries it too. */
  readonly revision: number;
  /** Whether the coach's marks are on the board, which the game alone cannot redraw. */
  readonly marked: boolean;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const side = v.pipe(count, v.maxValue(MAX_SIDE));

export const gameSchema = v.object({
  id: count,
  width: side,
  height: side,
  mines: count,
  minefield: v.nullable(v.string()),
  start: v.object({
    isLaid: v.boolean(),
    cover: v.string(),
    hit: v.array(count),
    clicks: count,
    elapsed: v.pipe(v.number(), v.minValue(0)),
    runningSince: v.nullable(v.number()),
    paused: v.boolean(),
    assisted: v.boolean(),
  }),
  moves: v.string(),
  board: v.picklist(BOARD_NAMES),
  source: v.picklist(SOURCES),
  safeStart: v.nullable(count),
  day: v.nullable(v.string()),
  noGuess: v.boolean(),
  deep: v.boolean(),
  preventPeeking: v.boolean(),
  flagging: v.boolean(),
  showsOdds: v.boolean(),
  /** The page of the hint that is showing. */
  hint: v.optional(count),
  lostUnclicked: v.boolean(),
  givenUp: v.nullable(count),
});
type Packed = v.InferOutput<typeof gameSchema>;

const version1 = v.looseObject({
  width: side,
  height: side,
  mines: count,
  startedAt: v.nullable(v.number()),
  endedAt: v.nullable(v.number()),
});

/** Version 1 held a position and no moves, and its clock never stopped. That position becomes the start. */
const fromVersion1: Upgrade = (fields) => {
  const { layout, cover, hit, clicks, assisted, startedAt, endedAt, ...rest } = v.parse(version1, fields);
  const elapsed = startedAt === null ? 0 : Math.max(0, (endedAt ?? Date.now()) - startedAt);
  const isLaid = layout !== null;
  return {
    ...rest,
    id: rest.revision,
    minefield: layout,
    start: { isLaid, cover, hit, clicks, elapsed, runningSince: null, paused: false, assisted },
    moves: "",
    board: boardNameOf(rest),
    source: "random",
    safeStart: null,
    day: null,
    deep: false,
    lostUnclicked: false,
    givenUp: null,
  };
};

const gameStore = stored({
  home: "sheet",
  key: GAME_KEY,
  schema: v.object({ ...gameSchema.entries, revision: count, marked: v.boolean() }),
  upgrades: [fromVersion1],
});

export const EARLIER_KEY = `${GAME_KEY}.earlier`;

// Apart from the game, so that a move does not have to send them.
const earlierStore = stored({
  home: "sheet",
  key: EARLIER_KEY,
  schema: v.object({ games: v.array(gameSchema) }),
});

export const { backup: gameBackup, remove: removeGame } = gameStore;
export const { backup: earlierBackup, remove: removeEarlier } = earlierStore;

export const savedGame: Query<Loaded<Saved>> = unpacking(
  gameStore.query,
  ({ revision, marked, ...game }) => ({
    game: unpack(game),
    revision,
    marked,
  }),
);

export const savedEarlier: Query<Loaded<MinesweeperGame[]>> = unpacking(earlierStore.query, ({ games }) =>
  games.map(unpack),
);

const playOf = ({ width, height, mines, minefield, start, moves }: Packed): string =>
  [width, height, mines, minefield, start.isLaid, start.cover, start.hit, moves].join();

/** The save that is being written, and the one before it. They are known to be sound. */
let lastPacked: string[] = [];

export function saveGame(current: MinesweeperGame, revision: number): Operation {
  const { hint, odds, review } = current.advice;
  const packed = pack(current);
  lastPacked = [playOf(packed), ...lastPacked.slice(0, 1)];
  return gameStore.save({ ...packed, revision, marked: Boolean(hint ?? odds ?? review) });
}

export const saveEarlier = (games: readonly MinesweeperGame[]): Operation =>
  earlierStore.save({ games: games.map(pack) });

/** Fields that the rules could not have led to are damaged. */
function unpacking<Fields, Value>(
  query: Query<Loaded<Fields>>,
  interpret: (fields: Fields) => Value,
): Query<Loaded<Value>> {
  return (sheet) => {
    const collect = query(sheet);
    return () => {
      const loaded = collect();
      try {
        return loaded.status === "ok" ? { status: "ok", value: interpret(loaded.value) } : loaded;
      } catch {
        return { status: "damaged" };
      }
    };
  };
}

const checkedRevision = unpacking(gameStore.query, (fields) => {
  if (!lastPacked.includes(playOf(fields))) unpack(fields);
  return fields.revision;
});

/** The save's revision alone, which spares a move the replaying of its game. */
export const savedRevision: Query<Revision> = (sheet) => {
  const collect = checkedRevision(sheet);
  return () => {
    const loaded = collect();
    return isUnreadable(loaded) ? loaded.status : loaded.value;
  };
};

export function pack(game: MinesweeperGame): Packed {
  const { state, setup, switches, board, source, preventPeeking, lostUnclicked } = game;
  const { laying = "random" } = setup;
  const { width, height, mines, minefield, cover, hit, ...clock } = setup.start;
  return {
    ...{ width, height, mines, board, source, preventPeeking, lostUnclicked },
    noGuess: laying !== "random",
    deep: laying === "deep",
    id: Number(game.id),
    minefield: state.minefield && toBits(state.minefield),
    start: { isLaid: minefield !== null, cover: toRuns(cover), hit: [...hit], ...clock },
    moves: packMoves(game.moves),
    safeStart: setup.safeStart ?? null,
    day: game.daily ?? null,
    flagging: switches.marking ?? false,
    showsOdds: switches.odds ?? false,
    hint: switches.hint,
    givenUp: game.givenUp === null ? null : Number(game.givenUp),
  };
}

export function unpack(packed: Packed): MinesweeperGame {
  const { width, height, mines, board, source, preventPeeking, lostUnclicked } = packed;
  const { isLaid, cover, ...rest } = packed.start;
  const minefield = packed.minefield === null ? null : fromBits(packed.minefield, width * height);
  const start = {
    ...{ width, height, mines, ...rest },
    minefield: isLaid ? minefield : null,
    cover: fromRuns(cover, width * height),
  };
  validateBoard(start);
  const game: MinesweeperGame = openGame(minesweeperRules, {
    ...{ board, source, preventPeeking, lostUnclicked },
    known: isKnown(source),
    id: String(packed.id),
    setup: { start, laying: layingOf(packed), safeStart: packed.safeStart ?? undefined },
    moves: unpackMoves(packed.moves, (!isLaid && minefield) || undefined),
    switches: { marking: packed.flagging, odds: packed.showsOdds, hint: packed.hint },
    daily: packed.day ?? undefined,
    givenUp: packed.givenUp === null ? null : String(packed.givenUp),
    earlier: [],
    advice: {},
  });
  // A log may end with its clock stopped by "away". It is now the runner that stops it.
  return game.state.paused ? game : withMove(game, { kind: "resume", at: game.time });
}

export const holdsGame = (sheet: Sheet): boolean => hasProperty(sheet, GAME_KEY);
