import { type RefObject, useEffect, useMemo, useRef, useState } from "react";
import type { Lesson } from "../../common/lesson/lesson";
import type { SearchPosition, SearchState } from "../../common/lesson/search";
import { LessonTimeline } from "../../common/lesson/timeline";
import type { JobWatcher } from "../../common/worker/compute";
import { useJob, useObservable } from "..";

/** In steps a second. */
export const SPEEDS = [1, 3, 10, 30, 300, 10_000, 1_000_000, Infinity] as const;
export const FRAME_MS = 40;

/** Waits until `ms` have passed since `since`, and throws if the job was cancelled meanwhile. */
export async function waitOut({ signal }: JobWatcher, since: number, ms: number): Promise<void> {
  const left = since + ms - performance.now();
  if (left > 0) await new Promise((resume) => setTimeout(resume, left));
  if (signal.aborted) throw signal.reason;
}

/** A place of the pane stays mounted when it is left, and a search must not run on there unseen. */
export const isShown = ({ current }: RefObject<HTMLElement>): boolean => Boolean(current?.offsetParent);

export interface Player<State extends SearchState> {
  readonly position: SearchPosition<State>;
  readonly isPlaying: boolean;
  readonly hasFailed: boolean;
  readonly speed: number;
  setSpeed(speed: number): void;
  play(): void;
  pause(): void;
  /** `-Infinity` goes to the start. */
  stepBy(steps: number): void;
}

/** Another `lesson` starts from its beginning. */
export function usePlayer<State extends SearchState>(
  lesson: Lesson<State>,
  element: RefObject<HTMLElement>,
): Player<State> {
  const timeline = useMemo(() => new LessonTimeline(lesson), [lesson]);
  const position = useObservable(timeline.position);
  const { start, cancel, isRunning, error } = useJob();
  const [speed, setSpeed] = useState<number>(3);
  const [mode, setMode] = useState<"play" | "seek">("seek");
  const latestSpeed = useRef(speed);
  /** Where the presses so far lead. They add up while the worker is busy, so that none is lost. */
  const sought = useRef<{ steps: number; signal: AbortSignal }>();
  useEffect(() => cancel, [timeline, cancel]);

  const playOn = async (watcher: JobWatcher): Promise<void> => {
    while (isShown(element)) {
      const began = performance.now();
      const steps = Math.max(1, Math.round((latestSpeed.current * FRAME_MS) / 1000));
      const { state } = await timeline.forward(watcher, { steps: timeline.position.get().steps + steps });
      if (state.status !== "searching") return;
      await waitOut(watcher, began, Math.max(FRAME_MS, 1000 / latestSpeed.current));
    }
  };
  const stepBy = (by: number): void => {
    const pending = sought.current?.signal.aborted === false ? sought.current : undefined;
    const steps = Math.max(0, (pending ?? timeline.position.get()).steps + by);
    // Going to the start needs no worker, so it never waits for one.
    if (pending && steps > 0) return void (pending.steps = steps);
    setMode("seek");
    void start(async (watcher) => {
      const goal = (sought.current = { steps, signal: watcher.signal });
      try {
        for (let reached = -1; reached !== goal.steps;) await timeline.seek(watcher, (reached = goal.steps));
      } finally {
        if (sought.current === goal) sought.current = undefined;
      }
    });
  };
  return {
    position,
    isPlaying: isRunning && mode === "play",
    hasFailed: error !== undefined,
    speed,
    setSpeed: (chosen) => setSpeed((latestSpeed.current = chosen)),
    play() {
      setMode("play");
      void start(playOn);
    },
    pause: cancel,
    stepBy,
  };
}
