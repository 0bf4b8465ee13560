// SudokuPad's own JSON. It has digits, regions, cages and a few flags; every other clue is only a drawing.
import * as v from "valibot";
import { type Cage, type Rule, unknownRule } from "../../../rules";
import { BOXES, LARGEST_SIZE, SMALLEST_SIZE, unitsFor } from "../../../units";
import { FLAGS, usualRegions } from "../fPuzzles/fields";
import { negativeRules } from "../fPuzzles/read";
import { damaged, regionsBy } from "../format";
import { type LinkedPuzzle, cagesAndRegions, onlyDrawn, statedDigits } from "../linked";
import { PAD } from "./address";
import { type Place, drawingEntries, drawnRules, place } from "./drawings";

const figure = v.nullish(v.union([v.string(), v.number()]));
const flag = v.nullish(v.boolean());
/** The abbreviation makes an empty object of an empty list's nothing. */
const places = v.fallback(v.array(place), []);
const schema = v.looseObject({
  cells: v.array(v.array(v.nullable(v.object({ value: figure, given: flag })))),
  regions: v.nullish(v.array(places), []),
  cages: v.nullish(
    v.array(v.object({ cells: places, value: figure, unique: flag, type: v.nullish(v.string()) })),
    [],
  ),
  global: v.nullish(v.array(v.string()), []),
  metadata: v.nullish(v.looseObject({}), {}),
  ...drawingEntries,
});
type Board = v.InferOutput<typeof schema>;

const OTHER_FLAGS = ["nonconsecutive", "antiratio", "antixv", "disjoint"];
const keyOf = (cells: readonly number[]): string => String([...cells].sort());

/** A note stands in `metadata`, or in a cage without cells. */
const noteIn = ({ metadata, cages }: Board, name: string): unknown =>
  metadata[name] ??
  cages
    .map(({ value }) => String(value))
    .find((text) => text.startsWith(`${name}: `))
    ?.slice(name.length + 2);

function flagsOf(board: Board, hasDots: boolean): Rule[] {
  const stray = board.global.find((name) => !Object.hasOwn(FLAGS, name) && !OTHER_FLAGS.includes(name));
  if (stray) throw unknownRule(stray);
  const has = (name: string): boolean =>
    board.global.includes(name) || String(noteIn(board, name)) === "true";
  return [
    ...Object.entries(FLAGS).flatMap(([name, kind]) => (has(name) ? { kind } : [])),
    ...(has("disjoint") ? [{ kind: FLAGS.disjointgroups }] : []),
    ...negativeRules(
      ["ratio", "xv"].filter((name) => has(`anti${name}`)),
      has("nonconsecutive"),
      hasDots,
    ),
  ];
}

export function readScl(json: unknown): LinkedPuzzle {
  const { success, output } = v.safeParse(schema, json);
  if (!success) throw damaged(PAD);
  const board = output;
  if (board.foglight !== undefined) throw unknownRule("fog of war");
  const size = board.cells.length;
  if (size < SMALLEST_SIZE || size > LARGEST_SIZE || board.cells.some((row) => row.length !== size))
    throw unknownRule(`${size}×${board.cells[0]?.length ?? 0} grid`);
  const cellOf = ([row, column]: Place): number => {
    if (![row, column].every((at) => Number.isInteger(at) && at >= 0 && at < size)) throw onlyDrawn(PAD);
    return row * size + column;
  };

  const givens = board.cells.flat().map((cell) => (cell?.given === false ? 0 : Number(cell?.value ?? 0)));
  const outlined = board.regions.filter(({ length }) => length > 0).map((region) => region.map(cellOf));
  // Such as a margin of cells for clues, or several grids in one.
  if (outlined.some(({ length }) => length !== size) || givens.some(Number.isNaN)) throw onlyDrawn(PAD);
  const usual = usualRegions(size);
  const regions = regionsBy(
    usual.map((box, cell) => (outlined.length > 0 ? outlined.findIndex((each) => each.includes(cell)) : box)),
  );

  const caged: Cage[] = [];
  const groups: number[][] = [];
  for (const { cells, value, unique, type } of board.cages) {
    if (cells.length === 0 || unique === false || type === "disjoint") continue;
    const sum = /^\d+$/.test(String(value)) ? Number(value) : 0;
    if (sum > 0 || (unique && cells.length < size)) caged.push({ sum, cells: cells.map(cellOf) });
    else if (unique) groups.push(cells.map(cellOf));
  }
  const { cages, extraRegions } = cagesAndRegions(caged, size);

  // Only the setter's solution can show that a drawing means what it usually does.
  const solution = noteIn(board, "solution");
  const digits = statedDigits(solution, givens.length);
  const drawn = digits.length > 0 && digits.every((digit) => digit > 0) ? drawnRules(board, digits) : [];
  groups.push(...drawn.flatMap((rule) => (rule.kind === "region" ? [rule.cells] : [])));

  const both = unitsFor(size, regions, true).map(keyOf);
  const diagonals = both.slice(-2).every((key) => groups.some((cells) => keyOf(cells) === key));
  const known = new Set(diagonals ? both : both.slice(0, -2));
  const rules: Rule[] = [
    ...groups.flatMap((cells) =>
      !known.has(keyOf(cells)) && known.add(keyOf(cells)) ? { kind: "region" as const, cells } : [],
    ),
    ...extraRegions,
    ...drawn.filter(({ kind }) => kind !== "region"),
    ...flagsOf(
      board,
      drawn.some(({ kind }) => kind.endsWith("-dot")),
    ),
  ];
  const puzzle = {
    givens,
    ...((!BOXES[size] || String(regions) !== String(usual)) && { regions }),
    ...(diagonals && { diagonals }),
    ...(cages.length > 0 && { cages }),
    ...(rules.length > 0 && { rules }),
  };
  return { puzzle, saysMore: true, solution };
}
