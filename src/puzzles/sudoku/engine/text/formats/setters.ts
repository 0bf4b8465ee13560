// The links that setters pass round: JSON through lz-string, for f-puzzles and SudokuPad.
import lz from "lz-string";
import * as v from "valibot";
import { PuzzleError } from "../../../../../common/errors";
import type { Puzzle } from "../../puzzle";
import { solve } from "../../solve";
import { BOXES } from "../../units";
import { parseJson } from "../json";
import { usualRegions } from "./fPuzzles/fields";
import { type LinkedPuzzle, readFPuzzles } from "./fPuzzles/read";
import { type LineFormat, damaged, regionsBy, whole } from "./format";

/**
 * Twice the longest real link. lz-string cannot be stopped halfway, but what it unpacks grows at most with the square
 * of its input, so this also caps the output at about 50 MB.
 */
const LONGEST_PAYLOAD = 20_000;
const LONGEST_JSON = 1_000_000;
const MOST_SLASHES = 400;

const refusal = (fault: string, message: string, details: object): PuzzleError =>
  new PuzzleError("bad-format", message, { details: { fault, ...details } });

const onlyDrawn = (format: string): PuzzleError =>
  refusal("drawn-rules", `This ${format} link has rules only as drawings or words`, { format });

function unpack(format: string, payload: string): string {
  const tooLong = refusal("long-link", `This ${format} link is too long`, { format, most: LONGEST_PAYLOAD });
  if (payload.length > LONGEST_PAYLOAD) throw tooLong;
  let text: string | null;
  try {
    text = lz.decompressFromBase64(payload);
  } catch {
    // It does not check its input.
    return "";
  }
  if (text && text.length > LONGEST_JSON) throw tooLong;
  return text ?? "";
}

const unescaped = (payload: string): string =>
  payload.replace(/%(?:25)?([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** A site may have collapsed `//` to `/`, so each place where it may have is tried. */
function jsonIn(format: string, escaped: string): unknown {
  const payload = unescaped(escaped);
  let json = parseJson(unpack(format, payload));
  for (const { index } of [...payload.matchAll(/\//g)].slice(0, MOST_SLASHES))
    json ??= parseJson(unpack(format, `${payload.slice(0, index)}/${payload.slice(index)}`));
  return json;
}

/** A rule that is only drawn or told shows itself: without it the puzzle has other solutions than the setter's. */
function checked(format: string, { puzzle, saysMore, solution }: LinkedPuzzle): Puzzle {
  if (!saysMore) return puzzle;
  const found = solve(puzzle);
  const stated =
    Array.isArray(solution) && solution.length === puzzle.givens.length ? solution.map(Number) : [];
  const differs = stated.some((digit, cell) => digit > 0 && digit !== found.solution?.[cell]);
  if (found.status !== "unique" || differs) throw onlyDrawn(format);
  return puzzle;
}

export const fPuzzles: LineFormat = {
  pattern:
    /(?:f-puzzles\.com\/?\?(?:\w+=\w*&)*load=|(sudokupad\.app|crackingthecryptic\.com)\/(?:sudoku\/|\?puzzleid=)?fpuz(?:zles)?|^\s*(?:fpuz(?:zles)?)?(?=N4Ig))([\w+/=%]*)/,
  read([, isSudokuPad, payload]) {
    const format = isSudokuPad ? "SudokuPad" : "f-puzzles";
    const json = jsonIn(format, payload);
    if (!json) throw damaged(format);
    return checked(format, readFPuzzles(json));
  },
};

const figure = v.nullish(v.union([v.string(), v.number()]));
const places = v.array(v.tuple([v.number(), v.number()]));
const sudokuPadSchema = v.object({
  cells: v.array(v.array(v.nullable(v.object({ value: figure })))),
  regions: v.nullish(v.array(places), []),
  cages: v.nullish(v.array(v.object({ cells: v.nullish(places, []), value: figure })), []),
});

/** SudokuPad's own form knows only digits, regions and cages. All else, a thermometer too, is just shapes. */
export const sudokuPad: LineFormat = {
  pattern:
    /(?:sudokupad\.app|crackingthecryptic\.com)\/(?:sudoku\/|\?puzzleid=)?(?:scl|ctc|scf)([\w+/=%]{40,})/,
  read([, payload]) {
    const format = "SudokuPad";
    const result = v.safeParse(sudokuPadSchema, parseJson(unpack(format, unescaped(payload))));
    if (!result.success)
      throw refusal("packed-link", "This SudokuPad link is packed in a form that is not read", {});
    const size = result.output.cells.length;
    const cellOf = ([row, column]: [number, number]): number => row * size + column;
    const givens = whole(format, result.output.cells.flat(), size).map((cell) => Number(cell?.value ?? 0));
    const regions = usualRegions(size);
    result.output.regions.forEach((region, index) =>
      region.forEach((place) => (regions[cellOf(place)] = size + index)),
    );
    const cages = result.output.cages
      .filter(({ cells, value }) => cells.length > 0 && Number(value) > 0)
      .map(({ cells, value }) => ({ sum: Number(value), cells: cells.map(cellOf) }));
    const isJigsaw = !BOXES[size] || String(regionsBy(regions)) !== String(usualRegions(size));
    const puzzle = {
      givens,
      ...(isJigsaw && { regions: regionsBy(regions) }),
      ...(cages.length > 0 && { cages }),
    };
    return checked(format, { puzzle, saysMore: true });
  },
};
