// Each sync is a step of Excel's Undo. From ExcelApi 1.20, those of one `Excel.run` can be merged into one.
import { withDeadline } from "./roundTrip";
import type { Visit } from "./visit";

/** Runs `work` as one step of Undo where Excel can, and otherwise just runs it. */
export async function inOneUndoStep<Result>(visit: Visit, work: () => Promise<Result>): Promise<Result> {
  if (visit.undoGroup || !Office.context.requirements.isSetSupported("ExcelApi", "1.20")) return work();
  let close = (): void => undefined;
  const closing = new Promise<void>((resolve) => (close = resolve));
  let run: Promise<unknown> = Promise.resolve();
  const opening = new Promise<Excel.RequestContext>((resolve, reject) => {
    run = Excel.run({ mergeUndoGroup: true }, async (context) => {
      // Excel on the web has refused groups, and must do so before anything is written.
      context.workbook.worksheets.getFirst().load("id");
      await context.sync();
      resolve(context);
      await closing;
    }).catch(reject);
  });
  visit.undoGroup = await withDeadline(visit.words, opening).catch(() => undefined);
  try {
    return await work();
  } finally {
    const isOpen = visit.undoGroup !== undefined;
    visit.undoGroup = undefined;
    close();
    if (isOpen) await withDeadline(visit.words, run).catch(() => undefined);
  }
}
