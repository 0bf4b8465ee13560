// minesweeper.html
import { type ReactElement, useEffect, useState } from "react";
import { today } from "../../../../common/device/today";
import { Button, Disclosure, icons, KeyList, Switch, useObservable } from "../../../../ui";
import { DailyCalendar } from "../../../../ui/game/DailyCalendar";
import { DailyPanel } from "../../../../ui/page/DailyPanel";
import { followVisibility, UnfinishedGames } from "../../../../ui/page/games";
import { PageNotice } from "../../../../ui/page/notice";
import {
  Columns,
  followLinks,
  Panel,
  showBoard,
  showPage,
  siteWords,
  wordsOfPage,
} from "../../../../ui/page/page";
import { minesweeperStatistics } from "../../device/statistics";
import type { PastedPosition } from "../../engine/files/readPosition";
import { boardWords, minesweeperWords } from "../../words";
import { pageWords } from "../../words/page";
import { nameOfBoard } from "../../words/statistics";
import { BoardInput } from "../board/BoardInput";
import { PositionView } from "../board/PositionView";
import { StatisticsView } from "../board/StatisticsView";
import { BoardOptions } from "./BoardOptions";
import { CurrentBoard, CurrentCopies, CurrentPanel, PLACEMENT } from "./CurrentGame";
import * as actions from "./play";
import "./page.css";

const { games } = actions;
const pageText = pageWords(wordsOfPage);
const text = boardWords(wordsOfPage);

function Controls(): ReactElement {
  const { options } = useObservable(games.stored);
  const { oneClickChord, oneClickChordNote } = minesweeperWords(wordsOfPage);
  return (
    <>
      <Switch
        label={oneClickChord}
        hint={oneClickChordNote}
        value={options.oneClickChord}
        onChange={(isOn) => games.choose({ oneClickChord: isOn })}
      />
      <KeyList keys={pageText.keys} />
    </>
  );
}

function MinesweeperPage(): ReactElement {
  const runner = useObservable(games.current);
  const { days } = useObservable(minesweeperStatistics);
  const [aside, setAside] = useState<HTMLElement | null>(null);
  const [replayed, setReplayed] = useState<actions.Runner>();
  const isReplayed = replayed === runner;
  const replay = (isOn: boolean): void => {
    setReplayed(isOn ? runner : undefined);
    showBoard();
  };
  /** It stands in front of the game, until it is closed or another game is opened. */
  const [position, setPosition] = useState<PastedPosition>();
  useEffect(() => games.current.subscribe(() => setPosition(undefined)), []);
  useEffect(() => followVisibility(games, !position), [position]);
  const board = position
    ? aside && <PositionView key={JSON.stringify(position)} {...PLACEMENT} {...{ position, aside }} />
    : runner && <CurrentBoard {...{ runner, aside, isReplayed }} />;
  return (
    <Columns board={board}>
      {position ? (
        <Panel isControls title={text.files.analyze}>
          <div ref={setAside} className="ui-stack" />
          <Button subtle icon={icons.arrowLeft} onClick={() => setPosition(undefined)}>
            {pageText.back}
          </Button>
        </Panel>
      ) : (
        runner && <CurrentPanel {...{ runner, isReplayed }} onReplay={replay} onAside={setAside} />
      )}
      <PageNotice />
      <Panel title={siteWords.nextTitle}>
        <BoardOptions />
        <Button primary onClick={() => void actions.newGame().then(showBoard)}>
          {siteWords.newGame}
        </Button>
      </Panel>
      <DailyPanel
        title={pageText.everyDay}
        days={days}
        calendar={<DailyCalendar words={wordsOfPage} days={days} onPlay={actions.playDaily} />}
      >
        <Button icon={days.includes(today()) ? icons.check : undefined} onClick={() => actions.playDaily()}>
          {text.statistics.daily}
        </Button>
      </DailyPanel>
      <UnfinishedGames
        games={games}
        name={({ setup }) => [nameOfBoard({ ...setup.start, daily: false }, wordsOfPage)]}
      />
      <Panel>
        <Disclosure icon={icons.keyboard} title={pageText.controls}>
          <Controls />
        </Disclosure>
        <Disclosure icon={icons.trophy} title={text.statistics.title}>
          <StatisticsView words={wordsOfPage} />
        </Disclosure>
        <Disclosure icon={icons.folder} title={text.files.title}>
          {runner && <CurrentCopies runner={runner} />}
          <BoardInput
            words={wordsOfPage}
            onBoard={actions.playBoard}
            onPosition={(next) => (setPosition(next), showBoard())}
          />
        </Disclosure>
      </Panel>
    </Columns>
  );
}

followLinks(actions.openAddress);
showPage(pageText.title, <MinesweeperPage />);
