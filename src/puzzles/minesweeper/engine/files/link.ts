// A board in a link: `WIDTHxHEIGHT-START-MINES`, with a base 32 digit for each five cells, the first cell highest.
import { linkError, readLink, writeLink } from "../../../../game/links";
import { MAX_SIDE, MIN_SIDE } from "../board";
import type { KnownBoard } from "../knownBoard";
import { MINE, SAFE } from "../minefield";

const BITS = 5;

export function writeBoardLink(site: string, { width, height, start, minefield }: KnownBoard): string {
  const bits = minefield.replaceAll(MINE, "1").replaceAll(SAFE, "0");
  const digits = bits.replace(/.{1,5}/g, (group) => parseInt(group.padEnd(BITS, "0"), 2).toString(2 ** BITS));
  return writeLink(site, "minesweeper", `${width}x${height}-${start}-${digits}`);
}

/** Undefined if `text` holds no link. */
export function readBoardLink(text: string): KnownBoard | undefined {
  const board = readLink(text, "minesweeper");
  if (board === undefined) return undefined;
  const [, ...parts] = /^(\d+)x(\d+)-(\d+)-([\da-v]+)$/.exec(board) ?? [];
  const [width, height, start] = parts.slice(0, 3).map(Number);
  const digits = parts[3] ?? "";
  const bits = digits.replace(/./g, (digit) =>
    parseInt(digit, 2 ** BITS)
      .toString(2)
      .padStart(BITS, "0"),
  );
  const minefield = bits
    .slice(0, width * height)
    .replaceAll("1", MINE)
    .replaceAll("0", SAFE);
  const mines = minefield.split(MINE).length - 1;
  const isSound =
    [width, height].every((side) => side >= MIN_SIDE && side <= MAX_SIDE) &&
    digits.length === Math.ceil((width * height) / BITS) &&
    minefield[start] === SAFE &&
    mines > 0;
  if (!isSound) throw linkError("damaged");
  return { width, height, mines, minefield, start };
}
