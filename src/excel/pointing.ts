// A selection that we moved to point at a fault is not the person's choice, so no action may work on it.
import type { Words } from "../common/words";
import { type Area, addressOf, bounding, isSameArea, parseAreas } from "./address";
import { type Operation, operation, select } from "./operations";
import { Refusal } from "./refusal";

/** By the id of the sheet, since each has its own selection. */
const pointers = new Map<string, { readonly at: Area; readonly subject?: Area }>();
let isListening = false;

/** Selects the cells at fault. Until the person selects again, an action takes `subject` for the selection, or else asks for one. */
export function pointAt(sheetId: string, areas: readonly Area[], subject?: Area): Operation {
  return operation(6, (sheet) => {
    pointers.set(sheetId, { at: bounding(areas), subject });
    // In this batch, to cost no round trip. It may fail, so only an event shows that the handlers are there.
    if (!isListening) {
      const sheets = sheet.workbook.worksheets;
      sheets.onSelectionChanged.add(async ({ worksheetId, address }) => {
        isListening = true;
        if (!isPointedAt(worksheetId, parseAreas(address))) pointers.delete(worksheetId);
      });
      sheets.onSingleClicked.add(async ({ worksheetId }) => void pointers.delete(worksheetId));
    }
    select(areas).apply(sheet);
  });
}

function isPointedAt(sheetId: string, selected: readonly Area[]): boolean {
  const pointer = pointers.get(sheetId);
  return pointer !== undefined && isSameArea(pointer.at, bounding(selected));
}

/** What the person means, when Excel says that `selected` is selected. */
export function meantSelection(words: Words, sheetId: string, selected: Area[]): Area[] {
  if (!isPointedAt(sheetId, selected)) {
    pointers.delete(sheetId);
    return selected;
  }
  const subject = pointers.get(sheetId)?.subject;
  if (subject) return [subject];
  throw new Refusal("no-cells-selected", words.excel.onlyPointedAt(addressOf(bounding(selected))));
}
