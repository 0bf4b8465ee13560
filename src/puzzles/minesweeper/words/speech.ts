// What a screen reader is told: the result of a move, and the cells that a key asks for.
import type { Words } from "../../../common/words";
import type { NameCell } from "../../../common/words/parts";
import { translated } from "../../../common/words/translated";
import { type Size, coordinatesOf, neighboursOf } from "../engine/board";
import type { GameState } from "../engine/game";
import { type Tile, tilesOf } from "../engine/picture";
import { COVERED, FLAGGED, OPENED, minesLeft, statusOf } from "../engine/rules";
import { boardWords } from ".";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const speechWords = /* @__PURE__ */ translated(
  {
    readingKeys: "R reads the row, C the column, and N the neighbours.",
    statusKey: "S says what is left.",
    list: (parts: readonly string[]): string => `${parts.join("; ")}.`,
    range: (first: string, last: string): string => `${first} to ${last}`,
    around: (cell: string): string => `Around ${cell}:`,
    opened: (count: number): string => `${counted(count, "cell")} opened.`,
    flagged: (cell: string): string => `Flag on ${cell}.`,
    unflagged: (cell: string): string => `Flag off ${cell}.`,
    minesLeft: (count: number): string => `${counted(count, "mine")} left.`,
    covered: (count: number): string => `${counted(count, "cell")} covered.`,
    hit: (cell: string): string => `Mine at ${cell}.`,
    nothingOpened: "Nothing opened.",
    isOpen: "An open cell takes no flag.",
    keptShut: "Its flag keeps it shut.",
    newBoard: "New board.",
    wentBack: "Back to an earlier position.",
    paused: "Paused.",
    resumed: "Resumed.",
  },
  {
    readingKeys: "R で行、C で列、N で周りのマスを読み上げます。",
    statusKey: "S で残りの数を読み上げます。",
    list: (parts) => `${parts.join("。")}。`,
    range: (first, last) => `${first} から ${last}`,
    around: (cell) => `${cell} の周り。`,
    opened: (count) => `${count} マス開きました。`,
    flagged: (cell) => `${cell} に旗を立てました。`,
    unflagged: (cell) => `${cell} の旗を外しました。`,
    minesLeft: (count) => `残りの地雷は ${count} 個です。`,
    covered: (count) => `未開のマスは ${count} 個です。`,
    hit: (cell) => `${cell} で地雷を踏みました。`,
    nothingOpened: "何も開きませんでした。",
    isOpen: "開いたマスには旗を立てられません。",
    keptShut: "旗があるため開きません。",
    newBoard: "新しい盤面です。",
    wentBack: "前の局面に戻りました。",
    paused: "一時停止しました。",
    resumed: "再開しました。",
  },
);

export function nameOfTile(tile: Tile, { tiles }: ReturnType<typeof boardWords>): string {
  return typeof tile === "string" ? tiles[tile] : tile ? String(tile) : tiles.empty;
}

/** A board, as far as it shows. */
export interface Readable {
  readonly size: Size;
  readonly tiles: readonly Tile[];
  readonly nameCell: NameCell;
}

export type ReadOutScope = "row" | "column" | "neighbours";

/** Each of `runs` is one cell, or the ends of a line of like ones. */
function list({ tiles, nameCell }: Readable, runs: readonly (readonly number[])[], words: Words): string {
  const [speech, text] = [speechWords(words), boardWords(words)];
  return speech.list(
    runs.map(([first, last]) => {
      const place = last === undefined ? nameCell(first) : speech.range(nameCell(first), nameCell(last));
      return text.cell([place, nameOfTile(tiles[first], text)]);
    }),
  );
}

const singly = (cells: Iterable<number>): number[][] => Array.from(cells, (cell) => [cell]);

export function readOut(board: Readable, reading: ReadOutScope, cell: number, words: Words): string {
  const { size, tiles, nameCell } = board;
  if (reading === "neighbours") {
    const around = list(board, singly(neighboursOf(size)[cell]), words);
    return words.sentences([speechWords(words).around(nameCell(cell)), around]);
  }
  const { row, column } = coordinatesOf(size, cell);
  const line =
    reading === "row"
      ? Array.from({ length: size.width }, (_, index) => row * size.width + index)
      : Array.from({ length: size.height }, (_, index) => index * size.width + column);
  const runs: number[][] = [];
  for (const next of line) {
    const run = runs.at(-1);
    if (run && tiles[run[0]] === tiles[next]) run[1] = next;
    else runs.push([next]);
  }
  return list(board, runs, words);
}

export function describeStatus(state: GameState, words: Words): string {
  const speech = speechWords(words);
  const covered = statusOf(state) === "won" ? 0 : state.cover.split(COVERED).length - 1;
  return words.sentences([speech.minesLeft(minesLeft(state)), speech.covered(covered)]);
}

/** As many as a chord opens. More are left to the reading keys. */
const MOST_NAMED = 8;

/** Empty where nothing has changed that a player would see. A win has a message of its own. */
export function describeChange(
  before: GameState,
  after: GameState,
  nameCell: NameCell,
  words: Words,
): string {
  const speech = speechWords(words);
  const isResized = before.width !== after.width || before.height !== after.height;
  if (isResized || (after.clicks === 0 && before.clicks > 0))
    return words.sentences([speech.newBoard, describeStatus(after, words)]);
  if (after.paused !== before.paused) return after.paused ? speech.paused : speech.resumed;
  if (after.hit.length > before.hit.length) return speech.hit(nameCell(after.hit[0]));
  if (after.hit.length < before.hit.length || after.clicks < before.clicks) return speech.wentBack;
  if (after.cover === before.cover) return "";

  const changed = [...after.cover].flatMap((state, cell) => (state === before.cover[cell] ? [] : cell));
  const opened = changed.filter((cell) => after.cover[cell] === OPENED);
  const flags = changed
    .filter((cell) => after.cover[cell] !== OPENED)
    .map((cell) => (after.cover[cell] === FLAGGED ? speech.flagged : speech.unflagged)(nameCell(cell)));
  const isFew = opened.length > 0 && opened.length <= MOST_NAMED;
  return words.sentences([
    opened.length > 0 && speech.opened(opened.length),
    isFew && list({ size: after, tiles: tilesOf(after), nameCell }, singly(opened), words),
    ...flags,
    flags.length > 0 && speech.minesLeft(minesLeft(after)),
  ]);
}
