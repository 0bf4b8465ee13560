// Measures and follows ruled lines, a cell's edge at a time, so that a line may bend.

import { between, type Grey, plus, type Point, sample } from "./image";

/** 1 where lines are darker than the cells, -1 where they are lighter. */
export type Polarity = 1 | -1;

export interface PaperTones {
  level: Grey;
  polarity: Polarity;
}

/** Offsets are counted in this part of a cell. */
const STEP = 1 / 32;
/** Paper is looked for this many steps to each side of a line, and half as many for a thin one. */
const FLANK = 4;
/** An edge is judged in pieces, so that a digit's stroke, which spans only some, is no line. */
const PIECES = 5;
export const FULL_REACH = 9;

const brightness = new Float32Array(2 * (FULL_REACH + FLANK) + 1);
const lowest = new Float32Array(2 * FULL_REACH + 1);

/** The contrast of a line from `from` to `to`, for each offset along `across` from `-reach` to `reach` steps. */
export function edgeProfile(
  paper: PaperTones,
  from: Point,
  to: Point,
  across: Point,
  reach: number,
): number[] {
  const { level, polarity } = paper;
  const secondLowest = new Array<number>(2 * reach + 1).fill(1.5);
  lowest.fill(1.5);
  const alongX = (to.x - from.x) / (PIECES + 1);
  const alongY = (to.y - from.y) / (PIECES + 1);
  for (let piece = 1; piece <= PIECES; piece++) {
    for (let index = 0; index <= 2 * (reach + FLANK); index++) {
      const offset = (index - reach - FLANK) * STEP;
      const x = from.x + alongX * piece + across.x * offset;
      const y = from.y + alongY * piece + across.y * offset;
      const sum =
        sample(level, x - alongX / 4, y - alongY / 4) + sample(level, x + alongX / 4, y + alongY / 4);
      brightness[index] = (sum / 2) * polarity;
    }
    for (let index = 0; index <= 2 * reach; index++) {
      const at = index + FLANK;
      // Pencil marks may lie in the wider flanks.
      const narrow = depthAt(at, FLANK / 2);
      const depth = (narrow + 2 * Math.max(narrow, depthAt(at, FLANK))) / 3;
      // As a part of the light there, so that a shadow does not weaken it.
      const contrast = depth / (Math.abs(brightness[at]) + Math.abs(depth) + 20);
      secondLowest[index] = Math.min(secondLowest[index], Math.max(lowest[index], contrast));
      lowest[index] = Math.min(lowest[index], contrast);
    }
  }
  return secondLowest.map((contrast) => Math.max(0, contrast));
}

/** A valley counts fully, and a step, as between two colours, a little. */
function depthAt(at: number, flank: number): number {
  const before = brightness[at - flank];
  const after = brightness[at + flank];
  return 0.85 * Math.min(before, after) + 0.15 * Math.max(before, after) - brightness[at];
}

export interface Traced {
  points: Point[];
  /** The contrast of each edge. */
  contrasts: number[];
}

/**
 * Moves each point along its `across`, which is a cell long, onto the best smooth line nearby (Viterbi's method).
 * `usual` is the contrast of a thin line.
 */
export function traceLine(
  paper: PaperTones,
  points: Point[],
  across: Point[],
  usual: number,
  reach: number,
): Traced {
  const profiles = points
    .slice(1)
    .map((to, edge) => edgeProfile(paper, points[edge], to, between(across[edge], across[edge + 1]), reach));
  let scores = new Array<number>(2 * reach + 1).fill(0);
  const cameFrom = profiles.map((profile) => {
    const from = scores.map((_, index) => {
      let best = index;
      for (let other = Math.max(0, index - 4); other <= Math.min(2 * reach, index + 4); other++) {
        if (scores[other] - bendCost(index - other) > scores[best] - bendCost(index - best)) best = other;
      }
      return best;
    });
    scores = from.map((other, index) => {
      const gain = profile[index] / (profile[index] + usual) - 0.003 * (index - reach) ** 2;
      return scores[other] - bendCost(index - other) + gain;
    });
    return from;
  });
  const path: number[] = [];
  for (let edge = profiles.length - 1, at = scores.indexOf(Math.max(...scores)); edge >= 0; edge--) {
    path[edge] = at;
    at = cameFrom[edge][at];
  }
  const offsetAt = (index: number): number =>
    (path[Math.max(0, index - 1)] + path[Math.min(path.length - 1, index)]) / 2 - reach;
  return {
    points: points.map((point, index) => plus(point, across[index], offsetAt(index) * STEP)),
    contrasts: path.map((at, edge) => profiles[edge][at]),
  };
}

const bendCost = (steps: number): number => 0.025 * steps * steps;
