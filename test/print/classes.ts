// Making a pack, and doing its work as a pupil would, with nothing but what the sheets show.
import { readWorkbook } from "../../src/common/files/workbook";
import { makePackFiles } from "../../src/print/class/files";
import { pupilsInText } from "../../src/print/class/list";
import { type Pack, usualPack } from "../../src/print/class/settings";
import { addressOf } from "../../src/print/layout/area";
import { PRINTABLES } from "../../src/puzzles/lists/printables";
import { solve } from "../../src/puzzles/sudoku/engine";
import { toolsIn } from "./make";
import { typedInto } from "./workbooks";

export const packOf = (list: string, settings: Partial<Pack> = {}): Pack => ({
  ...usualPack({ puzzle: "sudoku", size: 4, variant: "" }),
  days: 2,
  seed: 1,
  pupils: pupilsInText(list),
  ...settings,
});

export const makePack = (list: string, settings?: Partial<Pack>, language?: "ja") =>
  makePackFiles(PRINTABLES, packOf(list, settings), toolsIn(language));

export interface ShownGrid {
  day: number;
  givens: number[];
  addresses: string[];
  /** What stands under it. */
  note: string;
}

/** The grid under each caption, day by day. */
export async function gridsIn(bytes: Uint8Array, size = 4): Promise<ShownGrid[]> {
  const { sheets } = await readWorkbook(bytes);
  return sheets.flatMap(({ rows }, day) =>
    rows.flatMap((cells, top) =>
      cells.flatMap((text, left) => {
        if (!/^(No\. \d+|第 \d+ 問)$/.test(String(text))) return [];
        const areas = Array.from({ length: size * size }, (_, cell) => ({
          row: top + 1 + Math.floor(cell / size),
          column: left + (cell % size),
          rows: 1,
          columns: 1,
        }));
        return {
          day,
          givens: areas.map(({ row, column }) => Number(rows[row][column])),
          addresses: areas.map(addressOf),
          note: String(rows[top + size + 2][left]),
        };
      }),
    ),
  );
}

/** What to type into each cell of a grid, given its solution. Undefined leaves a cell alone. */
export type Work = (solution: number[], grid: ShownGrid, index: number) => (number | string | undefined)[];

export async function worked(
  bytes: Uint8Array,
  work: Work = (solution) => solution,
  size = 4,
  solved = ({ givens }: ShownGrid) => Array.from(solve({ givens }).solution!),
) {
  const grids = await gridsIn(bytes, size);
  return grids.reduce((workbook, grid, index) => {
    const entries = work(solved(grid), grid, index).flatMap((entry, cell) =>
      entry === undefined ? [] : [[grid.addresses[cell], entry] as const],
    );
    return typedInto(workbook, new Map(entries), `xl/worksheets/sheet${grid.day + 1}.xml`);
  }, bytes);
}
