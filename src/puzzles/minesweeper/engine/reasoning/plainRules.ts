// What players see at a glance: one number, two that overlap, and the patterns along a wall.
import { coordinatesOf, type Size } from "../board";
import { decidedAround, type Deduction, type Knowledge } from "./knowledge";
import type { ClueReading, Conclusion } from "./conclusion";

// A named pattern costs less than the pair inside it, so that the name is taught.
const EFFORT = { single: 1, wall: 2, namedPair: 4, pair: 5 };

export function singles(knowledge: Knowledge, numbers: readonly ClueReading[]): Deduction[] {
  return numbers.flatMap((number) => {
    const { cells, needs } = number;
    if (needs !== 0 && needs !== cells.length) return [];
    const step: Conclusion =
      needs === 0
        ? { rule: "satisfied", number, mines: [], safe: cells }
        : { rule: "full", number, mines: cells, safe: [] };
    return knowledge.deduce(step, EFFORT.single, decidedAround([number]));
  });
}

export function pairs(knowledge: Knowledge, numbers: readonly ClueReading[], size: Size): Deduction[] {
  const touching = new Map<number, ClueReading[]>();
  for (const number of numbers) {
    for (const cell of number.cells) touching.set(cell, [...(touching.get(cell) ?? []), number]);
  }
  const found: Deduction[] = [];
  for (const larger of numbers) {
    for (const smaller of new Set(larger.cells.flatMap((cell) => touching.get(cell) ?? []))) {
      const mines = without(larger.cells, smaller.cells);
      if (larger.needs - smaller.needs !== mines.length) continue;
      const safe = without(smaller.cells, larger.cells);
      if (mines.length + safe.length === 0) continue;
      const pattern = nameOfPair(larger, smaller, size);
      const shared = without(larger.cells, mines);
      const step: Conclusion = {
        rule: "pair",
        larger,
        smaller,
        shared,
        ...(pattern && { pattern }),
        mines,
        safe,
      };
      const effort = pattern ? EFFORT.namedPair : EFFORT.pair;
      found.push(knowledge.deduce(step, effort, decidedAround([larger, smaller])));
    }
  }
  return found;
}

function nameOfPair(larger: ClueReading, smaller: ClueReading, size: Size): "1-1" | "1-2" | undefined {
  const [a, b] = [coordinatesOf(size, larger.cell), coordinatesOf(size, smaller.cell)];
  if (Math.abs(a.row - b.row) + Math.abs(a.column - b.column) !== 1 || smaller.needs !== 1) return undefined;
  return larger.needs === 1 ? "1-1" : larger.needs === 2 ? "1-2" : undefined;
}

/** Each with the places along the wall that hold its mines. */
const WALLS = [
  { pattern: "1-2-1", needs: [1, 2, 1], mined: [0, 2] },
  { pattern: "1-2-2-1", needs: [1, 2, 2, 1], mined: [1, 2] },
] as const;

export function walls(knowledge: Knowledge, numbers: readonly ClueReading[], { width }: Size): Deduction[] {
  const at = new Map(numbers.map((number) => [number.cell, number]));
  const directions = [
    { along: 1, sides: [width, -width] },
    { along: width, sides: [1, -1] },
  ];
  const found: Deduction[] = [];
  for (const first of numbers.filter(({ needs }) => needs === 1)) {
    for (const { along, sides } of directions) {
      for (const { pattern, needs, mined } of WALLS) {
        const line = needs.flatMap((need, place) => {
          const number = at.get(first.cell + place * along);
          return number?.needs === need ? number : [];
        });
        if (line.length < needs.length) continue;
        for (const side of sides) {
          const wall = line.map(({ cell }) => cell + side);
          if (!facesWall(line, wall)) continue;
          const mines = mined.map((place) => wall[place]);
          const safe = without([...new Set([...wall, ...line.flatMap(({ cells }) => cells)])], mines);
          const step: Conclusion = { rule: "wall", pattern, numbers: line, mines, safe };
          found.push(knowledge.deduce(step, EFFORT.wall, decidedAround(line)));
        }
      }
    }
  }
  return found;
}

/** Whether each number touches the wall's cells beside it, and the inner numbers touch nothing else. */
function facesWall(line: readonly ClueReading[], wall: readonly number[]): boolean {
  return line.every(({ cells }, place) => {
    const beside = wall.slice(Math.max(place - 1, 0), place + 2);
    const onWall = cells.filter((cell) => wall.includes(cell));
    const isEnd = beside.length === 2;
    return (
      onWall.length === beside.length &&
      without(beside, cells).length === 0 &&
      (isEnd || cells.length === beside.length)
    );
  });
}

const without = (cells: readonly number[], others: readonly number[]): number[] =>
  cells.filter((cell) => !others.includes(cell));
