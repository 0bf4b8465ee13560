// sudoku.html
import { type ReactElement, useCallback, useMemo, useSyncExternalStore } from "react";
import type { JobWatcher } from "../../../../common/worker/compute";
import {
  Button,
  Checkbox,
  Disclosure,
  Note,
  Row,
  Select,
  Switch,
  useJob,
  useObservable,
} from "../../../../ui";
import { A1, columnName, namer } from "../../../../ui/cellNames";
import { gameWords } from "../../../../ui/game/words";
import { followSight, UnfinishedGames } from "../../../../ui/page/games";
import { Notice } from "../../../../ui/page/notice";
import { followLinks, showPage, siteWords, words } from "../../../../ui/page/page";
import { sudokuHabits } from "../../device/habits";
import { ratedKindOf } from "../../device/history";
import { levelsOf } from "../../engine/kinds";
import { everyDigit } from "../../engine/play/position";
import type { SudokuRunner } from "../../engine/play/runner";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../engine/units";
import { kindWords, playWords, sudokuWords } from "../../words";
import { hintText, kindAndLevel } from "../../words/playParts";
import { DailySudokus } from "../board/DailySudokus";
import { HistoryView } from "../board/HistoryView";
import { ShareSudoku } from "../board/ShareSudoku";
import { SudokuPlayer } from "../board/SudokuPlayer";
import { PictureEntry } from "../picture/PictureEntry";
import { shownPicture, usePagePictures } from "../picture/shown";
import * as actions from "./play";

const { games } = actions;
const text = playWords(words);
const SIZES = everyDigit(LARGEST_SIZE).filter((size) => size >= SMALLEST_SIZE);

function Board({ runner }: { readonly runner: SudokuRunner }): ReactElement {
  const view = useSyncExternalStore(runner.subscribe, () => runner.view);
  const { game } = runner;
  const {
    daily,
    setup: { level },
  } = game;
  const restoreHint = useCallback(
    (watcher: JobWatcher) => runner.restoreHint(actions.adviseIn(watcher)),
    [runner],
  );
  useJob(runner.lacksHint ? restoreHint : undefined);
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
      <Note>
        {[level && sudokuWords(words).levels[level], daily && text.dailyFor(daily)]
          .filter(Boolean)
          .join(" · ")}
      </Note>
      <ShareSudoku game={game} words={words} />
    </>
  );
}

function KindOptions(): ReactElement {
  const kinds = kindWords(words).pane;
  const recipe = actions.recipeOf(useObservable(games.stored).options);
  return (
    <>
      <Row>
        <Select
          label={sudokuWords(words).pane.level}
          value={recipe.level}
          options={levelsOf(recipe)}
          name={(level) => sudokuWords(words).levels[level]}
          onChange={(level) => actions.choose({ level })}
        />
        <Select
          label={kinds.size}
          value={recipe.size}
          options={SIZES}
          name={(size) => `${size}×${size}`}
          onChange={(size) => actions.choose({ size })}
        />
      </Row>
      <Row>
        {(["killer", "jigsaw", "diagonals"] as const).map((rule) => (
          <Checkbox
            key={rule}
            label={kinds[rule]}
            value={recipe[rule]}
            onChange={(on) => actions.choose({ [rule]: on })}
          />
        ))}
      </Row>
    </>
  );
}

function Habits(): ReactElement {
  const habits = useObservable(sudokuHabits);
  return (
    <>
      {(["tidies", "showsConflicts"] as const).map((habit) => (
        <Switch
          key={habit}
          label={text.controls[habit]}
          value={habits[habit]}
          onChange={(on) => sudokuHabits.update((old) => ({ ...old, [habit]: on }))}
        />
      ))}
      <Note>{text.controls.keys}</Note>
    </>
  );
}

function SudokuPage(): ReactElement {
  const runner = useObservable(games.current);
  usePagePictures(shownPicture.set);
  return (
    <>
      <Row>
        <Button onClick={() => void actions.newGame()}>{siteWords.newGame}</Button>
        <Button onClick={() => actions.playDaily()}>{text.daily}</Button>
      </Row>
      {runner && <Board key={runner.game.id} runner={runner} />}
      <PictureEntry words={words} target="board" onPuzzle={actions.playPictured} />
      <KindOptions />
      <UnfinishedGames games={games} name={({ setup }) => kindAndLevel(words, ratedKindOf(setup))} />
      <Disclosure title={gameWords(words).calendar}>
        <DailySudokus words={words} onPlay={actions.playDaily} />
      </Disclosure>
      <Disclosure title={text.optionsTitle}>
        <Button onClick={() => runner?.play({ kind: "restart" })}>{text.controls.restart}</Button>
        <Habits />
      </Disclosure>
      <Disclosure title={text.history.title}>
        <HistoryView words={words} />
      </Disclosure>
      <Notice />
    </>
  );
}

followSight(games);
showPage("sudoku", <SudokuPage />, followLinks(actions.openAddress));
