// Proving puzzles unique beside Interactive Sudoku Solver, and making killers beside sgt-solo. A person meets the
// engine cold, so each side of each row has a new process, in which the first run is timed as well as the best.
import { execFileSync } from "node:child_process";
import { generatePuzzle, type Puzzle, readPuzzles, solve } from "../src/puzzles/sudoku/engine";
import { dataLines, peakMegabytes, report, runPeer } from "./support/measure";
import { importFromPeer, loadPeer, peerText } from "./support/variantPeer";

/** Milliseconds of CPU for each puzzle. */
interface Times {
  cold: number;
  warm: number;
  megabytes: number;
}

const WARM_MILLISECONDS = 600;
const KILLERS = 30;

const read = (file: string): { kind: string; count: number; puzzle: Puzzle }[] =>
  dataLines(`sudoku/${file}`).map((line) => JSON.parse(line));

const quarterTurned = ({ givens, cages = [] }: Puzzle): Puzzle => ({
  givens,
  cages: cages.map(({ sum, cells }) => ({
    sum,
    cells: cells.map((cell) => 9 * (cell % 9) + 8 - Math.floor(cell / 9)),
  })),
});

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Times rounds of `work`, each for `count` puzzles. The warm time is the best of those after the first. */
async function timesOf(count: number, work: (round: number) => Promise<void> | void): Promise<Times> {
  const rounds: number[] = [];
  for (let warmed = 0; rounds.length < 3 || warmed < WARM_MILLISECONDS;) {
    const before = cpuMilliseconds();
    await work(rounds.length);
    if (rounds.push((cpuMilliseconds() - before) / count) > 1) warmed += cpuMilliseconds() - before;
  }
  return { cold: rounds[0], warm: Math.min(...rounds.slice(1)), megabytes: peakMegabytes() };
}

/** What a child process does. */
async function measure(side: string, puzzles: Puzzle[]): Promise<Times> {
  if (side === "making") {
    return timesOf(KILLERS, (round) => {
      for (let at = 0; at < KILLERS; at++)
        generatePuzzle({ killer: true, level: "medium", seed: KILLERS * round + at });
    });
  }
  const peer = side === "peer" ? await loadPeer() : undefined;
  const texts = puzzles.map(peerText);
  return timesOf(puzzles.length, async () => {
    for (const [at, puzzle] of puzzles.entries()) {
      const isUnique = peer
        ? (await peer.countSolutions(texts[at], 2)) === 1
        : solve(puzzle).status === "unique";
      if (!isUnique) throw new Error("A puzzle was not proved unique");
    }
  });
}

let peak = 0;

function inNewProcess(side: "ours" | "peer" | "making", puzzles: Puzzle[] = []): Times {
  const output = execFileSync(process.execPath, [process.argv[1], side, JSON.stringify(puzzles)], {
    encoding: "utf8",
  });
  const times: Times = JSON.parse(output);
  if (side !== "peer") peak = Math.max(peak, times.megabytes);
  return times;
}

const ms = (time: number): string => `${time.toPrecision(3)} ms`;
const times = (ratio: number): string => `${ratio.toFixed(1)}×`;

/** Prints a row, and gives how many times as fast as the peer we are. */
function prove(
  name: string,
  puzzles: Puzzle[],
): { cold: number; warm: number; peerWarm: number } | undefined {
  const ours = inNewProcess("ours", puzzles);
  const theirs = process.env.ISS_DIR ? inNewProcess("peer", puzzles) : undefined;
  const figures = (["cold", "warm"] as const).map(
    (run) =>
      `${run} ${ms(ours[run])}${theirs ? ` (${times(theirs[run] / ours[run])}, peer ${ms(theirs[run])})` : ""}`,
  );
  report(`${name} (${puzzles.length})`, figures.join(", "));
  return theirs && { cold: theirs.cold / ours.cold, warm: theirs.warm / ours.warm, peerWarm: theirs.warm };
}

function judge(name: string, ratio: number, beside: string, required: number, goal: number): void {
  report(name, `${times(ratio)} as fast as the peer (${beside})`, {
    text: `${required}×, with a goal of ${goal}×`,
    met: ratio >= required,
  });
}

function median(numbers: number[]): number {
  const sorted = [...numbers].sort((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

function compareKinds(): void {
  const proper = read("rules.jsonl").filter(({ count }) => count === 1);
  const ratios = [...new Set(proper.map(({ kind }) => kind))].flatMap(
    (kind) =>
      prove(
        kind,
        proper.filter((each) => each.kind === kind).map(({ puzzle }) => puzzle),
      ) ?? [],
  );
  if (ratios.length === 0) return;
  const [cold, warm] = [ratios.map((each) => each.cold), ratios.map((each) => each.warm)];
  judge("the median kind, warm", median(warm), `cold ${times(median(cold))}`, 5, 10);
  judge("the kind where we gain least, warm", Math.min(...warm), `cold ${times(Math.min(...cold))}`, 1, 3);
  const [slowest] = ratios.sort((one, other) => other.peerWarm - one.peerWarm);
  judge("the peer's slowest kind, warm", slowest.warm, `cold ${times(slowest.cold)}`, 1, 3);
}

async function compareKillers(): Promise<void> {
  const turned = read("hard-killers.jsonl").map(({ puzzle }) => quarterTurned(puzzle));
  const hard = prove("hard killers, turned a quarter", turned);
  if (hard) judge("hard killers, warm", hard.warm, `cold ${times(hard.cold)}`, 3, 10);
  const collections = await importFromPeer<{ HS_KILLERS: { input: string }[] }>("data/collections.js");
  const own =
    collections &&
    prove(
      "the peer's HS_KILLERS",
      [...collections.HS_KILLERS].flatMap(({ input }) => readPuzzles(input)),
    );
  if (own) judge("HS_KILLERS, cold", own.cold, `warm ${times(own.warm)}`, 2, 10);
}

function compareMaking(): void {
  const ours = inNewProcess("making");
  report(`making ${KILLERS} medium killers`, `cold ${ms(ours.cold)} each, warm ${ms(ours.warm)}`);
  const peer = runPeer("sgt-solo", ["--generate", String(3 * KILLERS), "3x3kdi"]);
  if (!peer) return report("sgt-solo", "not installed, so there is nothing to compare with");
  const theirs = (1000 * peer.seconds) / (3 * KILLERS);
  judge(
    `the first ${KILLERS} killers`,
    theirs / ours.cold,
    `${ms(theirs)}; warm ${times(theirs / ours.warm)}`,
    1.5,
    3,
  );
}

async function main(): Promise<void> {
  const [side, puzzles] = process.argv.slice(2);
  if (side) return console.log(JSON.stringify(await measure(side, JSON.parse(puzzles))));
  if (!process.env.ISS_DIR)
    report("Interactive Sudoku Solver", "ISS_DIR is not set, so there is nothing to compare with");
  compareKinds();
  await compareKillers();
  compareMaking();
  report("peak memory", `${peak.toFixed(0)} MB`, { text: "within 300 MB", met: peak <= 300 });
}

void main();
