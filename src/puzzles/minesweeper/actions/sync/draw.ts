// What one write puts on a game's sheet.
import { freshSeed } from "../../../../common/seed";
import type { Words } from "../../../../common/words";
import type { ActionContext } from "../../../../excel/actionContext";
import { startWithWorkbook } from "../../../../excel/addin";
import { addressOf } from "../../../../excel/address";
import { drawOnSheet } from "../../../../excel/layout";
import type { DrawOptions, Drawing } from "../../../../game/sheet/adapter";
import { type Face, patchesBetween, pictureOf } from "../../../../game/sheet/picture";
import { isSameGame } from "../../../../game/sheet/sheets";
import { isOver } from "../../engine/rules";
import { tiles } from "../../sheet/gameSheet";
import { frameOf } from "../../sheet/places";
import { minesweeperWords } from "../../words";
import { layoutOfGame } from "../sheet/faces";
import { ownEntryTest } from "../sheet/ownership";
import { stampFor } from "../sheet/stamp";
import type { MinesweeperGame } from "../sheetGame";
import { earlierBackup, gameBackup, saveEarlier, saveGame } from "../stored/storedGame";
import { type GameSheetDetails, type GameSheet, showGamePane } from "./sheets";
import { strayEntriesOn, offerReplacedBack } from "./strayEntries";

/** The stamp is the frame's first cell, so it is the first to be written and the last to be put back. */
export function stampedPicture(
  words: Words,
  game: MinesweeperGame,
  revision: number,
  remark?: string,
): (Face | undefined)[] {
  return [
    stampFor(game.state, revision),
    ...pictureOf(layoutOfGame(words, game, remark), frameOf(game.state)).slice(1),
  ];
}

/** Excel can refuse a write to part of a merged area, and the first row has some. */
export const groupsOf =
  ({ state }: MinesweeperGame) =>
  (cell: number): number =>
    Math.min(cell, frameOf(state).columns);

const idsOf = (games: readonly MinesweeperGame[]): string => games.map(({ id }) => id).join();

export function draw(
  context: ActionContext,
  known: GameSheet,
  game: MinesweeperGame,
  { isRedrawn, remark }: DrawOptions,
): Drawing<GameSheetDetails> | undefined {
  const { shown, details } = known;
  const { storedEarlier } = details;
  const isSaved = known.status === "in-sync" && !known.hasUnsavedMoves;
  // A finished board that has been written on is the person's to keep.
  if (isSaved && isOver(game.state) && game.state === known.game.state && details.typed.length > 0)
    return undefined;

  const text = minesweeperWords(context.words);
  const strays = strayEntriesOn(context, known);
  const remarks = [
    ...(isRedrawn ? [text.redrawn] : []),
    ...strays.map(({ from, to, text: typed }) => text.typedOver(addressOf(from), typed, addressOf(to))),
  ];
  const revision = freshSeed();
  const picture = stampedPicture(
    context.words,
    game,
    revision,
    context.words.sentences([...remarks, remark]),
  );
  for (const cell of details.leftToUser) picture[cell] = undefined;

  const unstamped = [undefined, ...picture.slice(1)];
  const isIdle =
    isSaved &&
    isSameGame(game, known.game) &&
    strays.length + patchesBetween(frameOf(game.state), shown, unstamped).length === 0;
  const savesEarlier = storedEarlier !== undefined && idsOf(game.earlier) !== idsOf(storedEarlier);
  const isOurs = ownEntryTest(game.state, []);
  return {
    picture: isIdle ? unstamped : picture,
    groupOf: groupsOf(game),
    watched: isIdle ? [0] : [],
    isOurs: (cell, entry) => cell !== 0 && isOurs(cell, entry, shown[cell]),
    rescued: strays,
    after: (details.hasEditedTiles || !shown.some((face) => face?.look)) && drawOnSheet(tiles(game.state)),
    save: isIdle
      ? undefined
      : {
          revision,
          operations: [savesEarlier && saveEarlier(game.earlier), saveGame(game, revision)],
          backups: savesEarlier ? [gameBackup, earlierBackup] : [gameBackup],
        },
    onDone() {
      // A copy has just become a game.
      if (known.savedRevision === undefined) startWithWorkbook();
      for (const said of remarks) context.notes.add(said);
      offerReplacedBack(context, known, strays);
      if (strays.length > 0) showGamePane();
      return { ...details, storedEarlier: storedEarlier && game.earlier, hasEditedTiles: false, typed: [] };
    },
  };
}
