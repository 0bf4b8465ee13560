// A setter's changes to a puzzle: givens, regions, cages and the clues of any rule.
import { withCage, withRegion, withoutCages, withoutRegions } from "./drafting";
import { type Puzzle, sizeOfPuzzle } from "./puzzle";
import { type Rule, cellsOfRule, kindNamed, requireRules } from "./rules";
import { RULE_KINDS } from "./rules/kinds";
import type { Survey } from "./survey";
import type { Shape } from "./shape";
import { BOXES } from "./units";

export type Draft = Puzzle & { givens: number[] };

/** What a setter can put on cells. */
export type Tool = "givens" | "regions" | "cages" | Rule["kind"];

const KINDS = RULE_KINDS.map(({ kind }) => kind as Rule["kind"]);
const isFlag = (kind: Rule["kind"]): boolean => kindNamed(kind).schema({ kind });

/** The rules that hold for the whole grid. */
export const WHOLE_GRID_RULES = KINDS.filter(isFlag);
export const TOOLS: readonly Tool[] = [
  "givens",
  "regions",
  "cages",
  ...KINDS.filter((kind) => !isFlag(kind)),
];

export const needsSum = (tool: Tool): boolean =>
  tool === "cages" ||
  (tool !== "givens" && tool !== "regions" && kindNamed(tool).schema({ kind: tool, cells: [0], sum: 0 }));

export const withGivens = (draft: Draft, cells: readonly number[], digit: number): Draft => ({
  ...draft,
  givens: draft.givens.map((given, cell) => (cells.includes(cell) ? digit : given)),
});

function withRules(draft: Draft, rules: Rule[]): Draft {
  requireRules(rules, sizeOfPuzzle(draft));
  return { ...draft, rules: rules.length > 0 ? rules : undefined };
}

export function withFlag(draft: Draft, kind: Rule["kind"], isOn: boolean): Draft {
  const others = (draft.rules ?? []).filter((rule) => rule.kind !== kind);
  return withRules(draft, isOn ? [...others, { kind } as Rule] : others);
}

/** A drag without the steps that it took back. */
export const retraced = (path: readonly number[]): number[] =>
  path.reduce<number[]>((kept, cell) => (cell === kept.at(-2) ? kept.slice(0, -1) : [...kept, cell]), []);

/** The whole row, column or diagonal that a path sets out along, or the path itself if it does not. */
function lineAlong(path: readonly number[], size: number): number[] {
  const [[x, y], [nextX, nextY]] = [path[0], path[1] ?? path[0]].map((cell) => [
    cell % size,
    Math.floor(cell / size),
  ]);
  const [across, down] = [nextX - x, nextY - y];
  if (Math.max(Math.abs(across), Math.abs(down)) !== 1) return [...path];
  const line = Array.from({ length: 2 * size }, (_, at) => [x + (at - size) * across, y + (at - size) * down])
    .filter((place) => Math.min(...place) >= 0 && Math.max(...place) < size)
    .map(([column, row]) => row * size + column);
  return path.every((cell) => line.includes(cell)) ? line : [...path];
}

/** The cells of each clue that a path makes: a mark on each edge that it crosses, a whole line, or itself. */
function piecesOf(kind: Rule["kind"], path: readonly number[], size: number): number[][] {
  if (needsSum(kind)) return [lineAlong(path, size)];
  const { fits, family } = kindNamed(kind);
  if (family === "odd-even") return [...new Set(path)].map((cell) => [cell]);
  if (family === "windoku") return [[...new Set(path)]];
  const isMark = path.length > 2 && fits?.({ kind, cells: [0, 1, 2] } as Rule, size) === false;
  return isMark ? path.slice(1).map((cell, at) => [path[at], cell]) : [[...path]];
}

/** A clue replaces one of its kind on the same cells. Throws `bad-shape` where the cells cannot have one. */
export function withClue(
  draft: Draft,
  tool: Exclude<Tool, "givens">,
  path: readonly number[],
  sum = 0,
): Draft {
  if (tool === "regions") return withRegion(draft, path);
  if (tool === "cages") return withCage(draft, path, sum);
  const pieces = piecesOf(tool, path, sizeOfPuzzle(draft));
  const keyOf = (cells: readonly number[]): string => String([...cells].sort());
  const isReplaced = (rule: Rule): boolean =>
    rule.kind === tool && pieces.some((cells) => keyOf(cells) === keyOf(cellsOfRule(rule)));
  const made = pieces.map((cells) => ({ kind: tool, cells, ...(needsSum(tool) && { sum }) }) as Rule);
  return withRules(draft, [...(draft.rules ?? []).filter((rule) => !isReplaced(rule)), ...made]);
}

/** With the last region, the boxes come back. */
function withoutRegionsAt(draft: Draft, cells: readonly number[]): Draft {
  if (!cells.some((cell) => Number(draft.regions?.[cell]) >= 0)) return draft;
  const left = withoutRegions(draft, cells);
  const hasBoxes = BOXES[sizeOfPuzzle(draft)] && left.regions?.every((region) => region < 0);
  return hasBoxes ? { ...left, regions: undefined } : left;
}

/** Takes one kind of thing off the cells: the tool's own if they have any. Gives `draft` itself if they are bare. */
export function withoutClues(draft: Draft, tool: Tool, cells: readonly number[]): Draft {
  const isHere = (clue: readonly number[]): boolean => clue.some((cell) => cells.includes(cell));
  const { givens, cages = [], rules = [] } = draft;
  if (tool === "regions") return withoutRegionsAt(draft, cells);
  const found: Tool[] = [
    ...(cells.some((cell) => givens[cell] !== 0) ? ["givens" as const] : []),
    ...(cages.some((cage) => isHere(cage.cells)) ? ["cages" as const] : []),
    ...rules.filter((rule) => isHere(cellsOfRule(rule))).map(({ kind }) => kind),
  ];
  const gone = found.includes(tool) ? tool : found.at(0);
  if (!gone) return draft;
  if (gone === "givens") return withGivens(draft, cells, 0);
  if (gone !== "cages")
    return withRules(
      draft,
      rules.filter((rule) => rule.kind !== gone || !isHere(cellsOfRule(rule))),
    );
  const left = withoutCages(draft, cells);
  return left.cages?.length ? left : { ...left, cages: undefined };
}

/** The digits that each cell can still hold, where they are few, or fewer than a glance at the givens shows. */
export function tellingCandidates(
  { size, peers }: Shape,
  givens: readonly number[],
  survey: Survey,
): number[][] {
  return givens.map((_, cell) => {
    const digits = [...survey.candidates[cell], ...survey.undecided[cell]].sort((one, other) => one - other);
    const seen = new Set(peers[cell].map((peer) => givens[peer]).filter(Boolean));
    return 2 * digits.length <= size || digits.length < size - seen.size ? digits : [];
  });
}
