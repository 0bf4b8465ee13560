import type { ReactElement } from "react";
import { today } from "../../../../../common/device/today";
import { words } from "../../../../../excel/actions/officeLanguage";
import { streakOf } from "../../../../../game/daily";
import { gameWords } from "../../../../../ui/game/words";
import { dailySudoku } from "../../../actions/play/daily";
import { sudokuHistory } from "../../../device/history";
import { playWords } from "../../../words";
import { DailySudokus } from "../../board/DailySudokus";
import { Disclosure, Note, icons, useObservable } from "../../../../../ui";
import { ActionButton } from "../../../../../ui/pane";
import { finishWords } from "../../../../../game/words";

export function DailyPuzzle(): ReactElement {
  const { sentences } = words();
  const text = playWords(words());
  const { days } = useObservable(sudokuHistory);
  const streak = streakOf(days, today());
  const isDone = days.includes(today());
  return (
    <>
      <ActionButton icon={icons.calendar} run={dailySudoku}>
        {text.daily}
      </ActionButton>
      {streak > 0 && (
        <Note>{sentences([isDone && text.dailyDone, finishWords(words()).streak(streak)])}</Note>
      )}
    </>
  );
}

export function CalendarSection(): ReactElement {
  return (
    <Disclosure icon={icons.calendar} title={gameWords(words()).calendar}>
      <DailySudokus words={words()} onPlay={(date, level) => void dailySudoku({ date, level })} />
    </Disclosure>
  );
}
