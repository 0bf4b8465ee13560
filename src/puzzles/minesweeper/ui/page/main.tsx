// minesweeper.html
import { type ReactElement, useState } from "react";
import { BoardInput } from "../board/BoardInput";
import { BoardOutput } from "../board/BoardOutput";
import { GameResult, GameTools } from "../board/GameTools";
import { MinesweeperBoard } from "../board/MinesweeperBoard";
import { A1 } from "../../../../ui/cellNames";
import { Replay } from "../board/Replay";
import { StatisticsView } from "../board/StatisticsView";
import { normalizeText } from "../../../../common/cells";
import { isOver } from "../../engine/rules";
import { Choice, Section, useStore } from "../../../../ui/page/controls";
import { Notice } from "../../../../ui/page/notice";
import { followLinks, showPage, siteWords, words } from "../../../../ui/page/page";
import * as actions from "./play";
import { BOARDS, LAYINGS, type Options, saved, type SavedGame, stateOfSaved } from "./saved";
import { useAdvice } from "./useAdvice";
import { boardWords, minesweeperWords } from "../../words";

const text = boardWords(words);
/** For the heading, the dashboard, the buttons above and below, and a short hint. */
const RESERVED_PX = 290;

function Board({ current }: { readonly current: SavedGame }): ReactElement {
  const state = stateOfSaved(current);
  const [showsOdds, setShowsOdds] = useState(false);
  const { advice, askForHint } = useAdvice(state, showsOdds);
  const tools = (
    <>
      <GameTools
        state={state}
        words={words}
        showsOdds={showsOdds}
        onHint={askForHint}
        onOdds={setShowsOdds}
        onTakeBack={() => actions.move({ kind: "take-back" })}
        onRetry={actions.retry}
      />
      <GameResult state={state} words={words} />
    </>
  );
  return (
    <MinesweeperBoard
      state={state}
      words={words}
      origin={A1}
      reserved={RESERVED_PX}
      advice={advice}
      safeStart={current.safeStart}
      tools={tools}
      onPlay={actions.play}
      onRestart={actions.restart}
    />
  );
}

function BoardOptions({ options }: { readonly options: Options }): ReactElement {
  const { board, boards, settings } = minesweeperWords(words);
  return (
    <>
      <div className="fields">
        <Choice
          label={board}
          value={options.board}
          options={BOARDS}
          name={(name) => boards[name]}
          onChange={(chosen) => actions.choose({ board: chosen })}
        />
        <Choice
          label={siteWords.laying}
          value={options.laying}
          options={LAYINGS}
          name={(name) => siteWords.layings[name]}
          onChange={(laying) => actions.choose({ laying })}
        />
      </div>
      {options.board === "custom" && (
        <div className="fields">
          {(["width", "height", "mines"] as const).map((name) => (
            <label key={name}>
              {settings[name]}
              <input
                inputMode="numeric"
                defaultValue={options[name]}
                onChange={({ target }) =>
                  actions.choose({ [name]: Number(normalizeText(target.value)) || 0 })
                }
                onKeyDown={({ key }) => key === "Enter" && void actions.newGame()}
              />
            </label>
          ))}
        </div>
      )}
    </>
  );
}

function MinesweeperPage(): ReactElement {
  const { options, current, left } = useStore(saved);
  const trouble = saved.trouble();
  return (
    <>
      <div className="board-buttons">
        <button type="button" onClick={() => void actions.newGame()}>
          {siteWords.newGame}
        </button>
        <button type="button" onClick={actions.playToday}>
          {text.statistics.daily}
        </button>
      </div>
      {current && <Board current={current} />}
      {left && (
        <div className="board-buttons">
          <button type="button" onClick={actions.bringBack}>
            {siteWords.bringBack}
          </button>
        </div>
      )}
      <BoardOptions options={options} />
      <BoardOutput
        game={current?.game}
        safeStart={current?.safeStart}
        words={words}
        onReveal={() => actions.move({ kind: "hint" })}
      />
      {trouble && <p className="board-note">{siteWords.notKept[trouble]}</p>}
      {current && isOver(stateOfSaved(current)) && (
        <Section title={text.replay.title}>
          <Replay game={current.game} words={words} origin={A1} />
        </Section>
      )}
      <Section title={text.statistics.title}>
        <StatisticsView words={words} />
      </Section>
      <Section title={text.files.title}>
        <BoardInput words={words} onBoard={actions.playBoard} />
      </Section>
      <Notice />
    </>
  );
}

followLinks(actions.openAddress);
actions.setInSight(!document.hidden);
document.addEventListener("visibilitychange", () => actions.setInSight(!document.hidden));
addEventListener("pagehide", () => actions.setInSight(false));
showPage("minesweeper", <MinesweeperPage />);
