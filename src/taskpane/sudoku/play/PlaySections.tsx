import { Button, Field, Textarea, makeStyles } from "@fluentui/react-components";
import { type ReactElement, useState, useSyncExternalStore } from "react";
import { latestOutcome } from "../../../actions/activity";
import { dailySudoku } from "../../../actions/sudoku/play/daily";
import { activeGame } from "../../../actions/sudoku/play/games";
import { kindAndLevel, writeSudokuHistory } from "../../../actions/sudoku/play/historySheet";
import type { SheetGame } from "../../../actions/sudoku/play/sheetGame";
import { sudokuHabits } from "../../../device/sudokuHabits";
import { sudokuHistory } from "../../../device/sudokuHistory";
import { today } from "../../../device/today";
import { COPY_FORMS, type CopyForm, writePosition } from "../../../engines/sudoku/play/copying";
import { streakOf, summaries } from "../../../engines/sudoku/play/history";
import { clockText } from "../../../i18n/sudokuPlayParts";
import { words } from "../../../officeLanguage";
import { ActionButton, Note, Row, Section, Toggle, useObservable } from "../../controls";

const useStyles = makeStyles({
  table: {
    borderCollapse: "collapse",
    "& th, & td": { padding: "2px 4px", textAlign: "right", whiteSpace: "nowrap" },
    "& tr > :first-child": { textAlign: "left", whiteSpace: "normal" },
    "& tbody th": { fontWeight: "normal" },
  },
});

export function DailyPuzzle(): ReactElement {
  const { sudokuPlay: text, sentences } = words();
  const { finishes } = useSyncExternalStore(sudokuHistory.subscribe, sudokuHistory.get);
  const streak = streakOf(finishes, today());
  const isDone = finishes.some(({ daily }) => daily === today());
  return (
    <>
      <ActionButton run={dailySudoku}>{text.daily}</ActionButton>
      {streak > 0 && <Note>{sentences([isDone && text.dailyDone, text.streak(streak)])}</Note>}
    </>
  );
}

export function PlayOptions(): ReactElement | null {
  const game = useObservable(activeGame);
  const habits = useSyncExternalStore(sudokuHabits.subscribe, sudokuHabits.get);
  const { optionsTitle, controls: text } = words().sudokuPlay;
  if (!game) return null;
  return (
    <Section title={optionsTitle}>
      <Button onClick={() => game.sitting.play({ kind: "restart" })}>{text.restart}</Button>
      {(["tidies", "showsConflicts"] as const).map((habit) => (
        <Toggle
          key={habit}
          label={text[habit]}
          value={habits[habit]}
          onChange={(value) => sudokuHabits.update((old) => ({ ...old, [habit]: value }))}
        />
      ))}
      <Copying game={game} />
      <Note>{text.keys}</Note>
    </Section>
  );
}

function Copying({ game }: { game: SheetGame }): ReactElement {
  const text = words().sudokuPlay;
  const [refused, setRefused] = useState<string>();
  async function copy(form: CopyForm): Promise<void> {
    const position = writePosition(game.sitting.view.state, form);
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
        <Field label={text.copyByHand}>
          <Textarea
            readOnly
            rows={4}
            value={refused}
            textarea={{ style: { fontFamily: "monospace" }, wrap: "off" }}
            onFocus={({ target }) => target.select()}
          />
        </Field>
      )}
    </>
  );
}

export function HistorySection(): ReactElement {
  const styles = useStyles();
  const text = words().sudokuPlay.history;
  const { finishes } = useSyncExternalStore(sudokuHistory.subscribe, sudokuHistory.get);
  return (
    <Section title={text.title}>
      {sudokuHistory.trouble() && <Note>{text.notKept}</Note>}
      {finishes.length === 0 ? (
        <Note>{text.none}</Note>
      ) : (
        <>
          <table className={styles.table}>
            <thead>
              <tr>
                {(["kind", "games", "best", "median"] as const).map((heading) => (
                  <th key={heading} scope="col">
                    {text.headings[heading]}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {summaries(finishes).map((summary) => {
                const name = kindAndLevel(words(), summary).join(" · ");
                return (
                  <tr key={name}>
                    <th scope="row">{name}</th>
                    <td>{summary.games}</td>
                    <td>{clockText(1000 * summary.best)}</td>
                    <td>{clockText(1000 * summary.median)}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
          <ActionButton run={writeSudokuHistory}>{text.write}</ActionButton>
        </>
      )}
    </Section>
  );
}
