import { type ReactElement, useEffect, useMemo, useRef } from "react";
import type { LessonBoard, LessonFrame, Lesson } from "../../common/lesson/lesson";
import { type SearchState, startingAt } from "../../common/lesson/search";
import { observable } from "../../common/observable";
import type { Words } from "../../common/words";
import { lessonWords } from "../../common/words/lesson";
import type { JobWatcher } from "../../common/worker/compute";
import { Button, Disclosure, Message, Note, icons, useJob, useObservable } from "..";
import { BoardPicture } from "./BoardPicture";
import { FRAME_MS, isShown, waitOut } from "./usePlayer";

export interface Standing {
  readonly frame: Pick<LessonFrame, "cells" | "current">;
  /** Absent for one that does not work by tries. */
  readonly tries?: number;
  readonly ms: number;
  readonly result?: "found" | "none";
  /** Goes on towards so many tries in all, for one slice of time at most. */
  next(watcher: JobWatcher, tries: number): Promise<Standing>;
}

export interface Racer {
  readonly name: string;
  readonly board: LessonBoard;
  /** What its tries are called, or what stands in their place. */
  readonly triesName: string;
  readonly start: Standing;
}

export function racerOf<State extends SearchState>(name: string, lesson: Lesson<State>): Racer {
  const standingAt = (position = startingAt(lesson.start)): Standing => {
    const { state, ms } = position;
    const frame = lesson.frameOf(state);
    return {
      frame,
      tries: state.tries,
      ms,
      result: state.status === "searching" ? undefined : frame.verdict?.tone === "success" ? "found" : "none",
      next: async (watcher, tries) => standingAt(await lesson.run(watcher, position, { tries })),
    };
  };
  return { name, board: lesson.board, triesName: lesson.triesName, start: standingAt() };
}

/** The pace rises by this with each frame, so that a short race can be followed and a long one ends. */
const QUICKENING = 1.08;

interface Props {
  readonly words: Words;
  readonly hint: string;
  /** Memoize them. */
  readonly racers: readonly Racer[];
}

/** Searches side by side, try for try, each to its first solution. */
export function Race(props: Props): ReactElement {
  return (
    <Disclosure icon={icons.trophy} title={lessonWords(props.words).race.title}>
      <Note>{props.hint}</Note>
      <Lanes {...props} />
    </Disclosure>
  );
}

function Lanes({ words, racers }: Props): ReactElement {
  const { race: text, count, failed } = lessonWords(words);
  const element = useRef<HTMLDivElement>(null);
  const table = useMemo(() => observable(racers.map(({ start }) => start)), [racers]);
  const standings = useObservable(table);
  const { start, cancel, isRunning, error } = useJob();
  useEffect(() => cancel, [table, cancel]);
  const isUnderWay = standings.some(({ result }) => !result) && standings[0] !== racers[0].start;

  const run = async (watcher: JobWatcher): Promise<void> => {
    let now = isUnderWay ? standings : racers.map((racer) => racer.start);
    while (now.some(({ result }) => !result) && isShown(element)) {
      const began = performance.now();
      const slowest = Math.min(...now.map(({ result, tries = 0 }) => (result ? Infinity : tries)));
      const goal = Math.ceil(QUICKENING * (slowest + 1));
      const next: Standing[] = [];
      // One after another, so that they share one worker and their times compare.
      for (const standing of now) next.push(standing.result ? standing : await standing.next(watcher, goal));
      await waitOut(watcher, began, FRAME_MS);
      table.set((now = next));
    }
  };
  return (
    <>
      <Button className="lesson-race-button" onClick={isRunning ? cancel : () => void start(run)}>
        {isRunning ? text.stop : isUnderWay ? text.goOn : text.start}
      </Button>
      {error !== undefined && <Message tone="error">{failed}</Message>}
      <div ref={element} className="lesson-race" aria-live={isRunning ? "off" : "polite"}>
        {racers.map(({ name, board, triesName }, lane) => {
          const { frame, tries, ms, result } = standings[lane];
          return (
            <figure key={name} aria-label={name}>
              <BoardPicture small board={board} frame={frame} label={name} />
              <b>{name}</b>
              <span>{tries === undefined ? triesName : count(triesName, tries)}</span>
              <small>
                {[result ? text[result] : isRunning && text.searching, ms > 0 && text.time(ms)]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </figure>
          );
        })}
      </div>
    </>
  );
}
