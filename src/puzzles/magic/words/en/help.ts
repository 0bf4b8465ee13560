export const help = {
  title: "Magic squares",
  notes: [
    "In a magic square, every row, every column and both diagonals add up to the same sum. Unless a set of numbers is given, a square of order n holds 1 to n², once each.",
    "Select a square range and press Insert. Check and Complete work on the selected square, with a sum or a set of numbers if you state one.",
  ],
};
