import { advance } from "../src/common/lesson/advance";
import { startingAt } from "../src/common/lesson/search";
import { LessonTimeline } from "../src/common/lesson/timeline";
import { seededRandom } from "../src/common/random";
import { backtrack } from "../src/puzzles/sudoku/engine/backtrack";
import { BacktrackSearch, backtrackStart } from "../src/puzzles/sudoku/engine/backtrackSearch";
import { cpuSeconds, peakMegabytes, report, watch } from "./support/measure";
import { solveLikeTheMacro } from "./support/sudokuMacro";

const TRIES = 30_000_000;
const LEAST_PER_SECOND = 5_000_000;
const MOST_MEGABYTES = 200;

// No digit fits the last cell, and the search finds that out only when it gets there. So it never ends.
const givens = new Uint8Array(81);
for (let digit = 1; digit <= 8; digit++) givens[71 + digit] = digit;
givens[8] = 9;

const macroSeconds = cpuSeconds(() => solveLikeTheMacro(givens, seededRandom(1), TRIES));
report(
  "the macro's recursion in TypeScript",
  `${(TRIES / macroSeconds / 1e6).toFixed(1)} million tries a second`,
);

function reportRate(name: string, tries: number, seconds: number): void {
  const rate = tries / seconds;
  const share = ((rate * macroSeconds) / TRIES).toFixed(2);
  report(name, `${(rate / 1e6).toFixed(1)} million tries a second, ${share} of that`, {
    text: `at least ${LEAST_PER_SECOND / 1e6} million`,
    met: rate >= LEAST_PER_SECOND,
  });
}

let tries = 0;
const seconds = cpuSeconds(() => {
  for (const { kind } of backtrack(givens, { seed: 1 })) if (kind === "try" && ++tries === TRIES) break;
});
reportRate("backtrack, every event read", tries, seconds);

/** As the viewer runs it: in slices, with the chart and the checkpoints, and the state copied as between threads. */
async function asInTheViewer(): Promise<void> {
  const setup = { puzzle: { givens }, order: "course", seed: 1 } as const;
  const start = backtrackStart(setup.puzzle);
  const timeline = new LessonTimeline({
    start,
    async run(_, from, limit) {
      const copy = structuredClone(from);
      return advance(new BacktrackSearch(setup, copy.state), copy, limit);
    },
  });
  const watcher = new AbortController();
  let now = startingAt(start);
  const forward = await watch(async () => {
    while (now.state.tries < 3 * TRIES) now = await timeline.forward(watcher, {});
  });
  reportRate("the viewer's search", now.state.tries, forward.seconds);
  const back = await watch(() => timeline.seek(watcher, now.steps - 1));
  report("one step back from there", `${(1000 * back.seconds).toFixed(0)} ms`);
  report("peak memory", `${peakMegabytes().toFixed(0)} MB`, {
    text: `at most ${MOST_MEGABYTES} MB`,
    met: peakMegabytes() <= MOST_MEGABYTES,
  });
}

void asInTheViewer();
