export const excel = {
  occupied: (ranges: string): string => `There is other data in ${ranges}, so nothing was written.`,
  alsoUnmerges: (ranges: string): string => `Replace also unmerges ${ranges}.`,
  alsoClears: (ranges: string): string =>
    `Replace also clears what is left of the earlier result in ${ranges}.`,
  changedSinceAsked: "The cells have changed since you were asked.",
  tooManyMerges: (ranges: string): string =>
    `There are too many merged cells in ${ranges}, so nothing was written. Unmerge them, or use another sheet.`,
  replace: "Replace",
  putBack: "Put it back",
  wasReplaced: (ranges: string, sheet: string): string => `${ranges} on “${sheet}” was replaced.`,
  putBackDone: (ranges: string, sheet: string): string => `What was in ${ranges} on “${sheet}” is back.`,
  cellsMoved: "Rows or columns were inserted or deleted since, so the cells cannot go back to their place.",
  formulasAsText: (cells: string): string =>
    `The formulas in ${cells} would now point at other cells, so they are back as text. Correct their references, and delete the apostrophe before each =.`,
  dataTypesNotBack: (cells: string): string => `The cells are back, except for the data types in ${cells}.`,
  valuesKept: (cells: string): string =>
    `The value that you had just entered in ${cells} was kept. If it was a formula, enter it again.`,
  perhapsOverwritten: (entries: string): string =>
    `What you had just entered may have been overwritten, so check it (${entries}).`,
  putBackOnSheet: (ranges: string, sheet: string): string =>
    `What was in ${ranges} is on the new sheet “${sheet}”.`,
  putBackSheetName: "Put back",
  dateFound: (cell: string, text: string): string =>
    `${cell} holds a date or a time (${text}), where a number is expected.`,
  staleCleared: (cells: string): string =>
    `${cells} changed while the results were being written, so the results beside them were taken away. Run it again.`,
  notRestored: (entries: string): string =>
    `What you had just entered was overwritten, and could not be put back (${entries}).`,
  useNewSheet: "Use a new sheet",
  cancelled: "Cancelled.",
  editing: "A cell is being edited. Click in it and press Enter, and this will finish by itself.",
  keepsRefusing:
    "Excel keeps refusing this. If a cell is being edited or a window of Excel’s is open, finish there and try again.",
  noCellsSelected:
    "No cells are selected in this workbook. If a chart or a picture is selected, click a cell and try again.",
  unsupportedSheet: "This sheet has no cells to work on. Go to an ordinary worksheet and try again.",
  inactiveWorkbook: "Another workbook is in front. Click a cell in this one and try again.",
  timeout: "Excel did not answer in time.",
  failed: (code: string): string => `Excel reported an error (${code}).`,
  unexpected: (detail: string): string => `Something went wrong in Cell Puzzles: ${detail}`,
  accessDenied: "Excel refused the change, because the sheet or the workbook is protected.",
  sheetProtected: (name: string): string =>
    `The sheet “${name}” is protected, so nothing was changed. Unprotect it on the Review tab, or use another sheet.`,
  structureProtected:
    "The workbook’s structure is protected, so no sheet can be added and nothing was changed. Unprotect the workbook on the Review tab.",
  sheetGone: "The sheet was deleted before this could finish.",
  tooLarge: "These cells hold more text than Excel can pass to an add-in at once.",
  onlyPointedAt: (range: string): string =>
    `${range} is selected only to show you a fault, so nothing was done. Select the cells that you mean, and try again.`,
  severalAreas: "Several ranges are selected. Select just one.",
  selectionEmpty: (range: string): string => `There is nothing in ${range}.`,
  offSheet: (cell: string): string =>
    `From ${cell}, the result would run off the edge of the sheet. Start further up or to the left.`,
  changedMeanwhile: (ranges: string): string =>
    `Stopped, because something was entered in ${ranges} meanwhile, or the cells were moved.`,
  sheetUnfinished: (name: string): string => `The new sheet “${name}” is unfinished.`,
  written: (ranges: string): string => `Written: ${ranges}.`,
  perhapsWritten: (ranges: string): string => `May or may not be written: ${ranges}.`,
  notWritten: (ranges: string): string => `Not written, or only in part: ${ranges}.`,
  receipts: "this sheet’s record of earlier results",
  preferences: "the settings in this workbook",
  damagedState: (what: string): string =>
    `Cell Puzzles cannot read ${what}: the stored data is damaged. It has been left as it is.`,
  newerState: (what: string): string =>
    `Cell Puzzles cannot read ${what}: a newer version stored it. It has been left as it is; update the add-in to use it.`,
};
