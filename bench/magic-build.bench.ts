import { magic, randomSquare } from "../src/puzzles/magic/engine";
import { checkSquare } from "../src/puzzles/magic/engine/check/checkSquare";
import { readSquare } from "../src/puzzles/magic/engine/read";
import { cpuSeconds, report, runPeer } from "./support/measure";

const CALLS = 50;
const milliseconds = (seconds: number): string => `${(1000 * seconds).toFixed(1)} ms`;

// Both sides make one call first, and then time the rest from within, so start-up counts for neither.
for (const order of [999, 1000, 1002]) {
  magic(order);
  const total = cpuSeconds(() => {
    for (let call = 0; call < CALLS; call++) magic(order);
  });
  const script = `magic(${order}); t = cputime; for k = 1:${CALLS}, m = magic(${order}); end; disp(cputime - t)`;
  const octave = runPeer("octave", ["--no-gui", "--norc", "--quiet", "--eval", script]);
  const name = `magic(${order}), mean of ${CALLS} calls`;
  if (!octave) {
    report(name, `${milliseconds(total / CALLS)} (Octave is not installed)`);
    continue;
  }
  const peer = Number(octave.output);
  report(name, `${milliseconds(total / CALLS)}, Octave ${milliseconds(peer / CALLS)}`, {
    text: "no slower than Octave",
    met: total <= peer,
  });
}

const large = magic(1000);
report("read and check order 1,000", milliseconds(cpuSeconds(() => checkSquare(readSquare(large)))));
report("a random square of order 100", milliseconds(cpuSeconds(() => randomSquare(100, 1))));
