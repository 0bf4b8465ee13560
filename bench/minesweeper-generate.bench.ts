// No-guess boards, against Simon Tatham's Mines (Debian's sgt-puzzles).
import { generateNoGuess, PuzzleError } from "../src/puzzles/minesweeper/engine";
import { cpuSeconds, peakMegabytes, report, runPeer } from "./support/measure";

const milliseconds = (seconds: number): string => `${(seconds * 1000).toFixed(2)} ms`;

for (const [mines, boards, logic, mostRatio] of [
  [99, 1000, "basic", 1],
  [170, 200, "basic", 1],
  [99, 1000, "deep", 3],
] as const) {
  const ours = cpuSeconds(() => {
    for (let seed = 0; seed < boards; seed++) {
      // The peer also starts anywhere on the board.
      generateNoGuess({
        width: 30,
        height: 16,
        mines,
        start: { row: seed % 16, column: (seed * 7) % 30 },
        seed,
        logic,
      });
    }
  });
  const peer = runPeer("sgt-mines", ["--generate", String(boards), `30x16n${mines}`]);
  const name = `30×16, ${mines} mines, ${boards} ${logic} boards`;
  const figure = `${milliseconds(ours / boards)} a board`;
  if (!peer) report(name, `${figure}; sgt-mines is not installed`);
  else {
    const ratio = ours / peer.seconds;
    report(name, `${figure}, sgt-mines ${milliseconds(peer.seconds / boards)}, ratio ${ratio.toFixed(2)}`, {
      text: `a ratio of at most ${mostRatio}`,
      met: ratio <= mostRatio,
    });
  }
}

// The last has no answer: two cells wide, an odd number of mines always leaves a fifty-fifty.
const HARD_BOARDS = [
  ...[2000, 3000, 5000, 7000, 8000, 9000].map((mines) => [100, mines, "basic"] as const),
  ...[100, 1000, 2000, 3000, 5000].map((mines) => [100, mines, "deep"] as const),
  [2, 41, "basic"] as const,
];

for (const [width, mines, logic] of HARD_BOARDS) {
  let outcome = "made";
  const seconds = cpuSeconds(() => {
    try {
      generateNoGuess({ width, height: 100, mines, start: { row: 50, column: width / 2 }, seed: 1, logic });
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      outcome = "gave up";
    }
  });
  report(`${width}×100, ${mines} mines, ${logic}`, `${outcome} in ${seconds.toFixed(2)} s`, {
    text: "under 5 s",
    met: seconds < 5,
  });
}

const peak = peakMegabytes();
report("peak memory", `${peak.toFixed(0)} MB`, { text: "under 200 MB", met: peak < 200 });
