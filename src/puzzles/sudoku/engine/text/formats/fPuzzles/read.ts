// The JSON of f-puzzles. Whatever it holds is a rule of ours, a drawing or a note, or is refused by name.
import * as v from "valibot";
import type { Puzzle } from "../../../puzzle";
import { type Cage, type Rule, unknownRule } from "../../../rules";
import { BOXES } from "../../../units";
import { damaged, regionsBy, whole } from "../format";
import { type LinkedPuzzle, cagesAndRegions } from "../linked";
import { DOTS, FLAGS, FORMAT, LINES, usualRegions } from "./fields";

const figure = v.nullish(v.union([v.string(), v.number()]));
const names = v.array(v.string());
const clues = v.array(
  v.object({
    cell: v.nullish(v.string()),
    cells: v.nullish(names, []),
    lines: v.nullish(v.array(names), []),
    value: figure,
  }),
);
const schema = v.looseObject({
  size: v.number(),
  grid: v.array(
    v.array(
      v.object({
        value: figure,
        given: v.nullish(v.boolean()),
        region: v.nullish(v.number()),
        parity: v.nullish(v.string()),
        givenPencilMarks: v.nullish(v.array(v.number())),
      }),
    ),
  ),
  negative: v.nullish(names, []),
});

type Clue = v.InferOutput<typeof clues>[number];

const DRAWINGS = ["line", "text", "circle", "rectangle", "cage"];
const NOTES = [
  "title",
  "author",
  "ruleset",
  "metadata",
  "id",
  "solution",
  "disabledlogic",
  "truecandidatesoptions",
  "highlightConflicts",
  "successMessage",
];
const READ_APART = ["size", "grid", "negative", "nonconsecutive", "diagonal+", "diagonal-"];

const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
const isBlank = (value: Clue["value"]): boolean => String(value ?? "").trim() === "";

function parsed<Schema extends v.GenericSchema>(form: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(form, value);
  if (!result.success) throw damaged(FORMAT);
  return result.output;
}

/** Counted from 0, so -1 and `size` are outside the grid. */
function placeOf(name: string | null | undefined): [row: number, column: number] {
  const match = /^R(\d+)C(\d+)$/i.exec(name ?? "");
  if (!match) throw damaged(FORMAT);
  return [Number(match[1]) - 1, Number(match[2]) - 1];
}

function cellOf(name: string | null | undefined, size: number): number {
  const [row, column] = placeOf(name);
  if (Math.min(row, column) < 0 || Math.max(row, column) >= size) throw damaged(FORMAT);
  return row * size + column;
}

function lineFacing(name: Clue["cell"], size: number): number[] {
  const [row, column] = placeOf(name);
  const isRow = row >= 0 && row < size;
  const line = Array.from({ length: size }, (_, at) => (isRow ? row * size + at : at * size + column));
  return (isRow ? column : row) < 0 ? line : line.reverse();
}

function rulesOfClue(
  field: string,
  { cell, cells: named, lines: drawn, value }: Clue,
  size: number,
): (Rule | Cage)[] {
  const cells = named.map((name) => cellOf(name, size));
  // A line of one cell is only begun.
  const lines = drawn
    .map((line) => line.map((name) => cellOf(name, size)))
    .filter(({ length }) => length > 1);
  const unusual = unknownRule.bind(null, `${field} ${value}`);
  const requireUsual = (usual: number): void => {
    if (!isBlank(value) && Number(value) !== usual) throw unusual();
  };
  const sum = (): number => {
    if (!/^\s*\d+\s*$/.test(String(value))) throw unusual();
    return Number(value);
  };
  switch (field) {
    case "odd":
    case "even":
      return [{ kind: field, cells: [cellOf(cell, size)] }];
    case "extraregion":
      return [{ kind: "region", cells }];
    case "killercage":
      if (cells.length === 0) return [];
      return [{ sum: isBlank(value) ? 0 : sum(), cells }];
    case "difference":
    case "ratio":
      requireUsual(field === "ratio" ? 2 : 1);
      return [{ kind: DOTS[field], cells }];
    case "xv":
      if (isBlank(value)) return [];
      if (!/^[xv]$/i.test(String(value))) throw unusual();
      return [{ kind: /x/i.test(String(value)) ? "x" : "v", cells }];
    case "whispers":
      requireUsual(Math.ceil(size / 2));
      return lines.map((line) => ({ kind: "whisper", cells: line }));
    case "renban":
      return lines.map((line) => ({ kind: "renban", cells: [...new Set(line)] }));
    case "thermometer":
    case "palindrome":
      return lines.map((line) => ({ kind: LINES[field], cells: line }));
    case "arrow":
      if (cells.length > 1) throw unknownRule("arrow pill");
      return lines.map((line) => ({
        kind: "arrow",
        cells: [...cells, ...line.filter((each) => each !== cells[0])],
      }));
    case "littlekillersum":
      return isBlank(value) ? [] : [{ kind: "little-killer", cells, sum: sum() }];
    case "sandwichsum":
      return isBlank(value) ? [] : [{ kind: "sandwich", cells: lineFacing(cell, size), sum: sum() }];
    default:
      throw unknownRule(field);
  }
}

/** There, a dot of either colour exempts its pair from what is said of unmarked neighbours. */
export function negativeRules(
  negative: readonly string[],
  isNonConsecutive: boolean,
  hasDots: boolean,
): Rule[] {
  const stray = negative.find((name) => name !== "xv" && name !== "ratio");
  if (stray) throw unknownRule(`negative ${stray}`);
  const rules: Rule[] = negative.includes("xv") ? [{ kind: "all-xv-given" }] : [];
  if (negative.includes("ratio"))
    rules.push({ kind: isNonConsecutive ? "all-dots-given" : "all-black-dots-given" });
  else if (isNonConsecutive) rules.push({ kind: hasDots ? "all-white-dots-given" : "non-consecutive" });
  return rules;
}

export function diagonalRules(falls: boolean, rises: boolean, size: number): Rule[] {
  if (falls === rises) return [];
  return [
    {
      kind: "region",
      cells: Array.from({ length: size }, (_, row) => row * size + (falls ? row : size - 1 - row)),
    },
  ];
}

export function readFPuzzles(json: unknown): LinkedPuzzle {
  const board = parsed(schema, json);
  const { size } = board;
  const grid = whole(FORMAT, board.grid.flat(), size);
  const found: (Rule | Cage)[] = grid.flatMap(({ parity }, cell) => {
    if (parity && !/^(odd|even)$/i.test(parity)) throw unknownRule(`parity ${parity}`);
    return parity ? { kind: /odd/i.test(parity) ? "odd" : "even", cells: [cell] } : [];
  });
  for (const [field, value] of Object.entries(board)) {
    if (!isSet(value) || [...READ_APART, ...NOTES, ...DRAWINGS].includes(field)) continue;
    if (Object.hasOwn(FLAGS, field)) found.push({ kind: FLAGS[field as keyof typeof FLAGS] });
    else if (!v.is(clues, value)) throw unknownRule(field);
    else found.push(...parsed(clues, value).flatMap((clue) => rulesOfClue(field, clue, size)));
  }
  const [falls, rises] = [Boolean(board["diagonal-"]), Boolean(board["diagonal+"])];
  const { cages, extraRegions } = cagesAndRegions(
    found.filter((each): each is Cage => !("kind" in each)),
    size,
  );
  const rules = [
    ...found.filter((each) => "kind" in each),
    ...extraRegions,
    ...negativeRules(
      board.negative,
      Boolean(board.nonconsecutive),
      isSet(board.difference) || isSet(board.ratio),
    ),
    ...diagonalRules(falls, rises, size),
  ];

  if (grid.some(({ region }) => region === null)) throw unknownRule("cells outside any region");
  const usual = usualRegions(size);
  const regions = regionsBy(grid.map(({ region }, cell) => region ?? usual[cell]));
  // A value that is not given is a player's.
  const givens = grid.map(({ value, given }) => (given ? Number(value ?? 0) : 0));
  const everyDigit = Array.from({ length: size }, (_, at) => at + 1);
  const hasCandidates = grid.some(({ givenPencilMarks }) => isSet(givenPencilMarks));
  const puzzle: Puzzle = {
    givens,
    ...((!BOXES[size] || String(regions) !== String(usual)) && { regions }),
    ...(falls && rises && { diagonals: true }),
    ...(cages.length > 0 && { cages }),
    ...(rules.length > 0 && { rules }),
    ...(hasCandidates && {
      candidates: grid.map(({ givenPencilMarks: marks }, cell) =>
        givens[cell] ? [] : marks?.length ? marks : everyDigit,
      ),
    }),
  };
  const isOwnDrawing = (shape: unknown): boolean => !Object(shape).fromConstraint;
  const drawings = DRAWINGS.flatMap((field) => board[field] ?? []).filter(isOwnDrawing);
  return {
    puzzle,
    saysMore: drawings.length > 0 || isSet(board.ruleset) || isSet(board.metadata),
    solution: board.solution ?? Object(board.metadata).solution,
  };
}
