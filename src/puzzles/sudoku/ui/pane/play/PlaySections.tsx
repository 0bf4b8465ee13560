import { type ReactElement, useState } from "react";
import { latestOutcome } from "../../../../../excel/actions/activity";
import { activeGame } from "../../../actions/play/games";
import { writeSudokuHistory } from "../../../actions/play/historySheet";
import type { SheetGame } from "../../../actions/play/sheetGame";
import { HistoryView } from "../../board/HistoryView";
import { SetterLinks } from "../../board/SetterLinks";
import { ShareSudoku } from "../../board/ShareSudoku";
import { sudokuHabits } from "../../../device/habits";
import { sudokuHistory } from "../../../device/history";
import { COPY_FORMS, type CopyForm, writePosition } from "../../../engine/play/copying";
import { words } from "../../../../../excel/actions/officeLanguage";
import { useStage } from "../useStage";
import { playWords } from "../../../words";
import { Button, Disclosure, Note, Row, Switch, TextArea, icons, useObservable } from "../../../../../ui";
import { ActionButton } from "../../../../../ui/pane";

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
      <Copying game={game} />
      <Note>{text.keys}</Note>
    </Disclosure>
  );
}

function Copying({ game }: { game: SheetGame }): ReactElement {
  const text = playWords(words());
  const [refused, setRefused] = useState<string>();
  async function copy(form: CopyForm): Promise<void> {
    const position = writePosition(game.runner.view.state, form);
    try {
      await navigator.clipboard.writeText(position);
      setRefused(undefined);
      latestOutcome.set({ tone: "success", code: "copy", message: text.copied });
    } catch {
      // Excel on the web may deny its frame the clipboard.
      setRefused(position);
    }
  }
  return (
    <>
      <Note>{text.copyAs}</Note>
      <Row>
        {COPY_FORMS.map((form) => (
          <Button key={form} size="small" onClick={() => void copy(form)}>
            {text.copyForms[form]}
          </Button>
        ))}
      </Row>
      {refused && (
        <TextArea
          label={text.copyByHand}
          monospace
          wrap="off"
          value={refused}
          onFocus={({ target }) => target.select()}
        />
      )}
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
