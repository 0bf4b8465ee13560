// What Check and Complete share: finding the square that is meant, and pointing at its faults.
import { PuzzleError } from "../../../common/errors";
import { type Area, addressOf, cellCount, cellOf } from "../../../excel/address";
import type { ActionContext } from "../../../excel/actionContext";
import { requireUnreserved } from "../../../excel/place";
import type { Sheet } from "../../../excel/queries";
import { Refusal } from "../../../excel/refusal";
import { pointAt } from "../../../excel/pointing";
import { write } from "../../../excel/write";
import type { Words } from "../../../common/words";
import { describeMagicError } from "../words/errors";
import type { NameCell } from "../../../common/words/parts";
import { isUnfinished } from "../engine/read";
import type { Offer, Outcome, OutcomeCode } from "../../../excel/actions/outcome";
import type { MagicCode } from "./codes";
import { magicWords } from "../words";

/** A square that an earlier outcome named. An offer passes it on, since the selection may have moved. */
export interface Named {
  readonly sheet: Sheet;
  readonly area: Area;
}

export async function readSelected(
  context: ActionContext,
  named?: Named,
): Promise<{ sheet: Sheet; selection: Area }> {
  const selected = named
    ? { ...(await context.read(named.sheet, {})), selection: named.area }
    : await context.readSelection({});
  // On a game's sheet, selecting a cell at fault would open it.
  requireUnreserved(context, selected.sheet);
  return selected;
}

/** Refuses by the address alone, before any value is loaded. */
export function requireSquare(words: Words, area: Area, maxOrder: number): void {
  const { errors } = magicWords(words);
  const { rows, columns } = area;
  if (cellCount(area) === 1) throw new Refusal<MagicCode>("one-cell", errors.oneCell);
  const refusal = (code: OutcomeCode, fault: string): Error =>
    new Refusal<OutcomeCode>(code, about(words, area, fault));
  if (rows !== columns) throw refusal("wrong-size", errors.notSquare(rows, columns));
  if (rows > maxOrder) throw refusal("too-large", errors.tooLarge(rows, maxOrder));
}

export const about = (words: Words, area: Area, message: string): string =>
  magicWords(words).about(addressOf(area), message);

export function addressesIn(area: Area): NameCell {
  return (cell) => addressOf(cellOf(area, cell));
}

/** Words an engine's error, and selects the cells at fault. Mending them moves the selection, so it offers `again`. */
export async function pointAtFault(
  context: ActionContext,
  { sheet, area }: Named,
  error: unknown,
  again: Offer,
): Promise<Outcome<never>> {
  if (!(error instanceof PuzzleError)) throw error;
  const message = describeMagicError(context.words, error, addressesIn(area));
  if (!error.cells?.length)
    return { tone: "warning", code: error.code, message: about(context.words, area, message) };
  // Blanks are no fault. The whole square is selected, which is what Complete needs, even after a reload.
  const cells = isUnfinished(error) ? [area] : error.cells.map((cell) => cellOf(area, cell));
  try {
    await write(context, sheet, pointAt(sheet.id, cells, area));
  } catch (failure) {
    // A protected sheet may forbid selecting, and the message matters more.
    if (!(failure instanceof Refusal)) throw failure;
  }
  return { tone: "warning", code: error.code, message, offers: [again] };
}
