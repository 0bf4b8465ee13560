// A sheet that the add-in fills and deletes again, and on which a person may yet type.
import { type Area, parseAreas, partOf } from "./address";
import { type Operation, operation } from "./operations";
import type { CellValue } from "./queries";
import { type FindSheet, type Query, isFault } from "./roundTrip";
import { cellKey } from "./snapshot";
import { type Environment, ActionContext } from "./actionContext";
import type { Task } from "./task";

export interface FilledCell {
  readonly area: Area;
  readonly entry: CellValue;
}
type Cells = Map<string, FilledCell>;

/** Every cell of the sheet that holds anything. */
export const filledCells: Query<Cells> = (sheet) => {
  const used = sheet.temporary(sheet.worksheet.getUsedRangeOrNullObject()).load("address,formulas");
  return () => {
    const cells: Cells = new Map();
    if (used.isNullObject) return cells;
    const [whole] = parseAreas(used.address);
    used.formulas.forEach((entries: CellValue[], row) =>
      entries.forEach((entry, column) => {
        const area = partOf(whole, row, column);
        if (entry !== "") cells.set(cellKey(area.row, area.column), { area, entry });
      }),
    );
    return cells;
  };
};

/** Tells a person's entries from ours: theirs appear between the end of one batch and the start of the next. */
export class ScratchWatch {
  readonly typed: Cells = new Map();
  private last: Cells | undefined = new Map();

  constructor(readonly sheetId: string) {}

  /** Takes in the sheet as a batch found it. */
  see(cells: Cells): void {
    for (const [key, cell] of this.last ? cells : []) {
      if (this.last?.get(key)?.entry !== cell.entry) this.typed.set(key, cell);
    }
    this.last = cells;
  }

  /** Takes in the sheet as a batch left it, or that it failed and left it unknown. */
  leave(cells?: Cells): void {
    this.last = cells;
  }
}

/** A context all of whose batches look at the watched sheet before and after they act. */
export class WatchingContext extends ActionContext {
  constructor(
    task: Task,
    environment: Environment,
    private readonly watch: ScratchWatch,
  ) {
    super(task, environment, { sheetId: watch.sheetId });
  }

  override async send<Result>(find: FindSheet, query: Query<Result>, bytes = 0): Promise<Result> {
    const watched: Query<Result> = (sheet) => {
      const scratch = { ...sheet, worksheet: sheet.workbook.worksheets.getItem(this.watch.sheetId) };
      const [before, collect, after] = [filledCells(scratch), query(sheet), filledCells(scratch)];
      return () => {
        this.watch.see(before());
        this.watch.leave(after());
        return collect();
      };
    };
    try {
      return await super.send(find, watched, bytes);
    } catch (error) {
      // A batch that is refused for a cell edit has changed nothing.
      if (!isFault(error, "editing")) this.watch.leave();
      throw error;
    }
  }
}

export function setVisible(isVisible: boolean): Operation {
  return operation(1, ({ worksheet }) => void (worksheet.visibility = isVisible ? "Visible" : "Hidden"));
}

export const allSheets: Query<{ id: string; name: string; isVisible: boolean }[]> = ({ workbook }) => {
  const sheets = workbook.worksheets.load("items/id,items/name,items/visibility");
  return () =>
    sheets.items.map(({ id, name, visibility }) => ({ id, name, isVisible: visibility === "Visible" }));
};
