import { type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import { Button, IconButton, icons, LiveRegion, Message, Note, Progress, useJob } from "../../../../ui";
import { PageNotice } from "../../../../ui/page/notice";
import { Columns, Panel, showBoard, siteWords, wordsOfPage } from "../../../../ui/page/page";
import type { Puzzle } from "../../engine/puzzle";
import { shapeOf } from "../../engine/shape";
import { scenesOf } from "../../engine/tutor/scenes";
import { stepWords, sudokuWords } from "../../words";
import { pageWords } from "../../words/page";
import { resultText } from "../../words/study";
import { Legend, SudokuBoard } from "../board/SudokuBoard";
import { describeFault } from "./enter";
import { namingOf } from "../board/naming";
import { solving } from "./place";

const text = pageWords(wordsOfPage);
const [sudoku, steps] = [sudokuWords(wordsOfPage), stepWords(wordsOfPage)];

/** The answer, and each step to it, drawn on its position. */
export function Solution({ puzzle }: { readonly puzzle: Puzzle }): ReactElement {
  const solved = useJob(
    useCallback((watcher: JobWatcher) => compute(watcher, "sudoku.solveTimed", puzzle), [puzzle]),
  );
  const explain = useCallback((watcher: JobWatcher) => compute(watcher, "sudoku.explain", puzzle), [puzzle]);
  const { status, solution } = solved.result ?? {};
  const explained = useJob(status === "unique" ? explain : undefined);
  const path = explained.result;
  const setting = useMemo(() => ({ puzzle, shape: shapeOf(puzzle) }), [puzzle]);
  const scenes = useMemo(
    () => (path ? scenesOf(puzzle, setting.shape, path.steps) : []),
    [puzzle, setting, path],
  );
  // Before the first step, and after the last, stands the answer.
  const [at, goTo] = useState(-1);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    showBoard();
  }, []);

  const naming = namingOf(setting.shape.size);
  const { step, candidates, digits = Array.from(solution ?? puzzle.givens) } = { ...scenes[at] };
  const hint = step && ({ stage: "reason", advice: { kind: "step", step, candidates } } as const);
  const running = [solved, explained].find(({ isRunning }) => isRunning);
  const error = solved.error ?? explained.error;
  const board = (
    <div className="sudoku-solution">
      <SudokuBoard
        {...naming}
        {...{ setting, words: wordsOfPage, hint }}
        entries={digits.map((digit) => ({ digit, marks: [] }))}
      />
      <Legend words={wordsOfPage} hint={hint} />
    </div>
  );
  return (
    <Columns board={board}>
      <PageNotice />
      <Panel isControls>
        <div className="sudoku-stepper">
          <h2 ref={heading} tabIndex={-1}>
            {step ? text.step(at + 1, scenes.length) : text.solution}
          </h2>
          {step && (
            <IconButton
              subtle={false}
              icon={icons.chevronLeft}
              label={at > 0 ? text.previous : text.solution}
              onClick={() => goTo(at - 1)}
            />
          )}
          {scenes.length > 0 && (
            <Button primary onClick={() => goTo(step ? at + 1 : 0)}>
              {step ? text.next : text.first}
            </Button>
          )}
        </div>
        <LiveRegion>
          {step ? (
            <Message>
              {sudoku.reasoning(steps.name(step), steps.reason(step, naming.nameCell, setting.shape))}
            </Message>
          ) : (
            status && (
              <Message tone={status === "unique" ? "success" : "warning"}>
                {wordsOfPage.sentences([
                  sudoku.verdicts[status],
                  path && text.rating(sudoku.levels[path.level], path.rating.toFixed(1)),
                ])}
              </Message>
            )
          )}
          {error !== undefined && <Message tone="error">{describeFault(error) || siteWords.failed}</Message>}
        </LiveRegion>
        {status && status !== "unique" && <Note>{text.noSteps}</Note>}
        {running && <Progress value={running.progress} onCancel={() => solving.set(undefined)} />}
        <Button subtle icon={icons.arrowLeft} onClick={() => solving.set(undefined)}>
          {text.back}
        </Button>
      </Panel>
      {scenes.length > 0 && (
        <Panel title={text.steps}>
          <ol className="sudoku-steps" aria-label={text.steps}>
            {scenes.map((scene, index) => (
              <li key={index}>
                <Button subtle pressed={index === at} onClick={() => (goTo(index), showBoard())}>
                  <span>
                    {index + 1}. {steps.name(scene.step)}
                  </span>{" "}
                  <small>{resultText(scene.step, naming.nameCell)}</small>
                </Button>
              </li>
            ))}
          </ol>
        </Panel>
      )}
    </Columns>
  );
}
