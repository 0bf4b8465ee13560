export const help = {
  title: "Magic squares",
  notes: [
    "In a magic square, every row, every column and both diagonals add up to the same sum. Unless a set of numbers is given, a square of order n holds 1 to n², once each.",
  ],
  topics: {
    Make: "Insert writes a square of the order that you type, from the selected cell, or fills a selected square range. Its options give pandiagonal, associative, most-perfect, bordered and random squares; your own start, step or sum, fractions too; live sums, a colour scale and borders. Famous squares and a square for any birthday are under it.",
    Enter:
      "Type a square into cells and select it. Check says which lines are wrong, and by how much. Complete fills its blanks, says whether that is the only answer, and can show the working. If an exercise states a line sum or its numbers, type them in the pane.",
    Learn:
      "Step through the search, race two orders of it, and write the order in which the search fills the cells. List the squares of order 3, 4 or 5 on a new sheet, or count all those of order 5.",
    Print:
      "Worksheets for a class, with a key: choose the task, the size, the level and the numbers, from whole numbers to negatives, decimals and fractions. They come as a sheet, a PDF or a workbook. Class pack makes a workbook for each pupil by name, and Marking checks those that come back.",
  } as Record<string, string>,
};
