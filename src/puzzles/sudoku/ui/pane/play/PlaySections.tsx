import { type ReactElement, useSyncExternalStore } from "react";
import { activeGame } from "../../../actions/play/games";
import { writeSudokuHistory } from "../../../actions/play/historySheet";
import type { SheetGame } from "../../../actions/play/sheetGame";
import { HistoryView } from "../../board/HistoryView";
import { SetterLinks } from "../../board/SetterLinks";
import { ShareSudoku } from "../../board/ShareSudoku";
import { sudokuHabits } from "../../../device/habits";
import { sudokuHistory } from "../../../device/history";
import { COPY_FORMS, writePosition } from "../../../engine/play/copying";
import { words } from "../../../../../excel/actions/officeLanguage";
import { useStage } from "../useStage";
import { playWords } from "../../../words";
import { Button, Disclosure, KeyList, Note, Row, Switch, icons, useObservable } from "../../../../../ui";
import { ActionButton } from "../../../../../ui/pane";
import { useCopying } from "../../../../../ui/useCopying";

export function PlayOptions(): ReactElement | null {
  const game = useObservable(activeGame);
  return game ? <OptionsOf game={game} /> : null;
}

function OptionsOf({ game }: { game: SheetGame }): ReactElement | null {
  const stage = useStage();
  const habits = useObservable(sudokuHabits);
  const { optionsTitle, controls: text } = playWords(words());
  if (stage === "draft") return null;
  return (
    <Disclosure icon={icons.settings} title={optionsTitle}>
      <Button icon={icons.restart} onClick={() => game.runner.play({ kind: "restart" })}>
        {text.restart}
      </Button>
      {(["tidies", "showsConflicts"] as const).map((habit) => (
        <Switch
          key={habit}
          label={text[habit]}
          value={habits[habit]}
          onChange={(value) => sudokuHabits.update((old) => ({ ...old, [habit]: value }))}
        />
      ))}
      {stage === "playing" && <ShareSudoku game={game.runner.game} words={words()} />}
      <SetterLinks puzzle={game.runner.game.state.puzzle} words={words()} />
      <CopyPosition game={game} />
      <Disclosure title={text.keysTitle}>
        <KeyList keys={text.keys} />
      </Disclosure>
    </Disclosure>
  );
}

function CopyPosition({ game: { runner } }: { game: SheetGame }): ReactElement {
  const text = playWords(words());
  const { state } = useSyncExternalStore(runner.subscribe, () => runner.view);
  const { copy, notice } = useCopying(state.position, words());
  return (
    <>
      <Note>{text.copyAs}</Note>
      <Row>
        {COPY_FORMS.map((form) => (
          <Button key={form} size="small" onClick={() => copy(writePosition(state, form), text.copied)}>
            {text.copyForms[form]}
          </Button>
        ))}
      </Row>
      {notice}
    </>
  );
}

export function HistorySection(): ReactElement {
  const text = playWords(words()).history;
  const { results } = useObservable(sudokuHistory);
  return (
    <Disclosure icon={icons.history} title={text.title}>
      {sudokuHistory.trouble() && <Note>{text.notKept}</Note>}
      <HistoryView words={words()} />
      {results.length > 0 && <ActionButton run={writeSudokuHistory}>{text.write}</ActionButton>}
    </Disclosure>
  );
}
