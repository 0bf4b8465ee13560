// The script of sudoku-board.html, the larger window. It has no workbook, and plays through the pane.
import { type ReactElement, useState, useSyncExternalStore } from "react";
import { PuzzleError } from "../../../../common/errors";
import type { Words } from "../../../../common/words";
import { type GameSnapshot, WindowLink } from "../../../../game/remote";
import { LiveRegion, Message, Progress, useJob } from "../../../../ui";
import { studyChoices } from "../../device/study";
import { sudokuRules, type SudokuRecord } from "../../engine/play/gameRules";
import { playWords } from "../../words";
import { axesOf, cellNamer } from "../../words/cells";
import { describeError } from "../../words/errors";
import { SudokuPlayer } from "../board/SudokuPlayer";
import { sendToPane, showWindow } from "../../../../ui/game/window";
import { SudokuRunner } from "../../engine/play/runner";
import { adviseIn, useRestoredHint } from "../board/hints";
import "./window.css";

interface Props {
  readonly runner: SudokuRunner;
  readonly words: Words;
  readonly foreign: readonly number[];
}

function LargeBoard({ runner, words, foreign }: Props): ReactElement {
  const view = useSyncExternalStore(runner.subscribe, () => runner.view);
  const job = useJob();
  useRestoredHint(runner);
  const [refused, setRefused] = useState<{ cell: number; view: object }>();
  const { size } = view.state.shape;
  const { naming } = studyChoices.get();
  const nameCell = cellNamer(naming, size);
  const text = playWords(words);
  const message = job.error
    ? job.error instanceof PuzzleError
      ? describeError(words, job.error, nameCell)
      : words.excel.unexpected(String(job.error))
    : refused?.view === view && text.foreign(cellNamer("excel", size)(refused.cell));
  function onHint(how: "hint" | "jump" | "back"): void {
    if (how === "back") runner.back();
    else void job.start((watcher) => runner[how](adviseIn(watcher)));
  }
  return (
    <>
      <SudokuPlayer
        isAlone
        {...{ runner, words, nameCell, foreign, onHint }}
        axes={axesOf(naming, size)}
        onForeign={(cell) => setRefused({ cell, view })}
      />
      <LiveRegion staysInSight>{message && <Message tone="warning">{message}</Message>}</LiveRegion>
      {job.isRunning && <Progress value={job.progress} onCancel={job.cancel} />}
    </>
  );
}

const link = new WindowLink(sudokuRules, (game: SudokuRecord) => new SudokuRunner(game), sendToPane);

showWindow<GameSnapshot<SudokuRecord, number[]>>(
  (words) => playWords(words).board.name,
  (snapshot, words) => {
    const runner = link.receive(snapshot);
    return <LargeBoard key={runner.game.id} runner={runner} words={words} foreign={snapshot.extra} />;
  },
);
