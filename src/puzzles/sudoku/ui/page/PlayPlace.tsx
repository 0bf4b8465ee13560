import { type ReactElement, useMemo } from "react";
import { Button, Disclosure, icons, KeyList, Row, useObservable } from "../../../../ui";
import { UnfinishedGames, useGame } from "../../../../ui/page/games";
import { Deferred } from "../../../../ui/page/Loaded";
import { PageNotice } from "../../../../ui/page/notice";
import { Columns, dateText, Panel, showBoard, siteWords, wordsOfPage } from "../../../../ui/page/page";
import { ratedKindOf } from "../../device/history";
import type { SudokuRunner } from "../../engine/play/runner";
import { playWords } from "../../words";
import { pageWords } from "../../words/page";
import { kindAndLevel } from "../../words/playParts";
import { Finish } from "../board/Finish";
import { HistoryView } from "../board/HistoryView";
import { ShareSudoku } from "../board/ShareSudoku";
import { SudokuPlayer } from "../board/SudokuPlayer";
import { TodaysSudokus } from "./Daily";
import { HabitOptions, PuzzleKindOptions } from "./GameOptions";
import { namingOf } from "../board/naming";
import * as actions from "./play";
import { useRestoredHint } from "../board/hints";

const { games } = actions;
const text = playWords(wordsOfPage);

const pageText = pageWords(wordsOfPage);

const playAnother = (): void => void actions.newGame().then(showBoard);

const loadLinks = (): Promise<typeof import("../board/SetterLinks")> => import("../board/SetterLinks");

interface Props {
  readonly runner: SudokuRunner;
}

function Board({ runner }: Props): ReactElement {
  const game = useGame(runner);
  const { size } = game.state.shape;
  useRestoredHint(runner);
  const naming = useMemo(() => namingOf(size), [size]);
  return (
    <SudokuPlayer
      runner={runner}
      words={wordsOfPage}
      {...naming}
      isAlone
      finish={
        <Finish words={wordsOfPage} state={game.state}>
          <Button primary onClick={playAnother}>
            {pageText.nextPuzzle}
          </Button>
          <ShareSudoku game={game} words={wordsOfPage} />
        </Finish>
      }
      onHint={(how) => actions.askForHint(runner, how)}
    />
  );
}

function ThisPuzzle({ runner }: Props): ReactElement {
  const game = useGame(runner);
  const { daily, setup, state } = game;
  const [kind, level] = kindAndLevel(wordsOfPage, ratedKindOf(setup));
  return (
    <Panel title={setup.level ? `${kind} · ${level}` : kind} note={daily && dateText(daily)}>
      <Row className="page-actions">
        <Button icon={icons.solve} onClick={() => actions.showSolution(runner)}>
          {pageText.solve}
        </Button>
        {!state.result && <ShareSudoku game={game} words={wordsOfPage} />}
      </Row>
    </Panel>
  );
}

export function PlayPlace(): ReactElement {
  const runner = useObservable(games.current);
  return (
    <Columns hasControls board={runner && <Board key={runner.game.id} runner={runner} />}>
      <PageNotice />
      {runner && <ThisPuzzle runner={runner} />}
      <TodaysSudokus />
      <Panel title={siteWords.nextTitle}>
        <PuzzleKindOptions />
        <Button primary onClick={playAnother}>
          {siteWords.newGame}
        </Button>
      </Panel>
      <UnfinishedGames games={games} name={({ setup }) => kindAndLevel(wordsOfPage, ratedKindOf(setup))} />
      <Panel>
        <Disclosure icon={icons.settings} title={text.optionsTitle}>
          <HabitOptions />
          <Button icon={icons.restart} onClick={() => (runner?.play({ kind: "restart" }), showBoard())}>
            {text.controls.restart}
          </Button>
        </Disclosure>
        <Disclosure icon={icons.keyboard} title={text.controls.keysTitle}>
          <KeyList keys={text.controls.keys} />
        </Disclosure>
        {runner && (
          <Disclosure icon={icons.link} title={pageText.elsewhere}>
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
