import type { Limit, SearchPosition, SteppedSearch, SearchState } from "./search";

/** About one frame's worth, so that the viewer always has something new to draw. */
const SLICE_MS = 40;
const STEPS_PER_LOOK_AT_CLOCK = 4096;
const MOST_COLUMNS = 256;

const inPairs = (depths: number[], join: (one: number, other: number) => number): number[] =>
  Array.from({ length: depths.length / 2 }, (_, at) => join(depths[2 * at], depths[2 * at + 1]));

/** Runs `search`, which holds the state of `from`, until the limit, a pause, its end, or the end of one slice of time. */
export function advance<State extends SearchState>(
  search: SteppedSearch<State>,
  from: SearchPosition<State>,
  { steps: lastStep = Infinity, tries: lastTry = Infinity }: Limit,
): SearchPosition<State> {
  const { state } = search;
  const started = performance.now();
  let { steps } = from;
  let { width } = from.chart;
  let [lows, highs] = [[...from.chart.lows], [...from.chart.highs]];
  let untilLook = STEPS_PER_LOOK_AT_CLOCK;
  while (state.status !== "ended" && steps < lastStep && state.tries < lastTry) {
    search.step();
    steps++;
    const { depth, tries } = state;
    if (tries > width * lows.length) {
      if (lows.length === MOST_COLUMNS) {
        [lows, highs] = [inPairs(lows, Math.min), inPairs(highs, Math.max)];
        width *= 2;
      }
      lows.push(depth);
      highs.push(depth);
    } else if (tries > 0) {
      const last = lows.length - 1;
      if (depth < lows[last]) lows[last] = depth;
      else if (depth > highs[last]) highs[last] = depth;
    }
    if (state.status === "paused") break;
    if (--untilLook > 0) continue;
    if (performance.now() - started > SLICE_MS) break;
    untilLook = STEPS_PER_LOOK_AT_CLOCK;
  }
  return { state, steps, ms: from.ms + performance.now() - started, chart: { width, lows, highs } };
}
