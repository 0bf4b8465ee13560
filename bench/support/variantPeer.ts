// Interactive Sudoku Solver, from the checkout that ISS_DIR names.
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Puzzle, Rule } from "../../src/puzzles/sudoku/engine";

interface PeerSolver {
  countSolutions(text: string, limit: number): number | Promise<number>;
}

const NAMES: Record<Exclude<Rule["kind"], "odd" | "even">, string> = {
  "anti-knight": "AntiKnight",
  "anti-king": "AntiKing",
  "non-consecutive": "AntiConsecutive",
  "disjoint-groups": "DisjointSets",
  "all-dots-given": "StrictKropki",
  "all-xv-given": "StrictXV",
  region: "AllDifferent",
  thermometer: "Thermo",
  greater: "Thermo",
  arrow: "Arrow",
  "white-dot": "WhiteDot",
  "black-dot": "BlackDot",
  x: "X",
  v: "V",
  whisper: "Whisper",
  renban: "Renban",
  palindrome: "Palindrome",
  "little-killer": "Sum",
  sandwich: "Lunchbox",
};

/** A puzzle in the peer's words. */
export function peerText({ givens, regions, diagonals, cages = [], rules = [] }: Puzzle): string {
  const size = Math.sqrt(givens.length);
  const name = (cell: number): string =>
    `R${(Math.floor(cell / size) + 1).toString(17)}C${((cell % size) + 1).toString(17)}`;
  function ruleText(rule: Rule): string {
    const cells = "cells" in rule ? rule.cells.map(name) : [];
    if (rule.kind === "odd" || rule.kind === "even") {
      const digits = Array.from({ length: size }, (_, index) => index + 1);
      const allowed = digits.filter((digit) => digit % 2 === Number(rule.kind === "odd")).join("_");
      return `.${cells.map((cell) => `~${cell}_${allowed}`).join("")}`;
    }
    const number = "sum" in rule ? [rule.sum] : rule.kind === "whisper" ? [Math.ceil(size / 2)] : [];
    return `.${[NAMES[rule.kind], ...number, ...(rule.kind === "greater" ? cells.reverse() : cells)].join("~")}`;
  }
  const digits = Array.from(givens, (digit, cell) => (digit ? `~${name(cell)}_${digit}` : "")).join("");
  return [
    `.Shape~${size}x${size}`,
    regions ? `.NoBoxes.Jigsaw~${regions.map((region) => region.toString(17)).join("")}` : "",
    diagonals ? ".Diagonal~1.Diagonal~-1" : "",
    ...cages.map(({ sum, cells }) => `.Cage~${sum}~${cells.map(name).join("~")}`),
    ...rules.map(ruleText),
    digits && `.${digits}`,
  ].join("");
}

export async function importFromPeer<Module>(file: string): Promise<Module | undefined> {
  if (!process.env.ISS_DIR) return undefined;
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
  return import(pathToFileURL(path.resolve(process.env.ISS_DIR, file)).href);
}

export async function loadPeer(): Promise<PeerSolver | undefined> {
  const module = await importFromPeer<{ SimpleSolver: new () => PeerSolver }>("js/sandbox/simple_solver.js");
  return module && new module.SimpleSolver();
}
