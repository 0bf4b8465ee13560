// Decides which game is played, and how the sheet stands to it, from what is known, what is stored and what shows.
import { withSwitches, rewind } from "../../../../game/record";
import type { SyncStatus } from "../../../../game/sheet/adapter";
import { statesOf } from "../../engine/game";
import { isSameSize } from "../../sheet/places";
import type { Stamp } from "../sheet/stamp";
import { type BoardOnSheet, shows, showsEither } from "../sheet/visible";
import { type MinesweeperGame, withHelp, sheetRules } from "../sheetGame";
import type { GameSheet } from "./sheets";
import { logOf } from "../../engine/gameRules";

interface Inputs {
  readonly known: GameSheet | undefined;
  readonly saved: { readonly game: MinesweeperGame; readonly revision?: number };
  readonly earlier: readonly MinesweeperGame[];
  /** After a reload, a game with moves that never reached the sheet. */
  readonly journaled?: MinesweeperGame;
  readonly stamp: Stamp;
  readonly visible: BoardOnSheet;
}

interface Reconciled {
  readonly status: SyncStatus;
  readonly game: MinesweeperGame;
  readonly hasUnsavedMoves: boolean;
  /** Whether the stamp and the save are as they were last seen, so that any change to a tile is a person's. */
  readonly isUnchanged?: boolean;
}

const behind = (game: MinesweeperGame): Reconciled => ({ status: "behind", game, hasUnsavedMoves: true });

export function reconcile(inputs: Inputs): Reconciled {
  const { known, journaled, stamp, visible } = inputs;
  const reconciled = (known ? byOwnWrites(known, inputs) : journaled && behind(journaled)) ?? byCells(inputs);
  const isInPlace = stamp.isInPlace && isSameSize(visible, reconciled.game.state);
  return isInPlace ? reconciled : { ...reconciled, status: "moved" };
}

/** Where nothing but our own work has come between the game and the cells. */
function byOwnWrites(known: GameSheet, { saved, stamp, visible }: Inputs): Reconciled | undefined {
  const { game, status, failedWrite, unconfirmed, hasUnsavedMoves } = known;
  const isSameStamp = stamp.text === known.found[0].value;
  if (failedWrite) {
    const { revision, before, after, keepsMove } = failedWrite;
    const isOurStamp = isSameStamp || stamp.revision === revision;
    const wasAsThought = hasUnsavedMoves || (isOurStamp && showsEither(visible, before, after));
    return wasAsThought ? behind(keepsMove ? after : game) : undefined;
  }
  if (hasUnsavedMoves) return behind(game);
  // A write begins with the stamp and ends with the save, so only both together show that nothing has happened.
  if ((status === "in-sync" || status === "rewound") && isSameStamp && saved.revision === known.savedRevision)
    return { status, game, hasUnsavedMoves, isUnchanged: true };
  const isLateWrite = stamp.revision !== undefined && unconfirmed.includes(stamp.revision);
  return isLateWrite ? behind(game) : undefined;
}

/** The game goes to the position that the cells show, if any of the sheet's games has passed through it. */
function byCells({ known, saved, earlier, stamp, visible }: Inputs): Reconciled {
  const isOutOfDate = saved.revision !== undefined && Boolean(known?.unconfirmed.includes(saved.revision));
  const isNewSave = saved.revision !== known?.savedRevision && !isOutOfDate;
  // Undo or a co-author has changed the save, so its time is no longer one player's unaided work.
  const stored = isNewSave && known?.game.id === saved.game.id ? withHelp(saved.game) : saved.game;
  const current = known && !isNewSave ? known.game : stored;

  const isWhole = saved.revision !== undefined && stamp.revision === saved.revision && !isOutOfDate;
  if (isWhole && shows(visible, stored)) return { status: "in-sync", game: stored, hasUnsavedMoves: false };
  const games = [current, ...(isOutOfDate ? [] : [stored]), ...(known ? [known.game] : []), ...earlier];
  const seen = stamp.isInPlace ? visiblePosition(visible, games) : undefined;
  return { status: seen ? "rewound" : "unrecognized", game: seen ?? current, hasUnsavedMoves: false };
}

/** The latest position that looks as the cells do, in the first of `games` that has one. */
export function visiblePosition(
  visible: BoardOnSheet,
  games: readonly MinesweeperGame[],
): MinesweeperGame | undefined {
  for (const game of new Set(games)) {
    if (!isSameSize(visible, game.state)) continue;
    const states = statesOf(logOf(game));
    for (let count = states.length - 1; count >= 0; count--) {
      if (!shows(visible, { ...game, state: states[count] })) continue;
      const found = { ...rewind(sheetRules, game, count), lostUnclicked: visible.offersFlag, advice: {} };
      const { marking, odds } = game.switches;
      return withSwitches(found, {
        marking: visible.flagging ?? marking,
        odds: visible.status === "playing" ? visible.showsOdds : odds,
        hint: undefined,
      });
    }
  }
  return undefined;
}
