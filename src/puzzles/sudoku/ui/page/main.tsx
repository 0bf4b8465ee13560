// sudoku.html
import { type ReactElement, useMemo, useSyncExternalStore } from "react";
import { columnName, namer, A1 } from "../../../../ui/cellNames";
import { HistoryView } from "../board/HistoryView";
import { ShareSudoku } from "../board/ShareSudoku";
import { SudokuPlayer } from "../board/SudokuPlayer";
import { sudokuHabits } from "../../device/habits";
import { sudokuHistory } from "../../device/history";
import { today } from "../../../../common/device/today";
import { levelsOf } from "../../engine/kinds";
import { streakOf } from "../../../../game/daily";
import { everyDigit } from "../../engine/play/position";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../engine/units";
import { hintText } from "../../words/playParts";
import { Choice, Section, Toggle, useStore } from "../../../../ui/page/controls";
import { Notice } from "../../../../ui/page/notice";
import { followLinks, showPage, siteWords, words } from "../../../../ui/page/page";
import * as actions from "./play";
import { type Options, saved } from "./saved";
import { kindWords, playWords, sudokuWords } from "../../words";

const text = playWords(words);
const SIZES = everyDigit(LARGEST_SIZE).filter((size) => size >= SMALLEST_SIZE);

function Board({ runner, puzzle, level, daily }: actions.Table): ReactElement {
  const view = useSyncExternalStore(runner.subscribe, () => runner.view);
  const { size } = view.state.shape;
  const nameCell = useMemo(() => namer({ width: size, height: size }, A1), [size]);
  const axes = {
    columns: everyDigit(size).map((column) => columnName(column - 1)),
    rows: everyDigit(size).map(String),
  };
  return (
    <>
      <SudokuPlayer
        runner={runner}
        words={words}
        nameCell={nameCell}
        axes={axes}
        onHint={(how) => actions.askForHint(runner, how)}
      />
      <p aria-live="polite">{hintText(words, view, nameCell)}</p>
      <p className="board-note">
        {[level && sudokuWords(words).levels[level], daily && text.dailyFor(daily)]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <ShareSudoku puzzle={puzzle} words={words} />
    </>
  );
}

function KindOptions({ options }: { readonly options: Options }): ReactElement {
  const kinds = kindWords(words).pane;
  const recipe = actions.recipeOf(options);
  return (
    <>
      <div className="fields">
        <Choice
          label={sudokuWords(words).pane.level}
          value={recipe.level}
          options={levelsOf(recipe)}
          name={(level) => sudokuWords(words).levels[level]}
          onChange={(level) => actions.choose({ level })}
        />
        <Choice
          label={kinds.size}
          value={recipe.size}
          options={SIZES}
          name={(size) => `${size}×${size}`}
          onChange={(size) => actions.choose({ size })}
        />
      </div>
      <div className="fields">
        {(["killer", "jigsaw", "diagonals"] as const).map((rule) => (
          <Toggle
            key={rule}
            label={kinds[rule]}
            value={recipe[rule]}
            onChange={(on) => actions.choose({ [rule]: on })}
          />
        ))}
      </div>
    </>
  );
}

function Habits(): ReactElement {
  const habits = useStore(sudokuHabits);
  return (
    <>
      {(["tidies", "showsConflicts"] as const).map((habit) => (
        <Toggle
          key={habit}
          label={text.controls[habit]}
          value={habits[habit]}
          onChange={(on) => sudokuHabits.update((old) => ({ ...old, [habit]: on }))}
        />
      ))}
      <p className="board-note">{text.controls.keys}</p>
    </>
  );
}

function SudokuPage(): ReactElement {
  const { options, left } = useStore(saved);
  const table = useStore(actions.table);
  const streak = streakOf(useStore(sudokuHistory).days, today());
  const trouble = saved.trouble();
  return (
    <>
      <div className="board-buttons">
        <button type="button" onClick={() => void actions.newGame()}>
          {siteWords.newGame}
        </button>
        <button type="button" onClick={actions.playToday}>
          {text.daily}
        </button>
      </div>
      {table && <Board key={table.serial} {...table} />}
      {left && (
        <div className="board-buttons">
          <button type="button" onClick={actions.bringBack}>
            {siteWords.bringBack}
          </button>
        </div>
      )}
      <KindOptions options={options} />
      {trouble && <p className="board-note">{siteWords.notKept[trouble]}</p>}
      <Section title={text.optionsTitle}>
        <div className="board-buttons">
          <button type="button" onClick={() => table?.runner.play({ kind: "restart" })}>
            {text.controls.restart}
          </button>
        </div>
        <Habits />
      </Section>
      <Section title={text.history.title}>
        {streak > 0 && <p>{text.streak(streak)}</p>}
        <HistoryView words={words} />
      </Section>
      <Notice />
    </>
  );
}

document.addEventListener("visibilitychange", () => actions.setInSight(!document.hidden));
addEventListener("pagehide", () => actions.setInSight(false));
showPage("sudoku", <SudokuPage />, followLinks(actions.openAddress));
