// Rows and columns that are hidden, by hand or by a filter.
import {
  SetColHiddenMutation,
  SetColVisibleMutation,
  SetRowHiddenMutation,
  SetRowVisibleMutation,
} from "@univerjs/sheets";
import { type Area, overlap } from "./area";
import type { Change } from "./history";
import type { Sheet } from "./sheet";

export type Axis = "Row" | "Column";

export interface Run {
  first: number;
  last: number;
  hidden: boolean;
}

const MUTATIONS = {
  Row: { hide: SetRowHiddenMutation, show: SetRowVisibleMutation },
  Column: { hide: SetColHiddenMutation, show: SetColVisibleMutation },
};

export const isHidden = ({ model }: Sheet, axis: Axis, index: number): boolean =>
  !(axis === "Row" ? model.getRowRawVisible(index) : model.getColVisible(index));

/** The rows or columns of `area`, in stretches that are all hidden or all shown. */
export function runsOf(sheet: Sheet, area: Area, axis: Axis): Run[] {
  const [start, end] = [area[`start${axis}`], area[`end${axis}`]];
  // Nothing is hidden beyond Univer's part of the sheet, so one line there stands for the rest.
  const lastToAsk = Math.min(end, Math.max(start, sheet.extent[`end${axis}`] + 1));
  const runs: Run[] = [];
  for (let index = start; index <= lastToAsk; index++) {
    const hidden = isHidden(sheet, axis, index);
    if (runs.at(-1)?.hidden !== hidden) runs.push({ first: index, last: index, hidden });
    runs.at(-1)!.last = index === lastToAsk ? end : index;
  }
  return runs;
}

const partOf = (area: Area, axis: Axis, { first, last }: Run): Area => ({
  ...area,
  [`start${axis}`]: first,
  [`end${axis}`]: last,
});

export function visibleParts(sheet: Sheet, area: Area): Area[] {
  const shown = (axis: Axis) => (whole: Area) =>
    runsOf(sheet, whole, axis)
      .filter((run) => !run.hidden)
      .map((run) => partOf(whole, axis, run));
  return shown("Row")(area).flatMap(shown("Column"));
}

export function setHidden(sheet: Sheet, wanted: Area, axis: Axis, hidden: boolean): void {
  const area = sheet.reach(wanted);
  const change =
    (runs: Run[]): Change =>
    () => {
      const before = runsOf(sheet, area, axis);
      for (const run of runs) {
        const ranges = [overlap(partOf(area, axis, run), sheet.extent)];
        sheet.run(MUTATIONS[axis][run.hidden ? "hide" : "show"], { ranges });
      }
      return change(before);
    };
  sheet.workbook.history.apply(change([{ first: area[`start${axis}`], last: area[`end${axis}`], hidden }]));
}

/**
 * For each row of `area`, the row of an assigned array that Excel puts there, or null for none. Under a filter it
 * takes each stretch of visible rows for a range of its own. Undefined where every row gets its own.
 */
export function rowsUnderFilter(sheet: Sheet, area: Area): (number | null)[] | undefined {
  if (!sheet.extras.isFiltered || !sheet.workbook.switches.filterMisplacesArrays) return undefined;
  const runs = runsOf(sheet, area, "Row");
  if (runs.length === 1) return undefined;
  return runs.flatMap(({ first, last, hidden }) =>
    Array.from({ length: last - first + 1 }, (_, offset) => (hidden ? null : offset)),
  );
}
