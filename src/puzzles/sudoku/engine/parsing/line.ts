// Splits one line of normalized text into cells. No pattern here or in its callers nests repetitions
// or repeats without an anchor before something that can fail, so the work is linear.
import { BLANK_MARKS } from "../../../../common/cells";

const SEPARATORS = ["\t", ";", ","];
const FEWEST_FIELDS = 5;
export const BARS = /[|¦│┃║┆┇┊┋╎╏]+/;
const DECORATION = /[\s|¦!:;,/\\+=()[\]{}<>"'`‘’“”「」\u2500-\u257f]+/;
export const RULE = /^[\s|+*=~_.,:'`#\u2500-\u257f-]*$/;
export const STROKE = /[=~#\u2500\u2501\u2550+]|- ?-|__/;
/** Three cells between two bars, set 1, 2 or 3 characters apart. */
const BOX_LAYOUTS = [/^(.)(.)(.)$/, /^ (.) (.) (.) $/, /^ (.) {2}(.) {2}(.) $/];

const isMark = (character: string): boolean => /^\d$/.test(character) || BLANK_MARKS.has(character);

export const isMostlyMarks = (cells: string[]): boolean =>
  2 * cells.filter((cell) => cell === "" || isMark(cell[0])).length > cells.length;

/** The stretches of a line between spaces, bars, brackets and the like. */
export const groupsOf = (line: string): string[] => line.split(DECORATION).filter(Boolean);

/** The cells of a line, "" for one that is left empty. A border has none. */
export function splitLine(line: string): string[] {
  const fields = splitFields(line);
  if (fields) return fields;
  const groups = groupsOf(line);
  const characters = [...groups.join("")];
  if (isBorder(line, characters)) return [];
  if (characters.length === 9) return characters;
  // With a gap after each cell, "12" is one bad cell and "7.0" a good one.
  return splitDrawn(line) ?? ([9, 10].includes(groups.length) ? groups : characters);
}

/** A row of a table, where the separators show the empty cells. */
export function splitFields(line: string): string[] | undefined {
  for (const separator of SEPARATORS) {
    const fields = line.split(separator);
    if (fields.length >= FEWEST_FIELDS) return fields.map(unquote).filter((field) => field !== "|");
  }
  return undefined;
}

export function unquote(field: string): string {
  const text = field.trim().replace(/^=?["']|["']$/g, "");
  return /^(null|none|nil|nan)$/i.test(text) ? "" : text.trim();
}

/** Nine equal marks may be a row of blanks, even if they are dashes: the other rows decide. */
function isBorder(line: string, characters: string[]): boolean {
  if (!RULE.test(line) || !STROKE.test(line)) return false;
  const isBlankRow = characters.length === 9 && new Set(characters).size === 1;
  return !isBlankRow || !isMark(characters[0]) || line.includes("+");
}

/** A row of a drawn grid, where spaces are blanks and the bars show their places. */
function splitDrawn(line: string): string[] | undefined {
  const parts = line.split(BARS);
  const isFramed = parts.length === 5 || parts.length === 11;
  if (isFramed && parts[parts.length - 1].trim() !== "") return undefined;
  const label = isFramed ? groupsOf(parts[0]) : [];
  const inner = isFramed ? parts.slice(1, -1) : parts;
  const cells = inner.length === 9 ? inner : inner.length === 3 ? splitBoxes(inner) : undefined;
  return cells && [...label, ...cells.map((cell) => cell.trim())];
}

function splitBoxes(boxes: string[]): string[] | undefined {
  const layout = BOX_LAYOUTS.find((pattern) => boxes.every((box) => pattern.test(box)));
  return layout && boxes.flatMap((box) => layout.exec(box)?.slice(1) ?? []);
}
