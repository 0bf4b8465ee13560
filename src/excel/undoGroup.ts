// Each sync is a step of Excel's Undo. From ExcelApi 1.20, those of one `Excel.run` can be merged into one.
import { withDeadline } from "./roundTrip";
import type { ActionContext } from "./actionContext";

/** Runs `work` as one step of Undo where Excel can, and otherwise just runs it. */
export async function inOneUndoStep<Result>(
  context: ActionContext,
  work: () => Promise<Result>,
): Promise<Result> {
  if (context.undoGroup || !Office.context.requirements.isSetSupported("ExcelApi", "1.20")) return work();
  let close = (): void => undefined;
  const closing = new Promise<void>((resolve) => (close = resolve));
  let run: Promise<unknown> = Promise.resolve();
  const opening = new Promise<Excel.RequestContext>((resolve, reject) => {
    run = Excel.run({ mergeUndoGroup: true }, async (request) => {
      // Excel on the web has refused groups, and must do so before anything is written.
      request.workbook.worksheets.getFirst().load("id");
      await request.sync();
      resolve(request);
      await closing;
    }).catch(reject);
  });
  context.undoGroup = await withDeadline(context.words, opening).catch(() => undefined);
  try {
    return await work();
  } finally {
    const isOpen = context.undoGroup !== undefined;
    context.undoGroup = undefined;
    close();
    if (isOpen) await withDeadline(context.words, run).catch(() => undefined);
  }
}
