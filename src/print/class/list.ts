// A class list, from cells, a file or a paste.
import { parse as parseCsv, unparse } from "papaparse";
import { PuzzleError } from "../../common/errors";
import { fileError } from "../../common/files/faults";
import { LINE_END } from "../../common/files/lines";
import { oneLine } from "../layout/text";
import { LONGEST_NAME, type Pupil, requireClassSize } from "./settings";

const NAME =
  /^((pupil|student|child|full|first|last|given|family|fore|sur)('?s)?[ _]?)?names?$|^(pupil|student)s?$|^(名前|なまえ|氏名|姓|名|名字|苗字|(児童|生徒)(名|氏名)?)$/i;
const GROUP = /^(ability )?(group|set|level|table|team)$|^(グループ|班|レベル|難易度|コース)$/i;
/** The one that is on the most lines is taken, and of equals, the first. */
const SEPARATORS = ["\t", ";", ",", "，", "、"];
const FENCE = /^```\w*$/;
const NUMBER = /^\p{N}+\.?$/u;
/** A title can stand above the headings. */
const ROWS_BEFORE_HEADINGS = 4;
/** A column with more different texts than this, which seldom repeat, is the rest of the name. */
const MOST_GROUPS = 6;

interface Row {
  /** From 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

interface Columns {
  readonly names: readonly number[];
  readonly group: number;
}

const textsIn = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column]).filter(Boolean);

function holdsGroups(rows: readonly Row[], column: number): boolean {
  const texts = textsIn(rows, column);
  return new Set(texts).size <= Math.max(MOST_GROUPS, texts.length / 2);
}

/** Without headings: perhaps a number, then the name in one column or more, then perhaps a group. */
function columnsOf(rows: readonly Row[]): Columns {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const used = Array.from({ length: width }, (_, column) => column).filter(
    (column) => textsIn(rows, column).length > 0,
  );
  if (used.length > 1 && textsIn(rows, used[0]).every((text) => NUMBER.test(text))) used.shift();
  const last = used[used.length - 1];
  return used.length > 1 && holdsGroups(rows, last)
    ? { names: used.slice(0, -1), group: last }
    : { names: used, group: -1 };
}

/** The one column after the names is the group, whatever it is called. */
function columnsUnder(heads: readonly string[], rows: readonly Row[]): Columns {
  const names = [...heads.keys()].filter((column) => NAME.test(heads[column]));
  const after = [...heads.keys()].filter((column) => heads[column] && column > names[names.length - 1]);
  const named = heads.findIndex((head) => GROUP.test(head));
  return { names, group: named < 0 && after.length === 1 && holdsGroups(rows, after[0]) ? after[0] : named };
}

export function pupilsIn(table: readonly (readonly unknown[])[]): Pupil[] {
  const filled = table
    .map((cells, index) => ({ line: index + 1, cells: cells.map((cell) => oneLine(String(cell ?? ""))) }))
    .filter(({ cells }) => cells.some(Boolean));
  const headings = filled
    .slice(0, ROWS_BEFORE_HEADINGS + 1)
    .findIndex(({ cells }) => cells.some((cell) => NAME.test(cell)));
  const rows = filled.slice(headings + 1);
  requireClassSize(rows.length);
  const { names, group } = headings < 0 ? columnsOf(rows) : columnsUnder(filled[headings].cells, rows);
  return rows.map(({ line, cells }) => {
    const name = names
      .map((column) => cells[column])
      .filter(Boolean)
      .join(" ");
    if (name && name.length <= LONGEST_NAME) return { name, group: cells[group] ?? "" };
    const details = { fault: name ? "long-name" : "no-name", line, most: LONGEST_NAME };
    throw new PuzzleError("bad-format", `Line ${line} has no usable name`, { details });
  });
}

export function pupilsInText(text: string): Pupil[] {
  const lines = text.split(LINE_END).map((line) => (FENCE.test(line) ? "" : line));
  const linesWith = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  const delimiter = SEPARATORS.reduce((best, mark) => (linesWith(mark) > linesWith(best) ? mark : best));
  const { data, errors } = parseCsv<string[]>(lines.join("\n"), { delimiter, newline: "\n" });
  // Or the names after it would run together as one.
  const open = errors.find(({ code }) => code === "MissingQuotes");
  if (open) throw fileError("open-quote", { line: (open.row ?? 0) + 1 });
  return pupilsIn(data);
}

/** As a person would type it, unless that would be read otherwise. */
export function textOfList(pupils: readonly Pupil[]): string {
  const plain = pupils.map(({ name, group }) => (group ? `${name}, ${group}` : name)).join("\n");
  const isSame = !/[";，、]/.test(plain) && JSON.stringify(pupilsInText(plain)) === JSON.stringify(pupils);
  return isSame
    ? plain
    : unparse([["Name", "Group"], ...pupils.map(({ name, group }) => [name, group])], {
        delimiter: "\t",
        newline: "\n",
      });
}
