// minesweeper.html
import type { ReactElement } from "react";
import { normalizeText } from "../../../../common/cells";
import { Button, Disclosure, Field, icons, Note, Row, Select, Switch, useObservable } from "../../../../ui";
import { A1 } from "../../../../ui/cellNames";
import { DailyCalendar } from "../../../../ui/game/DailyCalendar";
import { gameWords } from "../../../../ui/game/words";
import { followSight, UnfinishedGames, useGame } from "../../../../ui/page/games";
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
import { logOf } from "../../engine/gameRules";
import { isOver } from "../../engine/rules";
import { boardWords, minesweeperWords } from "../../words";
import { pageWords } from "../../words/page";
import { nameOfBoard } from "../../words/statistics";
import { BoardInput } from "../board/BoardInput";
import { BoardOutput } from "../board/BoardOutput";
import { GameResult, GameTools } from "../board/GameTools";
import { MinesweeperBoard } from "../board/MinesweeperBoard";
import { Replay } from "../board/Replay";
import { StatisticsView } from "../board/StatisticsView";
import * as actions from "./play";
import { LAYINGS } from "./saved";
import { useAdvice } from "./useAdvice";
import { BOARD_NAMES } from "../../engine/board";

const { games } = actions;
const pageText = pageWords(wordsOfPage);
const text = boardWords(wordsOfPage);
/** For the heading, the dashboard, the buttons above and below, and a short hint. */
const RESERVED_PX = 270;

function Board({ runner }: { readonly runner: actions.Runner }): ReactElement {
  const game = useGame(runner);
  const { state, setup, switches } = game;
  const advice = useAdvice(runner);
  const { oneClickChord } = useObservable(games.stored).options;
  const tools = (
    <>
      <GameTools
        state={state}
        words={wordsOfPage}
        showsOdds={Boolean(switches.odds)}
        onHint={() => runner.setSwitches({ hint: 0 })}
        onOdds={(odds) => runner.setSwitches({ odds })}
        onTakeBack={() => runner.play({ kind: "take-back" })}
        onRetry={() => actions.retry(runner)}
      />
      <GameResult state={state} words={wordsOfPage} />
    </>
  );
  return (
    <>
      <MinesweeperBoard
        state={state}
        words={wordsOfPage}
        origin={A1}
        reserved={RESERVED_PX}
        advice={advice}
        safeStart={setup.safeStart}
        flagging={Boolean(switches.marking)}
        oneClickChord={oneClickChord}
        now={() => runner.time}
        tools={tools}
        onFlagging={(marking) => runner.setSwitches({ marking })}
        onPlay={(play) => actions.play(runner, play)}
        onRestart={() => actions.restart(runner)}
      />
      {isOver(state) && (
        <Disclosure icon={icons.play} title={text.replay.title}>
          <Replay game={logOf(game)} words={wordsOfPage} origin={A1} />
        </Disclosure>
      )}
    </>
  );
}

function ThisBoard({ runner }: { readonly runner: actions.Runner }): ReactElement {
  const game = useGame(runner);
  const { state, setup } = game;
  return (
    <Panel>
      {game.daily && <Note>{pageText.boardFor(game.daily)}</Note>}
      <BoardOutput
        game={logOf(game)}
        state={state}
        safeStart={setup.safeStart}
        daily={game.daily}
        words={wordsOfPage}
        onReveal={() => runner.play({ kind: "hint" })}
      />
    </Panel>
  );
}

function BoardOptions(): ReactElement {
  const { options } = useObservable(games.stored);
  const { board, boards, settings, oneClickChord, oneClickChordNote } = minesweeperWords(wordsOfPage);
  return (
    <>
      <Row>
        <Select
          label={board}
          value={options.board}
          options={BOARD_NAMES}
          name={(name) => boards[name]}
          onChange={(chosen) => actions.choose({ board: chosen })}
        />
        <Select
          label={pageText.laying}
          value={options.laying}
          options={LAYINGS}
          name={(name) => pageText.layings[name]}
          onChange={(laying) => actions.choose({ laying })}
        />
      </Row>
      {options.board === "custom" && (
        <Row>
          {(["width", "height", "mines"] as const).map((name) => (
            <Field key={name} label={settings[name]}>
              {(control) => (
                <input
                  {...control}
                  className="ui-input"
                  inputMode="numeric"
                  defaultValue={options[name]}
                  onChange={({ target }) =>
                    actions.choose({ [name]: Number(normalizeText(target.value)) || 0 })
                  }
                  onKeyDown={({ key }) => key === "Enter" && void actions.newGame()}
                />
              )}
            </Field>
          ))}
        </Row>
      )}
      <Switch
        label={oneClickChord}
        hint={oneClickChordNote}
        value={options.oneClickChord}
        onChange={(isOn) => games.choose({ oneClickChord: isOn })}
      />
    </>
  );
}

function MinesweeperPage(): ReactElement {
  const runner = useObservable(games.current);
  const { days } = useObservable(minesweeperStatistics);
  return (
    <Columns board={runner && <Board runner={runner} />}>
      <PageNotice />
      <Panel>
        <Row>
          <Button primary onClick={() => void actions.newGame().then(showBoard)}>
            {siteWords.newGame}
          </Button>
          <Button onClick={() => actions.playDaily()}>{text.statistics.daily}</Button>
        </Row>
        <BoardOptions />
      </Panel>
      {runner && <ThisBoard runner={runner} />}
      <UnfinishedGames
        games={games}
        name={({ setup }) => [nameOfBoard({ ...setup.start, daily: false }, wordsOfPage)]}
      />
      <Panel>
        <Disclosure icon={icons.calendar} title={gameWords(wordsOfPage).calendar}>
          <DailyCalendar words={wordsOfPage} days={days} onPlay={actions.playDaily} />
        </Disclosure>
        <Disclosure icon={icons.trophy} title={text.statistics.title}>
          <StatisticsView words={wordsOfPage} />
        </Disclosure>
        <Disclosure icon={icons.folder} title={text.files.title}>
          <BoardInput words={wordsOfPage} onBoard={actions.playBoard} />
        </Disclosure>
      </Panel>
    </Columns>
  );
}

followSight(games);
followLinks(actions.openAddress);
showPage(pageText.title, <MinesweeperPage />);
