export const pane = {
  title: "Cell Puzzles",
  helpTab: "Help",
  placesLabel: "Activities",
  places: { play: "Play", make: "Make", enter: "Enter", learn: "Learn", print: "Print" },
  moreOptions: "More options",
  largeWindow: {
    open: "Larger window",
    playing: "The game is in the larger window.",
    close: "Close the window",
  },
  commands: "Commands",
  welcome: "Puzzles in your cells",
  welcomeNote: "Nothing of yours is overwritten unless you say so.",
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
  dismiss: "Close",
  needsNumber: "Enter a number.",
};
