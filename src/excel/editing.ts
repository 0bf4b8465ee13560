// Waiting for the person to finish a cell, during which Excel refuses every batch.
import type { Words } from "../common/words";
import { ExcelFault } from "./roundTrip";
import { type Task, abortable } from "./task";

const PAUSE_AFTER_FAILED_WAIT_MS = 500;
const MOST_FALSE_ALARMS = 3;
const falseAlarms = new WeakMap<Task, number>();

/** Whether Excel takes the smallest of batches. It has no deadline: the person may take their time. */
function takesBatch(options: Excel.RunOptions = {}): Promise<boolean> {
  return Excel.run(options, async (context) => {
    context.workbook.worksheets.getFirst().load("id");
    await context.sync();
    return true;
  }).catch(() => false);
}

/**
 * Resolves when it is worth trying again after `fault`. `InvalidOperation` has other causes than an edit, so it
 * counts as one only if Excel refuses everything and then stops refusing. After a few false alarms this rejects.
 */
export async function waitOutEdit(words: Words, task: Task, fault: ExcelFault): Promise<void> {
  const isCertain = fault.excelCode !== "InvalidOperation";
  if (isCertain || !(await abortable(takesBatch(), task.signal))) {
    task.waitingForEdit(true);
    try {
      if (await abortable(takesBatch({ delayForCellEdit: true }), task.signal)) return;
      // A build without delayForCellEdit fails at once.
      await new Promise((resolve) => setTimeout(resolve, PAUSE_AFTER_FAILED_WAIT_MS));
    } finally {
      task.waitingForEdit(false);
    }
  }
  if (isCertain) return;
  const count = (falseAlarms.get(task) ?? 0) + 1;
  falseAlarms.set(task, count);
  if (count >= MOST_FALSE_ALARMS) throw new ExcelFault("excel-error", words.excel.keepsRefusing);
}
