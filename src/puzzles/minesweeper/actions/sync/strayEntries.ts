// What a person has put in the game's cells is moved to a safe place, or else the game waits.
import { quoteCell } from "../../../../common/cells";
import {
  type Area,
  addressOf,
  bounding,
  cellOf,
  contains,
  isSameArea,
  partOf,
} from "../../../../excel/address";
import { type TypedCell, occupiedBy, offerToPutBack, unagreed } from "../../../../excel/ownCells";
import type { ActionContext } from "../../../../excel/actionContext";
import { frameOf, spaceUnder } from "../../sheet/places";
import { isTileEntry } from "../sheet/ownership";
import type { GameSheet } from "./sheets";
import { minesweeperWords } from "../../words";

/** A few characters that were typed over a tile. */
export interface StrayEntry {
  readonly from: Area;
  readonly to: Area;
  readonly text: string;
}

// No more than this is taken for a slip of the fingers, and the message can repeat all of it.
const MOST_STRAY_ENTRIES = 3;

const typedCells = ({ details: { typed }, found, game }: GameSheet): TypedCell[] =>
  typed.map((cell) => ({ ...found[cell], area: cellOf(frameOf(game.state), cell) }));

/** Refuses where the game's cells hold a person's work, unless they have agreed to replace it. */
export function strayEntriesOn(context: ActionContext, known: GameSheet): StrayEntry[] {
  const cells = unagreed(context, typedCells(known));
  const isShort = cells.every(({ value }) => quoteCell(String(value)) === String(value));
  if (cells.length > MOST_STRAY_ENTRIES || !isShort) throw occupiedBy(context, cells);
  const spare = { ...spaceUnder(known.game.state), row: known.details.spareRow };
  return cells.map(({ area, value }, index) => ({
    from: area,
    to: partOf(spare, index, 0),
    text: String(value),
  }));
}

/** After a write over cells that the person agreed to lose. */
export function offerReplacedBack(
  context: ActionContext,
  known: GameSheet,
  strays: readonly StrayEntry[],
): void {
  const agreed = typedCells(known).filter(({ area }) => !strays.some(({ from }) => isSameArea(from, area)));
  if (agreed.length === 0) return;
  // A digit in the midst of a table may have passed for one of the game's numbers.
  const table = bounding(agreed.map(({ area }) => area));
  const digits = known.found
    .map((entry, cell) => ({ ...entry, area: cellOf(frameOf(known.game.state), cell) }))
    .filter(
      ({ area, value }, cell) =>
        typeof value === "number" && contains(table, area) && !known.details.typed.includes(cell),
    );
  const replaced = [...agreed, ...digits];
  context.notes.add(minesweeperWords(context.words).replaced(addressOf(table)));
  offerToPutBack(context, known.sheet, replaced, isTileEntry);
}
