import type { NameCell } from "../../../../common/words/parts";
import { A1, columnName, namer } from "../../../../ui/cellNames";
import { everyDigit } from "../../engine/play/position";
import type { Axes } from "../../words/cells";

/** With no sheet around it, the grid starts at A1. */
export const namingOf = (size: number): { nameCell: NameCell; axes: Axes } => ({
  nameCell: namer({ width: size, height: size }, A1),
  axes: {
    columns: everyDigit(size).map((column) => columnName(column - 1)),
    rows: everyDigit(size).map(String),
  },
});
