/** The front page's boards. Each cell is its text, or a dot for none, and after a colon its look in front.css. */
export const PICTURES: Record<string, string | undefined> = {
  hint: `
    5 3 . . 7:lit . . . .
    6 . . 1 9:lit 5 . . .
    . 9 8 . .:lit . . 6 .
    8 . . . 6:lit . . . 3
    4:lit .:lit .:lit 8:lit 5:found 3:lit .:lit .:lit 1:lit
    7 . . . 2:lit . . . 6
    . 6 . . .:lit . 2 8 .
    . . . 4 1:lit 9 . . 5
    . . . . 8:lit . . 7 9`,
  sudoku: `1 . . 4   . 4:own 1 .   2 .:lit 4 3:own   . 3 . 1`,
  minesweeper: `. 1:one ⚑:shut .:shut   . 1:one 2:two .:shut   1:one 1:one 1:one .:shut   ⚑:shut .:shut .:shut .:shut`,
  magic: `16 3 2 13   5 10 11 8   9 6 7 12   4 15:found 14:found 1`,
  lesson: `1 2:own 3:own 4   3:own 4:own 1 2:own   2 1:own 1:wrong .   . 3 . .`,
  print: `. 2 . .   . . 3 .   . 4 . .   . . 1 .`,
};
