// Only the pane loads these.
export const minesweeperHelp = {
  title: "Minesweeper",
  rules: [
    "Open every cell that has no mine. A number counts the mines in the eight cells around it, and a cell that touches none opens its neighbours by itself.",
    "A flag marks a mine and keeps its cell shut. Playing a number that has that many flags around it opens its other neighbours: a chord. If a flag was wrong, that loses.",
  ],
  controls: {
    "On the board in the pane":
      "A left click opens, and a right click or a long press flags. A click on a number chords, unless you turn that off under Options; both buttons, the middle one, a double click or a long press always do. The arrow keys move, Space opens, F flags, and F2 or the face restarts.",
    "With a screen reader":
      "The board says what each move did. R reads the row, C the column, N the neighbours, and S the mines and cells that are left.",
    "On the sheet":
      "A click plays a cell as the Open/Flag switch in row 1 says, and the cell menu has Open cell and Flag cell. In Classic, selecting a cell plays it, by arrow key or right click too. The face restarts.",
    Shortcuts:
      "Ctrl+Shift+Alt with E opens, F flags, G turns the switch, H gives a hint and R starts a new game.",
    "3BV":
      "The fewest clicks that clear a board without flags or chords, so a measure of its work. 3BV/s is your speed, and efficiency is 3BV for each click that you made.",
  } as Record<string, string>,
};
