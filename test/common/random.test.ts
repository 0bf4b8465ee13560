import { seededRandom } from "../../src/common/random";

test("neighbouring seeds give evenly spread first draws", () => {
  const counts = new Array(10).fill(0);
  for (let seed = 0; seed < 5000; seed++) counts[seededRandom(seed).below(10)]++;
  for (const count of counts) expect(Math.abs(count - 500)).toBeLessThan(90);
});

test("a seed repeats its shuffle, which loses nothing", () => {
  const shuffled = () => seededRandom(0.5).shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(shuffled()).toEqual(shuffled());
  expect(shuffled().sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test("a seed that is not a number is refused", () => {
  expect(() => seededRandom(NaN)).toThrow(expect.objectContaining({ code: "bad-argument" }));
});

test("a seed that cannot even be printed is a bad argument", () => {
  expect(() => seededRandom(Object.create(null))).toThrow(expect.objectContaining({ code: "bad-argument" }));
});
