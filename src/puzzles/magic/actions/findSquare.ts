// Which square one selected cell stands for.
import {
  type Area,
  WHOLE_SHEET,
  bounding,
  cellCount,
  contains,
  intersection,
  partOf,
} from "../../../excel/address";
import { type Sheet, constant, contentsOf, each, textsIn } from "../../../excel/queries";
import { readWithHighlights } from "../../../excel/highlights";
import { shadingOfSums } from "./colours";
import { regionAround } from "../../../excel/region";
import { SMALL_CELLS } from "../../../excel/snapshot";
import type { ActionContext } from "../../../excel/actionContext";
import { type Footprint, partsOfInserted, recordedSquares, standing, storedSquares } from "./inserted";
import { squaresWithSums } from "./sums";

// Sums lie below a cell and to its right, but the cell may be one of their labels.
const [BEFORE, AFTER] = [2, 24];

/**
 * The square of ours that the cell belongs to, without its sums, as the sheet's record or its live sums tell. Failing
 * that, the block of filled cells around it, without a title or labels.
 */
export async function squareAround(
  context: ActionContext,
  sheet: Sheet,
  cell: Area,
): Promise<{ area: Area; isOurs: boolean }> {
  const nearby = intersection(partOf(cell, -BEFORE, -BEFORE, AFTER, AFTER), WHOLE_SHEET) ?? cell;
  const queries = {
    // Excel may refuse to find a region on a protected sheet, as it does for macros.
    region: sheet.isProtected ? constant(cell) : regionAround(cell),
    inserted: storedSquares.query,
  };
  // Live sums are shaded by a rule of ours, which a copy of the sheet keeps.
  const { region, inserted, unhighlight } = await readWithHighlights(context, sheet, queries, shadingOfSums);
  const isSmall = cellCount(region) <= SMALL_CELLS;
  const corner = intersection(partOf(region, region.rows - 2, region.columns - 2, 2, 2), region) ?? region;
  const searched = unhighlight.length > 0 ? [nearby, isSmall ? region : corner] : [];
  const { texts, contents } = await context.read(sheet, {
    texts: isSmall ? textsIn(region) : constant([]),
    contents: each(searched.map(contentsOf)),
  });

  const holdsCell = (footprint: Footprint): boolean => contains(bounding(partsOfInserted(footprint)), cell);
  const summed = searched.flatMap((area, index) => squaresWithSums(area, contents[index].entries));
  const bySums = summed.find((square) => holdsCell({ square, hasSums: true }));
  if (bySums) return { area: bySums, isOurs: true };

  const block = withoutText(region, texts) ?? region;
  const recorded = recordedSquares(inserted);
  // Undo may have brought back a square whose place a newer one took.
  const exact = recorded.find(({ square }) => contains(square, block) && contains(block, square));
  if (exact) return { area: exact.square, isOurs: true };
  const present = standing(recorded);
  const ours = present.find(holdsCell);
  if (!ours) return { area: block, isOurs: false };
  // A square of another size or place was typed over it, or is ours after a move.
  const isAnother =
    block.rows === block.columns &&
    block.rows > 2 &&
    !present.some((other) => other !== ours && contains(block, other.square));
  return isAnother ? { area: block, isOurs: false } : { area: ours.square, isOurs: true };
}

/** The part of a block that is not words, if that is a square. */
function withoutText(region: Area, texts: string[][]): Area | undefined {
  const isWord = (text: string): boolean => /\p{L}{2}|[^\p{ASCII}\P{L}]/u.test(text);
  const cells = texts.flatMap((row, down) =>
    row.flatMap((entry, across) => (entry === "" || isWord(entry) ? [] : [partOf(region, down, across)])),
  );
  const numbers = cells.length > 0 ? bounding(cells) : undefined;
  return numbers && numbers.rows === numbers.columns && numbers.rows > 1 ? numbers : undefined;
}
