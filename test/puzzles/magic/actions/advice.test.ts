// From many states, every offer and every step that a message names must lead to what is true.
import fc from "fast-check";
import { images, isDistinct, isMagic, isNormalMagic, lines, sum } from "../engine/reference";
import { type Said, type Step, followAdvice } from "../../../support/advice";
import { onBothProfiles } from "../../../support/office";
import { LO_SHU_OCTAVE, openExercise } from "./support";

const DURER = [
  [16, 3, 2, 13],
  [5, 10, 11, 8],
  [9, 6, 7, 12],
  [4, 15, 14, 1],
];
const MISHAPS = ["none", "words", "dates", "date format", "fraction format", "wrong", "formula", "merge"];

const states = MISHAPS.flatMap((mishap, index) =>
  fc.sample(
    fc.record({
      mishap: fc.constant(mishap),
      square: fc.constantFrom(...images(LO_SHU_OCTAVE), ...(mishap === "dates" ? [] : images(DURER))),
      shift: fc.constantFrom(0, ...(mishap === "dates" ? [] : [-5, 10])),
      // Never in the top row, so that the givens fix the sum.
      blanks: fc.uniqueArray(fc.integer({ min: 4, max: 8 }), { maxLength: 4 }),
      conditions: fc.constantFrom({}, {}, { sum: "27" }, { numbers: "0 to 8" }),
      command: fc.constantFrom("checkMagicSquare", "completeMagicSquare"),
      thenInsert: fc.boolean(),
    }),
    { numRuns: Number(process.env.FC_RUNS ?? 3), seed: Number(process.env.FC_SEED ?? 1) + index },
  ),
);
type State = (typeof states)[number];

async function setUp(profile, { mishap, square, shift, blanks, conditions, command }: State) {
  const kit = await openExercise("_", conditions, { profile });
  const { excel } = kit;
  const order = square.length;
  const area = order === 3 ? "B2:D4" : "B2:E5";
  const addressOf = (cell: number) => `${"BCDE"[cell % order]}${2 + Math.floor(cell / order)}`;
  const parts = mishap === "dates" ? 12 : 1;
  const givens = square.flat().map((number, cell) => (blanks.includes(cell) ? "" : (number + shift) / parts));
  if (mishap === "wrong") givens[0] = Number(givens[0]) + 20;
  if (mishap.endsWith("format"))
    excel.format(area, { numberFormat: mishap === "date format" ? "d-mmm" : "#/###" });
  givens.forEach((given, cell) => {
    if (given !== "")
      excel.type(addressOf(cell), parts > 1 ? `${Math.round(given * parts)}/${parts}` : given);
  });
  const last = givens.length - 1;
  const spoilt = { words: [order + 1, last], formula: [last], merge: [last - 1, last] }[mishap] ?? [];
  for (const cell of spoilt) {
    excel.type(addressOf(cell), { words: "oops", formula: '=""', merge: "?" }[mishap]!);
    givens[cell] = "";
  }
  if (mishap === "merge") excel.merge(`${addressOf(last - 1)}:${addressOf(last)}`);
  const world = { ...kit, area, givens, addressOf, spoilt, command };
  return { world, outcome: (await kit.press(command, area)) as Said };
}
type World = Awaited<ReturnType<typeof setUp>>["world"];

/** None of them selects anything, as a person who does just what is said would not. */
function namedSteps(state: State, world: World, { message, code }: Said): Step[] {
  const { excel, press, givens, addressOf, spoilt, command, area } = world;
  const step = (label: string, next: string, act = () => {}): Step => ({
    label,
    run: () => (act(), press(next, "")),
  });
  const retype = (prefix: string) => () =>
    givens.forEach(
      (given, cell) => given && excel.type(addressOf(cell), `${prefix}${Math.round(given * 12)}/12`),
    );
  const clear = () => spoilt.forEach((cell) => excel.clear(addressOf(cell)));
  return [
    message.includes("Use Complete") && step("Complete", "completeMagicSquare"),
    message.includes("Use Check") && step("Check", "checkMagicSquare"),
    /holds “oops”|Clear it,/.test(message) && step("clear the cells", "completeMagicSquare", clear),
    code === "date" && step("type '2/3", command, retype("'")),
    code === "date" && step("type 0 2/3", command, retype("0 ")),
    message.includes("format General") &&
      step("format as General", command, () => excel.format(area, { numberFormat: "General" })),
    state.thenInsert && /^(unique|multiple|not-magic)$/.test(code) && step("Insert", "insertMagicSquare"),
  ].filter((found) => found !== false);
}

/** In twelfths, which are whole, whether a cell has a number or a text such as 1 1/12. */
function twelfths(cell: unknown): number {
  const [, sign, whole = 0, top, bottom] = /^(-?)(?:(\d+) +)?(\d+)\/(\d+)$/.exec(String(cell).trim()) ?? [];
  const value = bottom ? (sign ? -1 : 1) * (Number(whole) + Number(top) / Number(bottom)) : Number(cell);
  return cell === "" ? NaN : Math.round(value * 12e6) / 1e6;
}

function check({ excel, area, givens }: World, { code, message }: Said, path: readonly string[]): void {
  const read = (rows: unknown[][]) => rows.map((row) => row.map(twelfths));
  const square = read(excel.values(area));
  const stated = excel.load("puzzles/magic/actions/conditions").typedConditions.get();
  if (/^[A-Z]\d+:[A-Z]\d+: /.test(message)) expect(message.split(": ")[0]).toBe(area);
  if (code === "magic") expect(isMagic(square)).toBe(true);
  if (code === "not-magic") expect(isMagic(square) && isDistinct(square)).toBe(false);
  if (["unique", "multiple", "found", "inserted"].includes(code)) {
    expect(isMagic(square)).toBe(true);
    expect(read(excel.texts(area))).toEqual(square);
    expect(excel.texts(area).flat().join(" ")).not.toMatch(/\/1\b/);
    if (path.includes("Insert")) expect(isNormalMagic(excel.values(area) as number[][])).toBe(true);
    else if (stated.sum) expect(sum(lines(square)[0])).toBe(twelfths(stated.sum));
  }
  if (code === "date" || (path.includes("Replace") && !path.includes("Put it back"))) return;
  const kept = read(excel.values(`Sheet1!${area}`)).flat();
  givens.forEach((given, cell) => given !== "" && expect(kept[cell]).toBe(twelfths(given)));
}

onBothProfiles((profile) => {
  test.each(states)("$command with $mishap, blanks $blanks and $conditions", async (state) => {
    await followAdvice({
      start: () => setUp(profile, state),
      named: (world, outcome) => namedSteps(state, world, outcome),
      check,
      depth: 4,
    });
  });
});
