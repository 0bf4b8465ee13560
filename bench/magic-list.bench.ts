import { enumerate, type Square } from "../src/puzzles/magic/engine";
import { listSquares } from "../src/puzzles/magic/engine/search/enumerate";
import { listOf } from "../src/puzzles/magic/engine/square";
import { cpuSeconds, report } from "./support/measure";
import { plainSearch } from "./support/plainMagicSearch";

const RUNS = 41;
const TARGET = 500;

const runs = listOf(RUNS, () => cpuSeconds(() => Array.from(enumerate(4))));
const median = [...runs].sort((a, b) => a - b)[RUNS >> 1];
const ours = [...enumerate(4)];
let plain: Square[] = [];
const plainSeconds = cpuSeconds(() => (plain = plainSearch(4)));

report("order 4, the article's plain search", `${plain.length} squares in ${plainSeconds.toFixed(2)} s`);
report("order 4, first call, with compiling", `${(1000 * runs[0]).toFixed(1)} ms`);
report(
  `order 4, median of ${RUNS} calls`,
  `${ours.length} squares in ${(1000 * median).toFixed(1)} ms, ${(plainSeconds / median).toFixed(0)} times faster`,
  {
    text: `the same list, at least ${TARGET} times faster`,
    met: plainSeconds >= TARGET * median && JSON.stringify(ours) === JSON.stringify(plain),
  },
);

for (const kind of ["standard", "pandiagonal", "associative", "bordered"] as const) {
  const limit = 10_000;
  const seconds = cpuSeconds(() => listSquares({ order: 5, kind, limit }));
  report(`order 5, first ${limit.toLocaleString("en")} ${kind}`, `${seconds.toFixed(2)} s`);
}
