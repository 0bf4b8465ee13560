import { rate } from "../../src/puzzles/sudoku/engine";
import { contentsWith } from "./make";

const contents = (options) => contentsWith({ seed: 7, sections: [], perPage: 4, ...options });
const ratingsOf = ({ puzzles }) => puzzles.map(({ puzzle }) => rate(puzzle).rating);
const rising = (numbers: number[]) => [...numbers].sort((a, b) => a - b);
const faultOf = (options) => {
  try {
    return contents(options);
  } catch (error) {
    return (error as any).details;
  }
};

test("sections rise in rating, whatever order they are asked for in", () => {
  const book = contents({
    sections: [
      { level: "hard", count: 5 },
      { level: "easy", count: 8 },
      { level: "medium", count: 8 },
    ],
  });
  const levels = [...Array(8).fill("easy"), ...Array(8).fill("medium"), ...Array(5).fill("hard")];
  expect(book.puzzles.map(({ puzzle }) => rate(puzzle).level)).toEqual(levels);
  expect(ratingsOf(book)).toEqual(rising(ratingsOf(book)));
});

test("a seed gives the same book and code, and another seed another", () => {
  const sections = [{ level: "easy", count: 3 }] as const;
  expect(contents({ sections })).toEqual(contents({ sections }));
  expect(contents({ sections }).code).toMatch(/^[A-Z]{5}$/);
  expect(contents({ sections, seed: 8 }).code).not.toBe(contents({ sections }).code);
});

test("each pupil's page rises, and no pupil gets all the hardest", () => {
  const ratings = ratingsOf(contents({ pack: "pupils", sections: [{ level: "hard", count: 3 }] }));
  const pages = [0, 4, 8].map((first) => ratings.slice(first, first + 4));
  for (const page of pages) expect(page).toEqual(rising(page));
  expect(rising(pages.map((page) => page[3]))).toEqual(rising(ratings).slice(-3));
});

test("no 4×4 is another in disguise, by trying every disguise", () => {
  const orders = ["0123", "1023", "0132", "1032", "2301", "3201", "2310", "3210"].map((order) =>
    [...order].map(Number),
  );
  const plainest = (givens: number[]) =>
    orders
      .flatMap((rows) =>
        orders.flatMap((columns) =>
          [false, true].map((isTurned) => {
            const moved = givens.map((_, cell) => {
              const [row, column] = [rows[cell >> 2], columns[cell & 3]];
              return givens[isTurned ? 4 * column + row : 4 * row + column];
            });
            const names = [...new Set([0, ...moved])];
            return moved.map((digit) => names.indexOf(digit)).join("");
          }),
        ),
      )
      .sort()[0];
  const { puzzles } = contents({ size: 4, sections: [{ level: "easy", count: 180 }] });
  expect(new Set(puzzles.map(({ puzzle }) => plainest(puzzle.givens as number[]))).size).toBe(180);
});

test("what cannot be made is refused, with its cause", () => {
  const easy = (count: number) => [{ level: "easy", count }] as const;
  expect(faultOf({ sections: easy(0) })).toEqual({ fault: "no-puzzles" });
  expect(faultOf({ sections: easy(1001) })).toMatchObject({ fault: "too-many-puzzles", found: 1001 });
  expect(faultOf({ sections: easy(251), pack: "days" })).toMatchObject({
    fault: "too-many-puzzles",
    found: 1004,
  });
  expect(faultOf({ size: 4, sections: [...easy(999), { level: "expert", count: 1 }] })).toMatchObject({
    fault: "level",
  });
  const groups = (["easy", "medium", "hard", "expert"] as const).map((level) => ({ level, count: 1 }));
  expect(faultOf({ sections: groups, pack: "pupils" })).toMatchObject({ fault: "too-many-groups" });
  expect(faultOf({ size: 4, symmetry: "quarter-turn", sections: easy(1000) })).toMatchObject({
    fault: "run-out",
  });
});

test("a person's own puzzles keep their order; a repeat is pointed out, and one with two solutions is refused", () => {
  const [easy, hard] = contents({
    sections: [
      { level: "easy", count: 1 },
      { level: "hard", count: 1 },
    ],
  }).puzzles.map(({ puzzle }) => puzzle);
  const disguised = { givens: Array.from(hard.givens, (digit) => digit && 10 - digit).reverse() };
  const book = contents({ own: [hard, easy, disguised] });
  expect(book.puzzles.map(({ level }) => level)).toEqual(["hard", "easy", "hard"]);
  expect(book.repeats).toEqual([[3, 1]]);
  const open = { givens: Array.from(easy.givens).fill(0, 0, 54) };
  expect(() => contents({ own: [easy, open] })).toThrow("Puzzle 2: It has several solutions");
});
