import { number } from "../parts";

export const pane = {
  title: "Cell Puzzles",
  helpTab: "Help",
  officeMissing:
    "Cell Puzzles could not load Microsoft’s Office library. Check your connection, then close and reopen the workbook.",
  outsideExcel: "Cell Puzzles is an Excel add-in. Open it from the Cell Puzzles tab in Excel.",
  paneMissing: "The pane could not be loaded. Check your connection, then close and reopen the workbook.",
  workerDied:
    "The calculation stopped unexpectedly, perhaps for want of memory. Try again, or try a smaller job.",
  working: "Working…",
  workingOn: (purpose: string): string => `${purpose}: working…`,
  settingsInPane:
    "The settings for printing are in the pane. If it is closed, press Show pane on the ribbon.",
  cancel: "Cancel",
  dismiss: "Dismiss the message",
  fieldFault: (label: string, text: string, need: string): string =>
    `“${label}” in the pane ${text.trim() ? `holds “${text}”` : "is empty"}, so nothing was changed. ${need}`,
  needsNumber: "Enter a number.",
  needsWholeNumber: (min: number, max: number): string =>
    `Enter a whole number from ${number(min)} to ${number(max)}.`,
};
