import fc from "fast-check";
import { advance } from "../../src/common/lesson/advance";
import { startingAt } from "../../src/common/lesson/search";
import { LessonTimeline } from "../../src/common/lesson/timeline";

// A search with no end, whose state depends on every step before.
const start = { tries: 0, depth: 0, status: "searching" as const, mixed: 1 };
const searchOf = (state) => ({
  state,
  step() {
    state.mixed = (state.mixed * 48_271) % 2_147_483_647;
    state.depth = state.mixed % 50;
    if (state.mixed % 3 === 0) state.tries++;
  },
});
const runFrom = (from, limit) => advance(searchOf({ ...from.state }), from, limit);
const watcher = new AbortController();

function timelineOf(slice: number) {
  const work = { steps: 0 };
  const timeline = new LessonTimeline({
    start,
    async run(_, from, { steps = Infinity }) {
      const position = runFrom(from, { steps: Math.min(steps, from.steps + slice) });
      work.steps += position.steps - from.steps;
      return position;
    },
  });
  return { timeline, work };
}

test("wherever it goes, forwards or back, it shows what a straight run would, chart and all", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(3000), { minLength: 1, maxLength: 6 }), async (goals) => {
      const { timeline } = timelineOf(17);
      for (const steps of goals) {
        await timeline.seek(watcher, steps);
        expect({ ...timeline.position.get(), ms: 0 }).toEqual({
          ...runFrom(startingAt(start), { steps }),
          ms: 0,
        });
      }
    }),
    { numRuns: 20 },
  );
});

test("a long run keeps few checkpoints and a small chart, and a step back is one slice's work", async () => {
  const { timeline, work } = timelineOf(20);
  for (let slice = 0; slice < 3000; slice++) await timeline.forward(watcher, {});
  expect(timeline.checkpoints).toHaveLength(100);
  const { chart, state } = timeline.position.get();
  expect(chart.lows.length).toBe(Math.ceil(state.tries / chart.width));
  expect(chart.lows.length).toBeLessThanOrEqual(256);
  work.steps = 0;
  await timeline.seek(watcher, 59_999);
  expect(work.steps).toBeLessThan(20);
});

test("the chart holds the least and the greatest depth of each run of tries", () => {
  const { chart } = runFrom(startingAt(start), { steps: 2000 });
  const search = searchOf({ ...start });
  const depths: number[][] = chart.lows.map(() => []);
  for (let step = 0; step < 2000; step++) {
    search.step();
    depths[Math.ceil(search.state.tries / chart.width) - 1]?.push(search.state.depth);
  }
  expect(chart.width).toBeGreaterThan(1);
  expect(chart.lows).toEqual(depths.map((run) => Math.min(...run)));
  expect(chart.highs).toEqual(depths.map((run) => Math.max(...run)));
});
