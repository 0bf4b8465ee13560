/** The worksheet custom property that marks a sheet as this puzzle's, and holds what it keeps there. */
export const SQUARES_KEY = "cellPuzzles.magicSquares";
