// From many states, takes every offer and every step that a message names. The checkers share nothing with the engine.
import fc from "fast-check";
import { isSolution, plainCount } from "../engine/plainSearch";
import { type Said, type Step, followAdvice } from "../../../support/advice";
import { onBothProfiles } from "../../../support/office";
import { HARD, PUZZLE, SOLUTION, addressOf, digitsOf, lineOf, rowsOf } from "../../../support/sudoku";
import { offer, openFollowed, shadedIn } from "./open";

type World = Awaited<ReturnType<typeof openFollowed>> & { played: string; before: string };

const cellsWith = (pattern: RegExp) => [...PUZZLE].flatMap((mark, cell) => (pattern.test(mark) ? cell : []));
const [BLANKS, GIVENS] = [cellsWith(/\./), cellsWith(/\d/)];
const gridOf = (excel: World["excel"]) => lineOf(excel.values("B3:J11"));
const another = (cell: number) => (Number(SOLUTION[cell]) % 9) + 1;
const named = (text: string) =>
  (text.match(/[B-J]\d+/g) ?? []).map((name) => [...PUZZLE].findIndex((_, cell) => addressOf(cell) === name));

/** Each leaves PUZZLE in the grid. On the first two, the sheet knows it. */
const SHEETS: Record<string, (world: World) => Promise<unknown>> = {
  async ours({ sudoku }) {
    await sudoku.newSudokuSheet();
    await sudoku.pasteSudoku(PUZZLE);
  },
  async drawn({ excel, sudoku }) {
    excel.paste("B3", rowsOf(PUZZLE));
    await offer(await sudoku.solveSudoku(), "Draw the grid");
  },
  async empty({ excel, sudoku }) {
    await sudoku.newEmptySudoku();
    excel.paste("B3", rowsOf(PUZZLE));
  },
  plain: async ({ excel }) => excel.paste("B3", rowsOf(PUZZLE)),
};

const MISHAPS: Record<string, (excel: World["excel"], chance: number) => void> = {
  nothing() {},
  "a wrong entry": (excel, chance) => excel.type(addressOf(BLANKS[chance]), another(BLANKS[chance])),
  "a given typed over": (excel, chance) => excel.type(addressOf(GIVENS[chance]), another(GIVENS[chance])),
  "rows deleted": (excel, chance) => excel.clear(`B3:J${4 + (chance % 6)}`),
  "the grid deleted": (excel) => excel.clear("B3:J11"),
  "a second table": (excel) => excel.paste("B3", rowsOf(HARD)),
  "a line in B3": (excel) => excel.type("B3", HARD),
  "a table out of place"(excel, chance) {
    excel.clear("B3:J11");
    excel.paste(chance % 2 ? "C3" : "B4", rowsOf(HARD));
  },
  "pencil marks": (excel, chance) => excel.type(addressOf(BLANKS[chance]), "123456789"),
  "an entry under the grid": (excel) => excel.type("B21", 3),
};

/** What a person would do on reading the message, and then the button that shows whether it helped. */
function stepsNamedBy({ excel, sudoku }: World, { code, message }: Said): Step[] {
  const mend = (label: string, act: () => void, wanted: RegExp): Step[] => [
    {
      label,
      async run() {
        act();
        const outcome = await sudoku.checkSudoku();
        expect(outcome.code).toMatch(wanted);
        return outcome;
      },
    },
  ];
  const [, wrong] = /(?:The entry in|entries are wrong:) ([^.…]*)\./.exec(message) ?? [];
  if (wrong)
    return mend(
      "erase",
      () => named(wrong).forEach((cell) => excel.clear(addressOf(cell))),
      /no-mistakes|stray/,
    );
  const givens = [...message.matchAll(/([B-J]\d+) = (\d)/g)];
  if (givens.length > 0)
    return mend(
      "retype",
      () => givens.forEach(([, at, digit]) => excel.type(at, Number(digit))),
      /no-mistakes/,
    );
  const [, suspects] =
    /likeliest first: (.*?)\./.exec(message) ?? /(\w+) may be mistyped:/.exec(message) ?? [];
  if (suspects) {
    const [cell] = named(suspects);
    const grid = digitsOf(gridOf(excel));
    const digit = [1, 2, 3, 4, 5, 6, 7, 8, 9].find(
      (to) => plainCount({ givens: grid.with(cell, to) }, 2) === 1,
    );
    return mend("correct", () => excel.type(addressOf(cell), digit ?? "none"), /no-mistakes/);
  }
  if (code === "empty") return mend("type one", () => excel.paste("B3", rowsOf(HARD)), /no-mistakes/);
  return /^(mended|pasted|entered)$/.test(code) ? [{ label: "Solve", run: sudoku.solveSudoku }] : [];
}

async function check({ excel, played, before }: World, { code, message }: Said, path: readonly string[]) {
  await excel.settled();
  const grid = gridOf(excel);
  const entries = excel.values("B3:J11").flat();
  const puzzle = { givens: entries.map((entry) => (typeof entry === "number" && entry <= 9 ? entry : 0)) };
  const solutions = plainCount(puzzle, 2);
  expect(code).not.toMatch(/^stale-|excel-error/);
  if (path.length === 0) expect(grid.replaceAll(" ", "")).toBe(before.replaceAll(" ", ""));
  if (path.at(-1) === "Put the givens back" && code === "mended") expect(grid).toBe(played);
  if (/^(Spread|Move) it/.test(path.at(-1) ?? "") && code === "pasted") expect(grid).toBe(HARD);
  if (/^(unique|no-mistakes|applied|entered|hint-where)$/.test(code) && entries[0] !== HARD)
    expect(solutions).toBe(1);
  if (code === "none" || code === "conflict" || code === "wrong-entries") expect(solutions).toBe(0);
  if (code === "multiple") expect(solutions).toBe(2);
  if (code === "unique") {
    expect(isSolution(puzzle, excel.values("B13:J21").flat() as number[])).toBe(true);
    // No cell that lacks a digit is shaded as a given, unless the message says that a given is missing.
    const blanks = [...shadedIn(excel)].filter((mark, cell) => mark === "#" && grid[cell] === ".");
    if (grid === HARD) expect([message, blanks]).toEqual([message, []]);
  }
}

onBothProfiles((profile) => {
  const states = Object.keys(SHEETS).flatMap((sheet) =>
    Object.keys(MISHAPS).map((mishap) => [sheet, mishap]),
  );
  const draws = fc.sample(
    fc.tuple(fc.constantFrom("solveSudoku", "checkSudoku", "sudokuHint"), fc.nat(GIVENS.length - 1)),
    { numRuns: states.length, seed: (fc.readConfigureGlobal().seed ?? 0) + profile.length },
  );
  // Each profile takes half, unless FC_RUNS asks for more.
  const isTaken = (index: number) =>
    process.env.FC_RUNS || (index + Math.floor(index / 10)) % 2 === Number(profile === "web");

  test.each(states.map((state, index) => [...state, ...draws[index]]).filter((_, index) => isTaken(index)))(
    "on a sheet (%s) with %s, all that %s advises is right (%d)",
    async (sheet: any, mishap: any, button: any, chance: any) => {
      await followAdvice<World>({
        async start() {
          const world = (await openFollowed({ profile })) as World;
          const { excel, sudoku } = world;
          await SHEETS[sheet](world);
          await excel.settled();
          for (const cell of BLANKS.filter((_, index) => index % 9 === (chance + 1) % 9))
            excel.type(addressOf(cell), Number(SOLUTION[cell]));
          await excel.settled();
          world.played = gridOf(excel);
          MISHAPS[mishap](excel, chance);
          await excel.settled();
          world.before = gridOf(excel);
          return { world, outcome: await sudoku[button]() };
        },
        named: stepsNamedBy,
        check,
      });
    },
  );
});
