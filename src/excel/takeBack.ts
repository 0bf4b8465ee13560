// Undoing a write that turned out to have met something unexpected, without losing what is typed meanwhile.
import { type Operations, type Block, flatten } from "./operations";
import { type Output, former, writeOutput } from "./output";
import { type Sheet, each } from "./queries";
import { type Snapshot, entryAt, isEntry, mapWritten, snapshotOf } from "./snapshot";
import type { ActionContext } from "./actionContext";
import { askAndApply } from "./write";

export interface Swap {
  /** What we last wrote in the cells. Without it, they are written whatever they hold. */
  readonly written?: Block;
  readonly wanted: Output;
  readonly rowByRow: boolean;
}

// Each round needs another entry in the same cells, within one round trip.
const MOST_ROUNDS = 8;

/** Writes each swap, then `more`. Where a cell no longer held what we had written, its entry is put back in turn. */
export async function swap(
  context: ActionContext,
  sheet: Sheet,
  swaps: readonly Swap[],
  more?: Operations,
): Promise<void> {
  let pending = swaps;
  for (let round = 0; round < MOST_ROUNDS && (round === 0 || pending.length > 0); round++) {
    const looks = each(pending.map(({ wanted }) => snapshotOf(wanted.area)));
    const writes = pending.map(({ wanted, rowByRow }) => writeOutput(wanted, undefined, rowByRow));
    const band = flatten([writes, round === 0 && more]);
    const found = await context.retryUncancellable(() => askAndApply(context, sheet, looks, band));
    pending = pending.flatMap((done, index) => typedOver(done, found[index]));
  }
}

function typedOver({ written, wanted }: Swap, found: Snapshot): Swap[] {
  if (!written) return [];
  const { area } = wanted;
  const rows = mapWritten(written, (ours, row, column) =>
    isEntry(ours, entryAt(found, row, column)) ? null : wanted.rows[row - area.row][column - area.column],
  );
  if (rows.every((cells) => cells.every((cell) => cell === null))) return [];
  return [{ written: { area, rows }, wanted: former({ area, rows }, found), rowByRow: found.hasHiddenRows }];
}
