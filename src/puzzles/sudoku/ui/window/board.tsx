// The script of sudoku-board.html, the larger window. It has no workbook, and plays through the pane.
import { type ReactElement, useState, useSyncExternalStore } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { PuzzleError } from "../../../../common/errors";
import { LANGUAGES, type Words } from "../../../../common/words";
import { compute } from "../../../../common/worker/compute";
import { type GameSnapshot, WindowLink, type WindowMessage } from "../../../../game/remote";
import { LiveRegion, Message, Progress, VisuallyHidden, useJob } from "../../../../ui";
import { studyChoices } from "../../device/study";
import type { Move } from "../../engine/play/game";
import { type SudokuSetup, sudokuRules } from "../../engine/play/gameRules";
import { WindowRunner, positionOf } from "../../engine/play/largeWindow";
import { playWords } from "../../words";
import { axesOf, cellNamer } from "../../words/cells";
import { describeError } from "../../words/errors";
import { hintText } from "../../words/playParts";
import { SudokuPlayer } from "../board/SudokuPlayer";

interface Props {
  readonly runner: WindowRunner;
  readonly words: Words;
  readonly foreign: readonly number[];
}

function LargeBoard({ runner, words, foreign }: Props): ReactElement {
  const view = useSyncExternalStore(runner.subscribe, () => runner.view);
  const job = useJob();
  const [refused, setRefused] = useState<{ cell: number; view: object }>();
  const { size } = view.state.shape;
  const { naming } = studyChoices.get();
  const nameCell = cellNamer(naming, size);
  const text = playWords(words);
  const message = job.error
    ? job.error instanceof PuzzleError
      ? describeError(words, job.error, nameCell)
      : words.excel.unexpected(String(job.error))
    : refused?.view === view
      ? text.foreign(cellNamer("excel", size)(refused.cell))
      : hintText(words, view, nameCell);
  function onHint(how: "hint" | "jump" | "back"): void {
    if (how === "back") runner.back();
    else void job.start((watcher) => runner[how]((...rest) => compute(watcher, "sudoku.advise", ...rest)));
  }
  return (
    <>
      <VisuallyHidden>
        <h1>{text.board.name}</h1>
      </VisuallyHidden>
      <SudokuPlayer
        {...{ runner, words, nameCell, foreign, onHint }}
        axes={axesOf(naming, size)}
        onForeign={(cell) => setRefused({ cell, view })}
      />
      <LiveRegion>{message && <Message>{message}</Message>}</LiveRegion>
      {job.isRunning && <Progress value={job.progress} onCancel={job.cancel} />}
    </>
  );
}

const root = createRoot(document.getElementById("root") as HTMLElement);
const send = (message: WindowMessage<Move, never>): void =>
  Office.context.ui.messageParent(JSON.stringify(message));
const link = new WindowLink(sudokuRules, positionOf, (game) => new WindowRunner(game), send);

function receive({ message }: Office.DialogParentMessageReceivedEventArgs): void {
  const scene: GameSnapshot<SudokuSetup, Move, number[]> = JSON.parse(message);
  const { language, theme, extra } = scene;
  const [runner, words] = [link.receive(scene), LANGUAGES[language]];
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = theme;
  document.title = playWords(words).board.name;
  flushSync(() =>
    root.render(<LargeBoard key={runner.game.id} runner={runner} words={words} foreign={extra} />),
  );
  // So that the keys play at once.
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus();
}

void Office.onReady().then(() => {
  const { ui } = Office.context;
  ui.addHandlerAsync(Office.EventType.DialogParentMessageReceived, receive, () => send({ kind: "hello" }));
  document.addEventListener("visibilitychange", () => send({ kind: "sight", isInSight: !document.hidden }));
});
