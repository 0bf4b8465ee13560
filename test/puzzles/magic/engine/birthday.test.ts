import fc from "fast-check";
import { birthdaySquare, DATE_ORDERS } from "../../../../src/puzzles/magic/engine/build/birthday";
import { errorOf, isDistinct, isMagic, range, sum, toSquare } from "./reference";

const repeatsBelow = (cells: number[]) =>
  cells.filter((number, cell) => cell > 3 && cells.indexOf(number) < cell);

/** The fewest repeats of any square with this top row and positive numbers below it. */
function fewestRepeats(top: number[]) {
  const [a, b, c, d] = top;
  const total = sum(top);
  const numbers = range(total, 1);
  let fewest = Infinity;
  for (const e of numbers)
    for (const f of numbers)
      for (const g of numbers) {
        const h = total - e - f - g;
        for (let m = 1; h > 0 && m < total; m++) {
          const [i, j] = [total - a - e - m, total - d - g - m];
          const n = total - b - f - j;
          const k = total - f - g - j;
          const cells = [
            ...top,
            e,
            f,
            g,
            h,
            i,
            j,
            k,
            total - i - j - k,
            m,
            n,
            total - c - g - k,
            total - a - f - k,
          ];
          if (Math.min(...cells.slice(4)) > 0 && isMagic(toSquare(cells)))
            fewest = Math.min(fewest, repeatsBelow(cells).length);
        }
      }
  return fewest;
}

test("Ramanujan's birthday needs no concession, in any order of the date", () => {
  const made = DATE_ORDERS.map((dateOrder) => birthdaySquare({ year: 1887, month: 12, day: 22, dateOrder }));
  expect(made.map(({ square }) => square[0].join(" "))).toEqual([
    "22 12 18 87",
    "12 22 18 87",
    "18 87 12 22",
  ]);
  for (const { square, ...facts } of made) {
    expect([isMagic(square), isDistinct(square)]).toEqual([true, true]);
    expect(facts).toEqual({ sum: 139, repeated: [], usesZero: false });
  }
});

test("any date gets a magic square, and a true account of what had to give", () => {
  const date = fc.record({
    year: fc.integer({ min: 1900, max: 2030 }),
    month: fc.integer({ min: 1, max: 12 }),
    day: fc.integer({ min: 1, max: 28 }),
    dateOrder: fc.constantFrom(...DATE_ORDERS),
  });
  fc.assert(
    fc.property(date, (request) => {
      const { square, repeated, usesZero } = birthdaySquare(request);
      expect(isMagic(square)).toBe(true);
      expect(Math.sign(Math.min(...square.flat().slice(4)))).toBe(usesZero ? 0 : 1);
      expect(new Set(repeated)).toEqual(new Set(repeatsBelow(square.flat())));
    }),
    { numRuns: 300 },
  );
});

test.each([
  [2000, 1, 1],
  [2001, 2, 3],
  [2004, 5, 6],
  [2005, 3, 9],
])("%i-%i-%i gives up no more than brute force must", (year, month, day) => {
  const { square, usesZero } = birthdaySquare({ year, month, day });
  expect(usesZero ? Infinity : repeatsBelow(square.flat()).length).toBe(fewestRepeats(square[0]));
});

test("a day that is not in the calendar is refused", () => {
  expect(birthdaySquare({ year: 2000, month: 2, day: 29 }).sum).toBe(51);
  expect(errorOf(() => birthdaySquare({ year: 1900, month: 2, day: 29 }))).toMatchObject({ argument: "day" });
  expect(errorOf(() => birthdaySquare({ year: 1990, month: 13, day: 1 }))).toMatchObject({
    argument: "month",
  });
});
