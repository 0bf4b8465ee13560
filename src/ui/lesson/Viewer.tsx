import { type ComponentType, type ReactElement, type ReactNode, useMemo, useRef } from "react";
import type { LessonFrame, Lesson, LessonScene } from "../../common/lesson/lesson";
import type { SearchState } from "../../common/lesson/search";
import type { Words } from "../../common/words";
import { lessonWords } from "../../common/words/lesson";
import { Button, IconButton, LiveRegion, Message, Select, Stack, icons } from "..";
import { BoardPicture } from "./BoardPicture";
import { CallStack, DepthGraph, Code } from "./panels";
import { SPEEDS, usePlayer } from "./usePlayer";
import "./lesson.css";

/** What a puzzle's lesson takes from the pane or the page that it is in. */
export interface LessonProps {
  readonly words: Words;
  /** Shows each frame somewhere else too. */
  readonly Mirror?: ComponentType<{ readonly scene: LessonScene; readonly frame: LessonFrame }>;
}

interface Props<State extends SearchState> extends LessonProps {
  /** Memoize it: another one starts from its beginning. */
  readonly lesson: Lesson<State>;
  /** The lesson's own choices, which go under the speed. */
  readonly children?: ReactNode;
}

/** Plays any recursive search, forwards and backwards. */
export function Viewer<State extends SearchState>(props: Props<State>): ReactElement {
  const { lesson, words, Mirror, children } = props;
  const text = lessonWords(words);
  const element = useRef<HTMLDivElement>(null);
  const player = usePlayer(lesson, element);
  const { position, isPlaying } = player;
  const { state, steps, chart } = position;
  const frame = useMemo(() => lesson.frameOf(state), [lesson, state]);
  const isOver = state.status === "ended";
  return (
    <div ref={element} className="lesson">
      <Stack className="lesson-stage">
        <BoardPicture board={lesson.board} frame={frame} label={lesson.title} />
        <div className="lesson-buttons" role="group" aria-label={text.controls}>
          <Button
            primary
            icon={isPlaying ? icons.pause : icons.play}
            disabled={isOver}
            onClick={isPlaying ? player.pause : player.play}
          >
            {isPlaying ? text.pause : text.play}
          </Button>
          <IconButton
            subtle={false}
            icon={icons.chevronLeft}
            label={text.stepBack}
            disabled={steps === 0}
            onClick={() => player.stepBy(-1)}
          />
          <Button disabled={isOver} onClick={() => player.stepBy(1)}>
            {text.step}
          </Button>
          <IconButton
            subtle={false}
            icon={icons.restart}
            label={text.restart}
            disabled={steps === 0}
            onClick={() => player.stepBy(-Infinity)}
          />
        </div>
        <div>
          <p className="lesson-counts">
            <span>{text.count(lesson.triesName, frame.tries)}</span>
            <span>{text.count(text.depth, state.depth)}</span>
          </p>
          <p className="lesson-says" hidden={isOver} aria-live={isPlaying ? "off" : "polite"}>
            {frame.says}
          </p>
        </div>
        <LiveRegion staysInSight>
          {player.hasFailed && <Message tone="error">{text.failed}</Message>}
          {frame.verdict && <Message tone={frame.verdict.tone}>{frame.verdict.text}</Message>}
        </LiveRegion>
      </Stack>
      <Stack className="lesson-side">
        <div className="lesson-pair">
          <Code text={text} scene={lesson} frame={frame} />
          <CallStack text={text} frame={frame} />
        </div>
        <div className="lesson-pair">
          <Stack>
            <Select<number>
              label={text.speed}
              value={player.speed}
              options={SPEEDS}
              name={(speed) => (speed === Infinity ? text.fullSpeed : text.stepsASecond(speed))}
              onChange={player.setSpeed}
            />
            {children}
            {Mirror && <Mirror scene={lesson} frame={frame} />}
          </Stack>
          <DepthGraph text={text} scene={lesson} frame={frame} chart={chart} />
        </div>
      </Stack>
    </div>
  );
}
