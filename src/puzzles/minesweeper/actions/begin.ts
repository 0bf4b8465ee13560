// Puts another game in the place of a sheet's own, or on a new sheet where that would cost a person something.
import {
  type Area,
  WHOLE_SHEET,
  bounding,
  cellOf,
  contains,
  intersection,
  partOf,
} from "../../../excel/address";
import { entriesIn } from "../../../excel/exchange";
import { each, usedPart } from "../../../excel/queries";
import { ACTIVE, type ActionContext } from "../../../excel/actionContext";
import { requireUnprotected, write } from "../../../excel/write";
import { boardOf, frameOf, headOf, isSameSize } from "../sheet/places";
import type { Outcome } from "../../../excel/actions/outcome";
import { BRING_TO_FRONT, drawInPlaceOf, drawOnNewSheet, noteGameShown } from "./drawing";
import { layoutOfGame } from "./sheet/faces";
import { type MinesweeperGame, replacing } from "./sheetGame";
import { minesweeperWords } from "../words";
import { queuedAction, readGame, sync } from "./sync";
import type { GameSheet } from "./sync/sheets";
import { pictureOf } from "../../../game/sheet/picture";

/** It gives the game as it was begun, which knows whether one was given up for it. */
export async function begin(
  context: ActionContext,
  old: GameSheet | undefined,
  game: MinesweeperGame,
): Promise<MinesweeperGame> {
  const next = old && (old.game.id === game.id ? game : replacing(old.game, game));
  if (old && next && (await reuse(context, old, next))) return next;
  if (old) context.notes.add(minesweeperWords(context.words).sheetLeftAlone(old.sheet.name));
  await drawOnNewSheet(context, game);
  return game;
}

export async function bringBack(context: ActionContext, sheetId?: string): Promise<Outcome> {
  const text = minesweeperWords(context.words);
  const known = await readGame(context, sheetId === undefined ? ACTIVE : { id: sheetId });
  const game = known.game.earlier.find(({ id }) => id === known.game.givenUp);
  if (!game) return { tone: "info", code: "not-given-up", message: text.nothingToBringBack };
  requireUnprotected(context.words, known.sheet);
  await begin(context, known, game);
  return { tone: "success", code: "brought-back", message: text.broughtBack, shownOnSheet: true };
}

/** Brings back the game that was given up for the one on the given sheet, or on the active one. */
export const bringBackGame = queuedAction(bringBack);

async function reuse(context: ActionContext, old: GameSheet, game: MinesweeperGame): Promise<boolean> {
  const { sheet } = old;
  if (sheet.isProtected || old.status === "moved" || old.details.typed.length > 0) return false;
  if (isSameSize(old.game.state, game.state)) {
    await sync.update(context, sheet.id, { change: (shown) => (shown.id === game.id ? shown : game) });
    await write(context, sheet, BRING_TO_FRONT);
    noteGameShown(sheet);
    return true;
  }
  // Another size changes the widths of columns, which would spoil even what lies beside the board.
  if (!(await holdsOnlyGame(context, old, game))) return false;
  await drawInPlaceOf(context, old, game);
  return true;
}

async function holdsOnlyGame(
  context: ActionContext,
  { sheet, game, details: { leftToUser } }: GameSheet,
  next: MinesweeperGame,
): Promise<boolean> {
  const frame = frameOf(game.state);
  // A formula that shows nothing may not count as used, so the cells that the new game needs are read as well.
  const needed = bounding([frame, frameOf(next.state), headOf(next.state), headOf(game.state)]);
  const { used, formatted, here, there } = await context.read(sheet, {
    used: usedPart(WHOLE_SHEET),
    formatted: each(
      addedAreas(boardOf(game.state), boardOf(next.state)).map((area) => usedPart(area, "formatting")),
    ),
    here: entriesIn(frame),
    there: entriesIn(needed),
  });
  const picture = pictureOf(layoutOfGame(context.words, game), frame);
  return (
    leftToUser.length === 0 &&
    !formatted.some(Boolean) &&
    (!used || contains(bounding([frame, headOf(game.state)]), used)) &&
    here.every(({ value }, cell) => value === "" || cell === 0 || picture[cell]) &&
    there.every(({ value }, cell) => value === "" || contains(frame, cellOf(needed, cell)))
  );
}

/** The parts of `next` beyond `old`, less the cells that touch it: its frame line may count as their formatting. */
function addedAreas(old: Area, next: Area): Area[] {
  const right = partOf(old, 0, old.columns + 1, next.rows, next.columns);
  const below = partOf(old, old.rows + 1, 0, next.rows, next.columns);
  return [right, below].flatMap((area) => intersection(area, next) ?? []);
}
