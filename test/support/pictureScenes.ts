// The kinds of picture that must be read. The tests draw each once, and the benchmark with many puzzles.
import { solve } from "../../src/puzzles/sudoku/engine/solve";
import type { Picture } from "../../src/puzzles/sudoku/picture";
import {
  DARK,
  decoded,
  drawnGrid,
  imageOf,
  type Look,
  FONTS,
  page,
  photographed,
  screenshot,
} from "./pictures";

export interface Scene {
  size?: number;
  draw(givens: number[], seed: number): Promise<Picture>;
}

const shot = (look: Look, size?: number): Scene => ({
  size,
  draw: (givens, seed) => screenshot(givens, { font: FONTS[seed % FONTS.length], ...look }),
});
const photo = (angle: number): Scene => ({
  draw: async (givens, seed) =>
    photographed(await screenshot(givens, { cell: 56, thin: "#777" }), seed, angle),
});
const solutionOf = (givens: number[]): number[] => Array.from(solve({ givens }).solution!);
const isShadedBox = (cell: number): boolean => (Math.floor(cell / 27) + Math.floor((cell % 9) / 3)) % 2 === 0;

function highlights(cell: number): [string, string] | undefined {
  if (cell % 20 === 0) return ["#2456c8", "#fff"];
  if (cell % 9 === 4 || Math.floor(cell / 9) === 4) return ["#dbe7f5", "#124"];
  return cell % 7 === 0 ? ["#ffd966", "#c00"] : undefined;
}

const sheetLines = Array.from(
  { length: 40 },
  (_, at) => `M${at * 32 + 0.5} 0v800M0 ${at * 32 + 0.5}h1280`,
).join("");

export const SCENES: Record<string, Scene> = {
  "a screenshot": shot({}),
  "a dark theme": shot(DARK),
  "a dark theme with black lines": shot({ paper: "#3a3d46", ink: "#fff", thin: "#222", heavy: "#000" }),
  "white lines between tiles": shot({ thin: "#fff", heavy: "#fff", colours: () => ["#d5dde8", "#123"] }),
  "coloured cells": shot({ colours: highlights }),
  "shaded boxes": shot({ colours: (cell) => (isShadedBox(cell) ? ["#ccc", "#000"] : undefined) }),
  "shaded givens": {
    draw: (givens) =>
      screenshot(givens, { colours: (cell) => (givens[cell] ? ["#ddd", "#000"] : undefined) }),
  },
  "pencil marks": shot({ marks: true, cell: 60 }),
  "pencil marks in a dark theme": shot({ ...DARK, marks: true, cell: 60 }),
  "no border": shot({ border: false }),
  "cells of 20 pixels": shot({ cell: 20 }),
  "cells of 150 pixels with hairlines": shot({ cell: 150, thin: "#ccc" }),
  "small digits": shot({ digit: 0.5 }),
  "large digits": shot({ digit: 1 }),
  "6×6": shot({ cell: 70 }, 6),
  "4×4": shot({ cell: 90 }, 4),
  "6×6 in a dark theme": shot(DARK, 6),
  "4×4 with pencil marks": shot({ marks: true, cell: 90 }, 4),
  "a tight crop": { draw: (givens) => page(433, 433, drawnGrid(givens, 0, 0)) },
  "a tight crop of a 4×4": {
    size: 4,
    draw: (givens) => page(241, 241, drawnGrid(givens, 0, 0, { cell: 60 })),
  },
  "a small grid on a large screen": {
    draw: (givens) => page(2560, 1440, drawnGrid(givens, 300, 700, { cell: 34 })),
  },
  "a spreadsheet": {
    draw: (givens) =>
      page(1280, 800, `<path stroke="#ddd" d="${sheetLines}"/>${drawnGrid(givens, 64, 96, { cell: 32 })}`),
  },
  "beside a solution": {
    draw: (givens) =>
      page(
        900,
        480,
        drawnGrid(solutionOf(givens), 20, 30, { cell: 44 }) + drawnGrid(givens, 440, 30, { cell: 44 }),
      ),
  },
  "a photograph": photo(0.15),
  "a photograph at 40°": photo(0.7),
  "a photograph on its side": photo(Math.PI / 2),
  "a photograph upside down": photo(Math.PI),
  "a photograph on its other side": photo(-Math.PI / 2),
  "a blurred photograph": {
    draw: async (givens, seed) => decoded(imageOf(await photo(0).draw(givens, seed)).blur(2)),
  },
};
