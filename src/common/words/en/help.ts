export const help = {
  troubleTitle: "If something goes wrong",
  troubleNote:
    "If a button does nothing, a cell may still be in edit mode: press Enter or Esc on the sheet. Otherwise, close and reopen the workbook. Your games are kept in it.",
  selfCheckTitle: "Self-check",
  selfCheckNote:
    "Tries every puzzle on a scratch sheet, then deletes that sheet. Excel clears its Undo list when a sheet is deleted.",
  run: "Run the self-check",
  report: "Report",
  copy: "Copy the report",
  copied: "The report is copied.",
  scratchSheetName: "Self-check",
  passed: "The self-check passed.",
  failed: (count: number): string => `${count} of the self-check’s tests failed. The report says which.`,
  interrupted: (name: string): string =>
    `The self-check stopped, because something was entered on its sheet. The sheet “${name}” is kept, with what you entered.`,
  sheetLeft: (name: string): string =>
    `The scratch sheet “${name}” could not be deleted. You can delete it yourself.`,
  lines: {
    platform: "Platform",
    language: "Language",
    browser: "Browser",
    apis: "API sets",
    roundTrips: "Round trips (ms)",
    passed: "OK",
    failed: "FAILED",
    noEvent: "Excel did not tell the add-in that a cell was selected.",
    mismatch: (range: string): string => `${range} does not hold what it should.`,
  },
  tests: {
    add: "Add a sheet",
    selectionEvent: "Selection event",
    hide: "Hide the sheet",
    remove: "Delete the sheet",
  },
  functionsTitle: "Worksheet functions",
  intro:
    "Everything starts on the ribbon’s Cell Puzzles tab. Nothing of yours is overwritten unless you choose Replace.",
  manual: "Open the manual",
  manualPage: "help.html",
  shortcutsTitle: "Keyboard shortcuts",
  shortcutsNote: "These work on the sheet. On a Mac, Ctrl is the Control key and Alt is the Option key.",
};
