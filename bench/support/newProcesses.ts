// A person meets the engine cold, so some benchmarks time its first round in a new process, as well as its best.
// Such a benchmark starts itself again with a task, and the child answers with `timeRounds`.
import { execFileSync } from "node:child_process";
import { peakMegabytes } from "./measure";

/** Milliseconds of CPU for each item, on all threads: so the compiler's count too. */
export interface Times {
  cold: number;
  warm: number;
  megabytes: number;
}

/** One first round differs from the next by a third. */
export const RUNS = Number(process.env.RUNS ?? 5);

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function median(numbers: number[]): number {
  const sorted = [...numbers].sort((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

/** In a child, what it is to do. */
export const taskOfChild = <Task>(): Task | undefined =>
  process.argv[2] ? JSON.parse(process.argv[2]) : undefined;

/** Times rounds of `work`, each for `count` items, and tells the parent. */
export async function timeRounds(
  count: number,
  work: (round: number) => Promise<void> | void,
): Promise<void> {
  const warmMilliseconds = Number(process.argv[3]);
  const rounds: number[] = [];
  for (let warmed = 0; rounds.length < (warmMilliseconds > 0 ? 3 : 1) || warmed < warmMilliseconds;) {
    const before = cpuMilliseconds();
    await work(rounds.length);
    if (rounds.push((cpuMilliseconds() - before) / count) > 1) warmed += cpuMilliseconds() - before;
  }
  console.log(JSON.stringify({ cold: rounds[0], warm: Math.min(...rounds), megabytes: peakMegabytes() }));
}

/** Runs a task in a new process. Its later rounds last `warmMilliseconds`; with 0 there are none. */
export const inNewProcess = (task: object, warmMilliseconds: number): Times =>
  JSON.parse(
    execFileSync(process.execPath, [process.argv[1], JSON.stringify(task), String(warmMilliseconds)], {
      encoding: "utf8",
    }),
  );

/** Lets the sides take turns, so that a busy machine slows each. Gives each one's median first round and best round. */
export function inTurns(sides: ((run: number) => Times)[]): Times[] {
  const runs = Array.from({ length: RUNS }, (_, run) => sides.map((side) => side(run)));
  return sides.map((_, side) => ({
    cold: median(runs.map((run) => run[side].cold)),
    warm: Math.min(...runs.map((run) => run[side].warm)),
    megabytes: Math.max(...runs.map((run) => run[side].megabytes)),
  }));
}

export const milliseconds = (time: number): string => `${time.toPrecision(3)} ms`;
