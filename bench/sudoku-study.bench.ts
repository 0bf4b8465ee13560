import {
  explain,
  findSteps,
  generatePuzzle,
  type Mark,
  type Puzzle,
  type Step,
  type Technique,
  TECHNIQUES,
} from "../src/puzzles/sudoku/engine";
import { cpuSeconds, dataLines, report } from "./support/measure";

const SEEDS = 10;

const records = <Record>(file: string): Record[] =>
  dataLines(`sudoku/${file}`).map((line) => JSON.parse(line) as Record);
const keyOf = (marks: Mark[]): string =>
  marks
    .map(({ cell, digit }) => `${cell}:${digit}`)
    .sort()
    .join();

const variants = records<{ puzzle: Puzzle; solution: number[] }>("variants.jsonl");
const paths = variants.map(({ puzzle }) => explain(puzzle));
const isSound = (steps: Step[], solution: number[]): boolean =>
  steps.every(
    ({ placements, eliminations }) =>
      placements.every(({ cell, digit }) => solution[cell] === digit) &&
      eliminations.every(({ cell, digit }) => solution[cell] !== digit),
  );
const sound = paths.filter((steps, index) => isSound(steps, variants[index].solution)).length;
const trials = paths.filter((steps) => steps.some(({ technique }) => technique === "trial")).length;
report("variants explained without a false step", `${sound} of ${paths.length}`, {
  text: "all",
  met: sound === paths.length,
});
report("of those, need trial", `${trials}`, { text: "at most 5%", met: trials <= 0.05 * paths.length });

const cases = records<{ puzzle: Puzzle; technique: Technique; eliminations: Mark[] }>(
  "technique-cases.jsonl",
);
const found = cases.filter(({ puzzle, technique, eliminations }) =>
  findSteps(puzzle, technique).some((step) => keyOf(step.eliminations) === keyOf(eliminations)),
).length;
report("technique cases found as one step", `${found} of ${cases.length}`, {
  text: "at least 97%",
  met: found >= 0.97 * cases.length,
});

const listing = cases
  .filter((_, index) => index % 4 === 0)
  .map(({ puzzle }) => 1000 * cpuSeconds(() => findSteps(puzzle)));
const mean = listing.reduce((sum, time) => sum + time) / listing.length;
report(
  "findSteps, all techniques",
  `mean ${mean.toFixed(0)} ms, longest ${Math.max(...listing).toFixed(0)} ms`,
);

const [slowest] = TECHNIQUES.map((technique) => {
  const times = Array.from({ length: SEEDS }, (_, seed) =>
    cpuSeconds(() => generatePuzzle({ technique, seed })),
  );
  return { technique, seconds: Math.max(...times) };
}).sort((one, other) => other.seconds - one.seconds);
report(
  `practice, the slowest of ${SEEDS} seeds of ${TECHNIQUES.length} techniques`,
  `${slowest.seconds.toFixed(2)} s (${slowest.technique})`,
  {
    text: "at most 2 s",
    met: slowest.seconds <= 2,
  },
);
