import { generatePuzzle, type Puzzle, rate, solve } from "../src/puzzles/sudoku/engine";
import { cpuSeconds, dataLines, peakMegabytes, report, runPeer } from "./support/measure";
import { loadPeer, peerText } from "./support/variantPeer";

const ROUNDS = 5;
const GENERATED = 60;

const read = (file: string): { kind?: string; puzzle: Puzzle }[] =>
  dataLines(`sudoku/${file}`).map((line) => JSON.parse(line));
const variants = read("variants.jsonl");
const ofKind = (kind: string): Puzzle[] =>
  variants.filter((each) => each.kind === kind).map(({ puzzle }) => puzzle);

const PROVING = [
  { name: "diagonal", puzzles: ofKind("diagonal"), required: 8 },
  { name: "jigsaw", puzzles: ofKind("jigsaw"), required: 8 },
  { name: "16×16", puzzles: ofKind("16x16"), required: 5 },
  { name: "killer", puzzles: ofKind("killer"), required: 5 },
];

const GENERATING = [
  { name: "jigsaw", kind: { jigsaw: true }, peerKind: "9jdi" },
  { name: "killer", kind: { killer: true }, peerKind: "3x3kdi" },
  { name: "16×16", kind: { size: 16 }, peerKind: "4x4di" },
];

/** Milliseconds of CPU for each item, in the best of some rounds that last at least 0.2 s. Both sides are timed so. */
async function bestTime<Item>(
  items: Item[],
  isUnique: (item: Item) => Promise<boolean> | boolean,
): Promise<number> {
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const before = process.cpuUsage();
    let [milliseconds, count] = [0, 0];
    for (; milliseconds < 200; count += items.length) {
      for (const item of items)
        if (!(await isUnique(item))) throw new Error("A puzzle was not proved unique");
      const { user, system } = process.cpuUsage(before);
      milliseconds = (user + system) / 1000;
    }
    best = Math.min(best, milliseconds / count);
  }
  return best;
}

function compare(
  name: string,
  ours: number,
  theirs: number | undefined,
  required: number,
  goal: number,
): void {
  const figure = `${ours.toFixed(3)} ms a puzzle`;
  if (theirs === undefined) return report(name, figure);
  report(name, `${figure}, ${(theirs / ours).toFixed(1)}× as fast as the peer's ${theirs.toFixed(1)} ms`, {
    text: `${required}×, with a goal of ${goal}×`,
    met: theirs >= required * ours,
  });
}

function compareGenerating(): void {
  for (const { name, kind, peerKind } of GENERATING) {
    const puzzles: Puzzle[] = [];
    const make = (seed: number): Puzzle => generatePuzzle({ ...kind, level: "medium", seed });
    for (let seed = 1; seed <= GENERATED / 2; seed++) make(-seed);
    const seconds = cpuSeconds(() => {
      for (let seed = 0; seed < GENERATED; seed++) puzzles.push(make(seed));
    });
    // `rate` throws unless a puzzle is unique.
    if (puzzles.some((puzzle) => rate(puzzle).level !== "medium")) throw new Error(`A ${name} is not medium`);
    const peer = runPeer("sgt-solo", ["--generate", String(GENERATED), peerKind]);
    if (!peer) report("sgt-solo", "not installed, so there is nothing to compare with");
    const each = (total: number): number => (1000 * total) / GENERATED;
    compare(`generate a medium ${name}`, each(seconds), peer && each(peer.seconds), 1, 3);
  }
}

async function main(): Promise<void> {
  const ours: number[] = [];
  for (const { puzzles } of PROVING)
    ours.push(await bestTime(puzzles, (each) => solve(each).status === "unique"));
  compareGenerating();
  // Read before the peer is loaded into this process.
  const peak = peakMegabytes();
  report("peak memory", `${peak.toFixed(0)} MB`, { text: "within 200 MB", met: peak <= 200 });

  const peer = await loadPeer();
  if (!peer) report("Interactive Sudoku Solver", "ISS_DIR is not set, so there is nothing to compare with");
  for (const [index, { name, puzzles, required }] of PROVING.entries()) {
    const theirs =
      peer &&
      (await bestTime(puzzles.map(peerText), async (text) => (await peer.countSolutions(text, 2)) === 1));
    compare(`prove a ${name} unique`, ours[index], theirs, required, 10);
  }
}

void main();
