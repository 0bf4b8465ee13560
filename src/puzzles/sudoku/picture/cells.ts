// Cuts out each cell as the classifier sees it: ink on nothing, whatever the colours and the light.

import { levelFor, type Pyramid, quantile, sample } from "./image";
import { cellSide, type Mesh, pointIn } from "./mesh";

/** A cell's width and height, in the classifier's pixels. */
export const SIDE = 28;
/** The part that is clear of the lines begins this far in. */
const MARGIN = 5;

/** A mark with less than this part of the digits' contrast is not brought up to full ink. */
export const FAINT = 0.6;

export interface CellImage {
  /** About 1 for full ink and 0 for paper, row by row. */
  ink: Float32Array;
  /** Its contrast, as a part of that of the grid's digits. */
  strength: number;
}

export interface Tones {
  paper: number;
  /** The contrast of what is darker than the paper, and of what is lighter. */
  dark: number;
  light: number;
}

export function cutCells(pyramid: Pyramid, mesh: Mesh): CellImage[] {
  const size = mesh.length - 1;
  const level = levelFor(pyramid, cellSide(mesh), SIDE);
  const patches = Array.from({ length: size * size }, (_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const patch = new Float32Array(SIDE * SIDE);
    // Four samples to a pixel, so that no thin stroke falls between them.
    for (let y = 0; y < 2 * SIDE; y++) {
      const down = (y + 0.5) / (2 * SIDE);
      const from = pointIn(mesh, row, column, 0, down);
      const to = pointIn(mesh, row, column, 1, down);
      for (let x = 0; x < 2 * SIDE; x++) {
        const right = (x + 0.5) / (2 * SIDE);
        const value = sample(level, from.x + (to.x - from.x) * right, from.y + (to.y - from.y) * right);
        patch[(y >> 1) * SIDE + (x >> 1)] += value / 4;
      }
    }
    return patch;
  });
  const tones = patches.map(tonesOf);
  // The sparsest puzzle still has a digit in a fifth of its cells.
  const [dark, light] = (["dark", "light"] as const).map((kind) =>
    quantile(
      tones.map((each) => each[kind]),
      0.87,
    ),
  );
  const usual = Math.max(dark, light, 0.03);
  return patches.map((patch, cell) => {
    // A selected or coloured cell may be the other way round from the rest.
    const [own, other] =
      dark >= light ? [tones[cell].dark, tones[cell].light] : [tones[cell].light, tones[cell].dark];
    const isReversed = other > 2 * own && other > 0.25 * usual;
    return inked(patch, tones[cell], dark >= light !== isReversed, usual);
  });
}

const inner = new Float32Array((SIDE - 2 * MARGIN) ** 2);

export function tonesOf(patch: Float32Array): Tones {
  for (let y = MARGIN, at = 0; y < SIDE - MARGIN; y++) {
    for (let x = MARGIN; x < SIDE - MARGIN; x++) inner[at++] = patch[y * SIDE + x];
  }
  // A bold digit may fill half of the middle, but not of the ring around it.
  const ring: number[] = [];
  for (let along = 3, far = SIDE - 4; along <= far; along++) {
    ring.push(
      patch[3 * SIDE + along],
      patch[far * SIDE + along],
      patch[along * SIDE + 3],
      patch[along * SIDE + far],
    );
  }
  inner.sort();
  for (let at = 0; at < inner.length; at += 4) ring.push(inner[at]);
  const paper = quantile(ring, 0.5);
  const [darkest, lightest] = [inner[6], inner[inner.length - 7]];
  return {
    paper,
    dark: Math.max(0, paper - darkest) / (paper + 20),
    light: Math.max(0, lightest - paper) / (lightest + 20),
  };
}

/** Faint marks stay faint, since they may be noise or the other side of the page. */
export function inked(
  patch: Float32Array,
  { paper, dark, light }: Tones,
  isDark: boolean,
  usual: number,
): CellImage {
  const own = isDark ? dark : light;
  const full = Math.max(own, FAINT * usual);
  const gain = (isDark ? -1 : 1 - light) / ((paper + 20) * full);
  const ink = patch.map((value) => Math.max(-0.5, Math.min(1.25, (value - paper) * gain)));
  return { ink, strength: own / usual };
}

/** A quarter turn clockwise for each of `turns`. */
export function turnedInk(ink: Float32Array, turns: number): Float32Array {
  if (turns === 0) return ink;
  const once = ink.map((_, at) => ink[(SIDE - 1 - (at % SIDE)) * SIDE + Math.floor(at / SIDE)]);
  return turnedInk(once, turns - 1);
}
