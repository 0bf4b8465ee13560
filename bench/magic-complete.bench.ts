import { complete, type PartialSquare, randomSquare, type Square } from "../src/puzzles/magic/engine";
import { checkSquare } from "../src/puzzles/magic/engine/check/checkSquare";
import { listOf } from "../src/puzzles/magic/engine/square";
import { seededRandom } from "../src/common/random";
import { cpuSeconds, report } from "./support/measure";

const SQUARES = 40;
const TARGET = 0.95;

/** Each puzzle comes from a random square of its own, with givens in random cells. */
function puzzle(order: number, percent: number, index: number): PartialSquare {
  const seed = (order * 100 + percent) * 1000 + index;
  const cells = seededRandom(-seed).shuffle(listOf(order * order, (cell) => cell));
  const given = new Set(cells.slice(0, Math.round((cells.length * percent) / 100)));
  return randomSquare(order, seed).map((numbers, row) =>
    numbers.map((number, column) => (given.has(row * order + column) ? number : null)),
  );
}

function completes(square: Square, partial: PartialSquare): boolean {
  const { magic, normal } = checkSquare(square);
  const answer = square.flat();
  return (
    magic && normal && partial.flat().every((number, cell) => number === null || number === answer[cell])
  );
}

for (const order of [5, 6, 7]) {
  for (const percent of [20, 30, 40, 50, 60, 70]) {
    const statuses = new Map<string, number>();
    let completed = 0;
    const seconds = listOf(SQUARES, (index) => {
      const partial = puzzle(order, percent, index);
      return cpuSeconds(() => {
        const { status, square } = complete(partial);
        statuses.set(status, (statuses.get(status) ?? 0) + 1);
        if (square && completes(square, partial)) completed++;
      });
    }).sort((a, b) => a - b);
    const verdicts = [...statuses].map(([status, count]) => `${count} ${status}`).join(", ");
    const times = `median ${(1000 * seconds[SQUARES / 2]).toFixed(0)} ms, most ${seconds[SQUARES - 1].toFixed(2)} s`;
    report(
      `order ${order}, ${percent}% given`,
      `${completed} of ${SQUARES} completed (${verdicts}); ${times}`,
      {
        text: `at least ${100 * TARGET}%, and no "none"`,
        met: completed >= TARGET * SQUARES && !statuses.has("none"),
      },
    );
  }
}
