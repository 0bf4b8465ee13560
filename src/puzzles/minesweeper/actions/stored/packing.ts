// Every move saves its game, so a game is packed: the minefield takes a bit for each cell, the cover grows only
// with the edge of what was open at the start, and a move takes about eight characters.
import type { Move } from "../../engine/game";
import { MINE, type Minefield, SAFE } from "../../engine/minefield";

/** "###oF" is "3#oF". */
export const toRuns = (cover: string): string =>
  cover.replace(/(.)\1+/g, (run, state: string) => run.length + state);

export function fromRuns(runs: string, cells: number): string {
  let cover = "";
  for (const [, length, state] of runs.matchAll(/(\d{0,5})(.)/gs)) {
    cover += state.repeat(Number(length || 1));
    if (cover.length > cells) break;
  }
  return cover;
}

/** Base64, with the first cell in the lowest bit of the first byte. */
export function toBits(minefield: Minefield): string {
  const bytes = new Uint8Array(Math.ceil(minefield.length / 8));
  for (let cell = 0; cell < minefield.length; cell++)
    if (minefield[cell] === MINE) bytes[cell >> 3] |= 1 << (cell % 8);
  return btoa(String.fromCharCode(...bytes));
}

export function fromBits(bits: string, cells: number): Minefield {
  const bytes = atob(bits);
  const isMine = (cell: number): boolean => (bytes.charCodeAt(cell >> 3) & (1 << (cell % 8))) !== 0;
  return Array.from({ length: cells }, (_, cell) => (isMine(cell) ? MINE : SAFE)).join("");
}

const KINDS = ["open", "flag", "chord", "hint", "take-back", "pause", "away", "resume"] as const;
const MOVE = /^([a-z])(\d*)([+-]\d+)$/;

/** "o12+1700000000000 f7+850": the kind's initial, the cell, and the milliseconds since the move before. */
export function packMoves(moves: readonly Move[]): string {
  return moves
    .map((move, index) => {
      const delay = Math.round(move.at) - Math.round(moves[index - 1]?.at ?? 0);
      return `${move.kind[0]}${"cell" in move ? move.cell : ""}${delay < 0 ? "" : "+"}${delay}`;
    })
    .join(" ");
}

/** The first opening gets `minefield`, if there is one to carry. */
export function unpackMoves(text: string, minefield: Minefield | undefined): Move[] {
  let at = 0;
  let carried = minefield;
  return (text ? text.split(" ") : []).map((word): Move => {
    const [, initial, cell, delay] = MOVE.exec(word) ?? [];
    const kind = KINDS.find((name) => name[0] === initial);
    if (!kind) throw new Error(`Not a move: ${word}`);
    at += Number(delay);
    if (kind !== "open" && kind !== "flag" && kind !== "chord") return { kind, at };
    const move = { kind, cell: parseInt(cell), at };
    if (kind !== "open" || !carried) return move;
    carried = undefined;
    return { ...move, minefield };
  });
}
