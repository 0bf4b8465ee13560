export const help = {
  title: "Sudoku",
  notes: [
    "Fill every cell so that each row, each column and each box holds every number once: 1 to 9 on the usual grid.",
    "In a diagonal sudoku, so must the two long diagonals. In a jigsaw, irregular regions take the place of the boxes. In a killer, the numbers in a dashed cage add up to its small number, and none repeats.",
  ],
  topics: {
    Play: "On the board, the arrow keys move and a number key enters. Hold Shift for a pencil mark. On the sheet, several digits in a cell are pencil marks. Hint tells more each time you press it.",
    Enter:
      "To solve a puzzle of your own, type or paste it into B3:J11 and press Solve. Here you can also read one from a photo, draw cages and regions, open a file or a shared link, set a puzzle of your own making, and solve a whole column of puzzles.",
    Learn:
      "List every step that applies now, have a whole puzzle explained, practise a technique by name, or watch backtracking solve your puzzle.",
    Print:
      "Books of any of the puzzles, with answers and a cover. A week of work for a class, by name, and its marks.",
  } as Record<string, string>,
};
