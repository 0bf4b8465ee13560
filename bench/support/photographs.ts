// Wicht and Hennebert's photographs, and the one split that both the training and the benchmark use.
import { createHash } from "node:crypto";
import path from "node:path";
import { dataLines } from "./measure";

export interface Photograph {
  file: string;
  givens: number[];
  /** Neither trained nor tuned on. It depends on the puzzle alone, since many photographs show the same one. */
  heldOut: boolean;
}

export const photographs = (): Photograph[] =>
  dataLines("photos/index.jsonl").map((line) => {
    const { file, puzzle } = JSON.parse(line) as { file: string; puzzle: string };
    return {
      file: path.resolve("../shared/data/photos", file),
      givens: [...puzzle].map((letter) => Number(letter) || 0),
      heldOut: createHash("sha256").update(puzzle).digest()[0] % 4 === 0,
    };
  });
