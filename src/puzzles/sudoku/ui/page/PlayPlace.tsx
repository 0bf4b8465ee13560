import { type ReactElement, useMemo, useSyncExternalStore } from "react";
import { Button, Disclosure, icons, LiveRegion, Message, Row, useObservable } from "../../../../ui";
import { gameWords } from "../../../../ui/game/words";
import { UnfinishedGames, useGame } from "../../../../ui/page/games";
import { Deferred } from "../../../../ui/page/Loaded";
import { PageNotice } from "../../../../ui/page/notice";
import { Columns, Panel, showBoard, siteWords, wordsOfPage } from "../../../../ui/page/page";
import { ratedKindOf } from "../../device/history";
import type { SudokuRunner } from "../../engine/play/runner";
import { playWords, sudokuWords } from "../../words";
import { pageWords } from "../../words/page";
import { hintText, kindAndLevel } from "../../words/playParts";
import { DailySudokus } from "../board/DailySudokus";
import { HistoryView } from "../board/HistoryView";
import { ShareSudoku } from "../board/ShareSudoku";
import { SudokuPlayer } from "../board/SudokuPlayer";
import { HabitOptions, PuzzleKindOptions } from "./GameOptions";
import { namingOf } from "./naming";
import * as actions from "./play";
import { useRestoredHint } from "../board/hints";

const { games } = actions;
const text = playWords(wordsOfPage);

const loadLinks = (): Promise<typeof import("../board/SetterLinks")> => import("../board/SetterLinks");

interface Props {
  readonly runner: SudokuRunner;
}

function Board({ runner }: Props): ReactElement {
  const { size } = useGame(runner).state.shape;
  useRestoredHint(runner);
  const naming = useMemo(() => namingOf(size), [size]);
  return (
    <SudokuPlayer
      runner={runner}
      words={wordsOfPage}
      {...naming}
      onHint={(how) => actions.askForHint(runner, how)}
    />
  );
}

function Hint({ runner }: Props): ReactElement {
  const view = useSyncExternalStore(runner.subscribe, () => runner.view);
  const hint = hintText(wordsOfPage, view, namingOf(view.state.shape.size).nameCell);
  return <LiveRegion staysInSight>{hint && <Message id="hint">{hint}</Message>}</LiveRegion>;
}

function ThisPuzzle({ runner }: Props): ReactElement {
  const game = useGame(runner);
  const { daily, setup } = game;
  const name = [setup.level && sudokuWords(wordsOfPage).levels[setup.level], daily && text.dailyFor(daily)];
  return (
    <Panel>
      <h2>{name.filter(Boolean).join(" · ") || kindAndLevel(wordsOfPage, ratedKindOf(setup))[0]}</h2>
      <Button icon={icons.solve} onClick={() => actions.showSolution(runner)}>
        {pageWords(wordsOfPage).solve}
      </Button>
      <ShareSudoku game={game} words={wordsOfPage} />
    </Panel>
  );
}

export function PlayPlace(): ReactElement {
  const runner = useObservable(games.current);
  return (
    <Columns board={runner && <Board key={runner.game.id} runner={runner} />}>
      {runner && <Hint runner={runner} />}
      <PageNotice />
      {runner && <ThisPuzzle runner={runner} />}
      <Panel>
        <Row>
          <Button primary onClick={() => void actions.newGame().then(showBoard)}>
            {siteWords.newGame}
          </Button>
          <Button onClick={() => actions.playDaily()}>{text.daily}</Button>
        </Row>
        <PuzzleKindOptions />
      </Panel>
      <UnfinishedGames games={games} name={({ setup }) => kindAndLevel(wordsOfPage, ratedKindOf(setup))} />
      <Panel>
        <Disclosure icon={icons.calendar} title={gameWords(wordsOfPage).calendar}>
          <DailySudokus words={wordsOfPage} onPlay={actions.playDaily} />
        </Disclosure>
        <Disclosure icon={icons.settings} title={text.optionsTitle}>
          <Button onClick={() => runner?.play({ kind: "restart" })}>{text.controls.restart}</Button>
          <HabitOptions />
        </Disclosure>
        {runner && (
          <Disclosure icon={icons.link} title={pageWords(wordsOfPage).elsewhere}>
            <Deferred load={loadLinks}>
              {({ SetterLinks }) => <SetterLinks puzzle={runner.game.setup.puzzle} words={wordsOfPage} />}
            </Deferred>
          </Disclosure>
        )}
        <Disclosure icon={icons.history} title={text.history.title}>
          <HistoryView words={wordsOfPage} />
        </Disclosure>
      </Panel>
    </Columns>
  );
}
