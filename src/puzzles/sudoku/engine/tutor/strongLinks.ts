// Short chains on one digit. Two strong links make a Skyscraper, Kite or Turbot Fish; more make an X-Chain.
// An end of a link may be a group: the cells where a box and a line cross.

import type { CandidateGrid } from "./board";
import { type CellSet, cellsOf, meet, peerSetsOf, seeingAll, setOf } from "./cellSet";
import { type Geometry, keptFor } from "./geometry";
import { bitOf, sizeOf } from "./masks";
import type { OnStep } from "./rung";
import { type Link, makeStep, type Mark, type Step, type Technique } from "./step";

interface End {
  cells: number[];
  /** The units that hold all its cells, as `Geometry` masks them. */
  lines: number;
  areas: number;
  /** The digit's candidates that see all its cells. */
  seenBy: CellSet;
}

interface Arrow {
  unit: number;
  from: End;
  to: End;
  members: CellSet;
  grouped: boolean;
  /** The arrows that can follow it in a chain. */
  next: Arrow[];
}

interface Found {
  digit: number;
  arrows: Arrow[];
  closed: boolean;
  tenths: number;
  eliminations: Mark[];
}

/** The easiest chain of exactly `length` strong links; among equals, the one that eliminates most. */
export function findStrongLinks(board: CandidateGrid, length: number, baseRating: number): Step | undefined {
  let best: Found | undefined;
  forEachUsefulChain(board, length, (digit, arrows, closed) => {
    const tenths = extraTenths(board.geometry, arrows);
    if (best && tenths > best.tenths) return;
    const eliminations = victimsOf(arrows, closed).map((cell) => ({ cell, digit }));
    if (eliminations.length > (best?.tenths === tenths ? best.eliminations.length : 0)) {
      best = { digit, arrows: [...arrows], closed, tenths, eliminations };
    }
  });
  return best && toStep(board, best, baseRating);
}

/** For each technique and result, the easiest chain. One that closes is also listed as if it did not. */
export function listStrongLinks(
  board: CandidateGrid,
  length: number,
  baseRating: number,
  visit: OnStep,
): void {
  const easiest = new Map<string, Found>();
  forEachUsefulChain(board, length, (digit, arrows, closes) => {
    for (const closed of closes ? [true, false] : [false]) {
      const victims = victimsOf(arrows, closed);
      if (victims.length === 0) continue;
      const eliminations = victims.map((cell) => ({ cell, digit }));
      const found = {
        digit,
        arrows: [...arrows],
        closed,
        tenths: extraTenths(board.geometry, arrows),
        eliminations,
      };
      const key = `${techniqueOf(board.geometry, found)} ${digit} ${victims}`;
      if (found.tenths < (easiest.get(key)?.tenths ?? Infinity)) easiest.set(key, found);
    }
  });
  for (const found of easiest.values()) visit(toStep(board, found, baseRating));
}

/**
 * By length and digit, how many candidates the digit had when it was last found to have no such chain.
 * A board only loses candidates, so the same number means the same ones.
 */
const barrenCounts = keptFor<CandidateGrid, Map<number, number>>(() => new Map());

/** The chains that eliminate something. */
function forEachUsefulChain(
  board: CandidateGrid,
  length: number,
  visit: (digit: number, arrows: Arrow[], closed: boolean) => void,
): void {
  const { geometry } = board;
  const barren = barrenCounts(board);
  for (let digit = 1; digit <= geometry.size; digit++) {
    let count = 0;
    for (let row = 0; row < geometry.size; row++) count += sizeOf(board.placesOf(row, digit));
    const key = 32 * length + digit;
    if (count <= 2 * length || barren.get(key) === count) continue;
    barren.set(key, count);
    const cells = geometry.cells.filter((cell) => board.has(cell, digit));
    forEachChain(arrowsOf(board, digit, setOf(geometry, cells)), length, (arrows) => {
      const first = arrows[0].from;
      const last = arrows[length - 1].to;
      const closed = excludes(last, first);
      if (!(closed || meet(first.seenBy, last.seenBy)) || !hasVictim(arrows, closed)) return;
      barren.delete(key);
      visit(digit, arrows, closed);
    });
  }
}

const excludes = (end: End, other: End): boolean =>
  ((end.lines & other.lines) | (end.areas & other.areas)) !== 0;

function forEachChain(arrows: Arrow[], length: number, visit: (chain: Arrow[]) => void): void {
  for (const arrow of arrows) {
    for (const other of arrows) {
      if (excludes(arrow.to, other.from) && !meet(arrow.members, other.members)) arrow.next.push(other);
    }
  }
  const chain = new Array<Arrow>(length);
  const extend = (choices: Arrow[], at: number): void => {
    for (const arrow of choices) {
      let overlaps = false;
      for (let earlier = 0; earlier < at - 1; earlier++)
        overlaps ||= meet(chain[earlier].members, arrow.members);
      if (overlaps) continue;
      chain[at] = arrow;
      if (at === length - 1) visit(chain);
      else extend(arrow.next, at + 1);
    }
  };
  extend(arrows, 0);
}

/** The candidates outside a chain that see both its ends; for a loop, both sides of any joint. */
const victimsOf = (arrows: Arrow[], closed: boolean): number[] =>
  cellsOf(arrows[0].members.map((_, word) => victimsInWord(arrows, closed, word)));

function hasVictim(arrows: Arrow[], closed: boolean): boolean {
  for (let word = 0; word < arrows[0].members.length; word++)
    if (victimsInWord(arrows, closed, word) !== 0) return true;
  return false;
}

function victimsInWord(arrows: Arrow[], closed: boolean, word: number): number {
  let victims = 0;
  for (let at = closed ? 0 : arrows.length - 1; at < arrows.length; at++) {
    victims |= arrows[at].to.seenBy[word] & arrows[(at + 1) % arrows.length].from.seenBy[word];
  }
  for (const { members } of arrows) victims &= ~members[word];
  return victims;
}

/** Every strong link of a digit, in both directions. */
function arrowsOf(board: CandidateGrid, digit: number, candidates: CellSet): Arrow[] {
  const { geometry } = board;
  const peerSets = peerSetsOf(geometry);
  const segments = segmentsOf(geometry);
  const endOf = (cells: number[]): End => {
    let [lines, areas] = [-1, -1];
    for (const cell of cells) {
      lines &= geometry.lineMask[cell];
      areas &= geometry.areaMask[cell];
    }
    return { cells, lines, areas, seenBy: seeingAll(peerSets, cells, candidates) };
  };
  const arrows: Arrow[] = [];
  for (let unit = 0; unit < segments.length; unit++) {
    const places = board.placesOf(unit, digit);
    for (const half of halvesOf(segments[unit], places)) {
      const [from, to] = [endOf(geometry.cellsAt(unit, half)), endOf(geometry.cellsAt(unit, places & ~half))];
      const members = setOf(geometry, geometry.cellsAt(unit, places));
      const grouped = sizeOf(places) > 2;
      arrows.push(
        { unit, from, to, members, grouped, next: [] },
        { unit, from: to, to: from, members, grouped, next: [] },
      );
    }
  }
  return arrows;
}

/** For each box, the positions where each line crosses it; for each line, where each box does. */
const segmentsOf = keptFor((geometry: Geometry) =>
  geometry.units.map((cells, unit) =>
    (geometry.isBox(unit) ? geometry.lines : geometry.boxes)
      .map((other) =>
        cells.reduce((mask, cell, at) => (geometry.isIn(other, cell) ? mask | (1 << at) : mask), 0),
      )
      .filter((mask) => mask !== 0),
  ),
);

/** The ways to split a digit's places in two ends, each given by one of its ends. */
function halvesOf(segments: number[], places: number): number[] {
  if (sizeOf(places) <= 2) return sizeOf(places) === 2 ? [places & -places] : [];
  const halves: number[] = [];
  for (const segment of segments) {
    const half = places & segment;
    const rest = places & ~segment;
    if (half === 0 || rest === 0 || halves.includes(rest)) continue;
    if (segments.some((other) => (rest & ~other) === 0)) halves.push(half);
  }
  return halves;
}

/** A link on a diagonal is rated and named like one in a box. */
function extraTenths(geometry: Geometry, arrows: Arrow[]): number {
  if (arrows.some(({ grouped }) => grouped)) return 3;
  const inBox = arrows.some(({ unit }) => unit >= geometry.firstBox);
  const inRow = arrows.some(({ unit }) => geometry.isRow(unit));
  const inColumn = arrows.some(({ unit }) => geometry.isColumn(unit));
  return Number(inBox) + Number(inRow && inColumn);
}

function techniqueOf(geometry: Geometry, { arrows, closed }: Found): Technique {
  if (closed) return "x-cycle";
  if (arrows.length > 2) return "x-chain";
  if (arrows.some(({ grouped }) => grouped)) return "grouped-turbot-fish";
  if (arrows.some(({ unit }) => unit >= geometry.firstBox)) return "turbot-fish";
  return geometry.isRow(arrows[0].unit) === geometry.isRow(arrows[1].unit) ? "skyscraper" : "two-string-kite";
}

function toStep(board: CandidateGrid, found: Found, baseRating: number): Step {
  const { digit, arrows, closed, tenths, eliminations } = found;
  const ends = arrows.flatMap(({ from, to }) => [from.cells, to.cells]);
  const stops = closed ? [...ends, ends[0]] : ends;
  const links: Link[] = stops.slice(1).map((end, index) => ({
    from: { cell: stops[index][0], digit },
    to: { cell: end[0], digit },
    strong: index % 2 === 0,
  }));
  const units = arrows.map(({ unit }) => unit);
  return makeStep({
    technique: techniqueOf(board.geometry, found),
    rating: baseRating + tenths / 10,
    eliminations,
    focus: { units: [...new Set(units)], digit },
    units,
    cells: ends.flat(),
    candidates: board.marksIn(ends.flat(), bitOf(digit)),
    links,
    proof: {
      kind: "strong-links",
      digit,
      links: arrows.map(({ unit, from, to }) => ({ unit, from: from.cells, to: to.cells })),
      closed,
    },
  });
}
