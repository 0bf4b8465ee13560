import { listOf, type Square, squareOf } from "../square";

// Both constructions write each number, less one, as two digits in base n, and balance each digit by itself.

/** For an order that 4 divides. Every most-perfect square is pandiagonal too. */
export function mostPerfect(order: number): Square {
  const half = order / 2;
  // Digits half the square apart are complements, and so are neighbours across the digit's direction.
  const digits = listOf(order, (index) => (index < half ? index : order - 1 - (index - half)));
  const digit = (along: number, across: number): number =>
    across % 2 === 0 ? digits[along] : order - 1 - digits[along];
  return squareOf(order, (row, column) => order * digit(row, column) + digit(column, row) + 1);
}

/** For an odd order other than 3: each digit repeats along a knight's move. */
export function oddPandiagonal(order: number): Square {
  const digits = order % 3 === 0 ? digitsBalancedInThirds(order) : listOf(order, (digit) => digit);
  return squareOf(
    order,
    (row, column) =>
      order * digits[(2 * row + column) % order] + digits[(2 * row + order - column) % order] + 1,
  );
}

const BALANCED_NINE = [0, 1, 2, 5, 3, 4, 7, 8, 6];

/**
 * Where 3 divides the order, a diagonal meets only every third digit, three times over. So the three sets of
 * every third digit need equal sums: nine digits that have them, then runs of three that go up and down in turn.
 */
function digitsBalancedInThirds(order: number): number[] {
  return listOf(order, (index) => {
    if (index < BALANCED_NINE.length) return BALANCED_NINE[index];
    const place = index % 3;
    const runStart = index - place;
    return runStart % 2 === 0 ? index : runStart + 2 - place;
  });
}
