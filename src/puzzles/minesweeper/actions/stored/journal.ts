// Moves that the board has played and the sheet has yet to save are kept on the device, so that a reload loses none.
import * as v from "valibot";
import { deviceStore } from "../../../../common/device/deviceStore";
import type { KnownSheet } from "../../../../game/sheet/adapter";
import type { MinesweeperGame } from "../sheetGame";
import { gameSchema, pack, unpack } from "./storedGame";

const journal = deviceStore({
  key: "cellPuzzles.minesweeper.journal",
  /** `revision` is that of the sheet's save, which lacks the moves. */
  schema: v.object({
    games: v.array(v.object({ sheetId: v.string(), revision: v.unknown(), game: gameSchema })),
  }),
  empty: { games: [] },
});

export function updateJournal({
  sheet,
  game,
  hasUnsavedMoves,
  savedRevision,
}: KnownSheet<MinesweeperGame, unknown>): void {
  // Sheets of different workbooks can share an id.
  const ids = [game, ...game.earlier].map(({ id }) => Number(id));
  journal.update((all) => {
    const others = all.games.filter(
      (old) => old.sheetId !== sheet.id || !(ids.includes(old.game.id) || old.revision === savedRevision),
    );
    if (hasUnsavedMoves)
      return { games: [...others, { sheetId: sheet.id, revision: savedRevision, game: pack(game) }] };
    return others.length === all.games.length ? all : { games: others };
  });
}

/** The game that is further on than what the sheet has saved, if the device has one. */
export function journaledGame(
  sheetId: string,
  saved: { game: MinesweeperGame; revision?: number },
): MinesweeperGame | undefined {
  for (const entry of journal.get().games.filter((each) => each.sheetId === sheetId)) {
    try {
      const game = unpack(entry.game);
      // A write may have landed whose answer never came.
      const isAhead = game.id === saved.game.id && game.state.clicks > saved.game.state.clicks;
      if (isAhead || (saved.revision !== undefined && entry.revision === saved.revision)) return game;
    } catch {
      // The sheet's own save stands.
    }
  }
  return undefined;
}
