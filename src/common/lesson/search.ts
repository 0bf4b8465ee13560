// A recursive search, unrolled so that it can be stopped after any step and taken up again on another thread.

/** Plain data, which holds all that the search needs to go on. */
export interface SearchState {
  tries: number;
  /** Of the innermost call, from 0. */
  depth: number;
  /** It is `paused` at a step that is worth a look, and can go on from there. */
  status: "searching" | "paused" | "ended";
}

export interface SteppedSearch<State extends SearchState> {
  readonly state: State;
  /** Runs one line of the lesson's code, and changes `state` in place. */
  step(): void;
}

/** The least and the greatest depth in each run of `width` tries. */
export interface DepthChart {
  readonly width: number;
  readonly lows: readonly number[];
  readonly highs: readonly number[];
}

/** A search after so many steps. */
export interface SearchPosition<State extends SearchState> {
  readonly state: State;
  readonly steps: number;
  /** The time that those steps took. */
  readonly ms: number;
  readonly chart: DepthChart;
}

/** Where to stop, counted from the start of the search. */
export interface Limit {
  readonly steps?: number;
  readonly tries?: number;
}

export const startingAt = <State extends SearchState>(state: State): SearchPosition<State> => ({
  state,
  steps: 0,
  ms: 0,
  chart: { width: 1, lows: [], highs: [] },
});
