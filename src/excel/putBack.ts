// Excel 2021 and 2024 cannot undo an add-in's writes, so Replace has an undo of its own.
import { type Area, cellCount, contains, partOf } from "./address";
import type { Target } from "./claim";
import { merge } from "./formatting";
import { type Output, former, writing } from "./output";
import { type Replaced, place } from "./place";
import { type Sheet, contentsOf, each } from "./queries";
import { entryAt, isEntry, keyOf, mapWritten, writtenWhere } from "./snapshot";
import type { Visit } from "./visit";
import { addSheet } from "./write";

/** Restores entries, number formats and merges. Whatever has changed since is a person's data, as anywhere. */
export async function putBack(visit: Visit, replaced: Replaced): Promise<void> {
  const { sheet, undo, underMerges } = await visit.read(replaced.sheet, {
    undo: replaced.undo,
    underMerges: each(replaced.merged.map(contentsOf)),
  });
  const blocks = formerBlocks(replaced);
  // Merging keeps one entry only, and cells beyond the blocks may have been filled since.
  const merges = replaced.merged.filter((area, index) => {
    const filled = writtenWhere(
      { area, rows: underMerges[index].entries.map((row) => row.map(String)) },
      Boolean,
    );
    const isKept = (cell: Area): boolean => contains(partOf(area, 0, 0), cell);
    return filled.every((cell) => isKept(cell) || blocks.some((block) => contains(block.area, cell)));
  });
  await place(visit, sheet, blocks, { evenIfReserved: true, before: undo, after: merges.map(merge) });
}

/** At the same addresses, so that formulas among the cells still fit together. */
export function putBackOnNewSheet(visit: Visit, replaced: Replaced): Promise<Sheet> {
  const blocks = formerBlocks(replaced).filter(({ area }) =>
    replaced.areas.some((own) => contains(own, area)),
  );
  return addSheet(visit, visit.words.excel.putBackSheetName, [
    blocks.map((block) => writing(block, undefined, false)),
    replaced.merged.map(merge),
  ]);
}

function formerBlocks({ changes, isOurs }: Replaced): (Output & Target)[] {
  return changes.map(({ written, found: { seen, spillCells } }) => {
    const { area } = written;
    const block = former(written, seen);
    return {
      ...block,
      // A formula fills its spill again by itself, and constants there would block it.
      rows: mapWritten(block, (input, row, column) => (spillCells?.has(keyOf(row, column)) ? "" : input)),
      mayStartMerge: cellCount(area) === 1,
      // A write that stopped halfway leaves some cells as they were.
      isOurs: (entries) =>
        writtenWhere(written, (ours, row, column) => {
          const entry = entries[row - area.row][column - area.column];
          return !isEntry(ours, entry) && entry !== entryAt(seen, row, column) && !isOurs?.(entry);
        }).length === 0,
    };
  });
}
