// Proving puzzles unique beside Interactive Sudoku Solver, and making killers beside sgt-solo, cold and warm.
import { generatePuzzle, type Puzzle, readPuzzles, solve } from "../src/puzzles/sudoku/engine";
import { dataLines, report, runPeer } from "./support/measure";
import {
  inNewProcess,
  inTurns,
  median,
  milliseconds,
  taskOfChild,
  timeRounds,
  type Times,
} from "./support/newProcesses";
import { importFromPeer, loadPeer, peerText } from "./support/variantPeer";

type Task = { side: "ours" | "peer"; puzzles: Puzzle[] } | { side: "making"; firstSeed: number };

type Ratios = Pick<Times, "cold" | "warm">;

/** The peer is still being compiled after half of this. */
const WARM_MILLISECONDS = 1500;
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

async function perform(task: Task): Promise<void> {
  if (task.side === "making") {
    return timeRounds(KILLERS, (round) => {
      for (let at = 0; at < KILLERS; at++)
        generatePuzzle({ killer: true, level: "medium", seed: task.firstSeed + KILLERS * round + at });
    });
  }
  const { side, puzzles } = task;
  const peer = side === "peer" ? await loadPeer() : undefined;
  const texts = puzzles.map(peerText);
  return timeRounds(puzzles.length, async () => {
    for (const [at, puzzle] of puzzles.entries()) {
      const isUnique = peer
        ? (await peer.countSolutions(texts[at], 2)) === 1
        : solve(puzzle).status === "unique";
      if (!isUnique) throw new Error("A puzzle was not proved unique");
    }
  });
}

let peak = 0;

/** Only the first run goes on until it is warm. */
function timesOf(task: Task, run: number): Times {
  const found = inNewProcess(task, run === 0 ? WARM_MILLISECONDS : 0);
  if (task.side !== "peer") peak = Math.max(peak, found.megabytes);
  return found;
}

const times = (ratio: number): string => `${ratio.toFixed(1)}×`;

/** Prints a row, and gives how many times as fast as the peer we are. */
function prove(name: string, puzzles: Puzzle[]): (Ratios & { peerWarm: number }) | undefined {
  const sides = process.env.ISS_DIR ? (["ours", "peer"] as const) : (["ours"] as const);
  const [ours, theirs] = inTurns(sides.map((side) => (run) => timesOf({ side, puzzles }, run)));
  const figures = (["cold", "warm"] as const).map(
    (run) =>
      `${run} ${milliseconds(ours[run])}${theirs ? ` (${times(theirs[run] / ours[run])}, peer ${milliseconds(theirs[run])})` : ""}`,
  );
  report(`${name} (${puzzles.length})`, figures.join(", "));
  return theirs && { cold: theirs.cold / ours.cold, warm: theirs.warm / ours.warm, peerWarm: theirs.warm };
}

function judge(name: string, { cold, warm }: Ratios, required: number, goal: number): void {
  report(name, `cold ${times(cold)}, warm ${times(warm)} as fast as the peer`, {
    text: `${required}×, with a goal of ${goal}×`,
    met: Math.min(cold, warm) >= required,
  });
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
  judge("the median kind", { cold: median(cold), warm: median(warm) }, 5, 10);
  judge("the kind where we gain least", { cold: Math.min(...cold), warm: Math.min(...warm) }, 1, 3);
  const [slowest] = ratios.sort((one, other) => other.peerWarm - one.peerWarm);
  judge("the peer's slowest kind", slowest, 1, 3);
}

async function compareKillers(): Promise<void> {
  const turned = read("hard-killers.jsonl").map(({ puzzle }) => quarterTurned(puzzle));
  const hard = prove("hard killers, turned a quarter", turned);
  if (hard) judge("hard killers", hard, 3, 10);
  const collections = await importFromPeer<{ HS_KILLERS: { input: string }[] }>("data/collections.js");
  const own =
    collections &&
    prove(
      "the peer's HS_KILLERS",
      [...collections.HS_KILLERS].flatMap(({ input }) => readPuzzles(input)),
    );
  if (own) judge("HS_KILLERS", own, 2, 10);
}

function soloTimes(): Times | undefined {
  const peer = runPeer("sgt-solo", ["--generate", String(KILLERS), "3x3kdi"]);
  const each = peer && (1000 * peer.seconds) / KILLERS;
  return each === undefined ? undefined : { cold: each, warm: each, megabytes: 0 };
}

function compareMaking(): void {
  const making = (run: number): Times => timesOf({ side: "making", firstSeed: 10_000 * run }, run);
  const [ours, theirs] = inTurns(soloTimes() ? [making, () => soloTimes() as Times] : [making]);
  report(
    `making ${KILLERS} medium killers`,
    `cold ${milliseconds(ours.cold)} each, warm ${milliseconds(ours.warm)}`,
  );
  if (!theirs) return report("sgt-solo", "not installed, so there is nothing to compare with");
  report("sgt-solo", `${milliseconds(theirs.cold)} each`);
  judge(
    `the first ${KILLERS} killers`,
    { cold: theirs.cold / ours.cold, warm: theirs.cold / ours.warm },
    1.5,
    3,
  );
}

async function compare(): Promise<void> {
  if (!process.env.ISS_DIR)
    report("Interactive Sudoku Solver", "ISS_DIR is not set, so there is nothing to compare with");
  compareKinds();
  await compareKillers();
  compareMaking();
  report("peak memory", `${peak.toFixed(0)} MB`, { text: "within 300 MB", met: peak <= 300 });
}

const task = taskOfChild<Task>();
void (task ? perform(task) : compare());
