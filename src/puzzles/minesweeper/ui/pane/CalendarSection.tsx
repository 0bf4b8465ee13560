import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { Disclosure, icons, useObservable } from "../../../../ui";
import { DailyCalendar } from "../../../../ui/game/DailyCalendar";
import { gameWords } from "../../../../ui/game/words";
import { todaysBoard } from "../../actions/newGame";
import { minesweeperStatistics } from "../../device/statistics";

export function CalendarSection(): ReactElement {
  const { days } = useObservable(minesweeperStatistics);
  return (
    <Disclosure icon={icons.calendar} title={gameWords(words()).calendar}>
      <DailyCalendar words={words()} days={days} onPlay={(date) => void todaysBoard(date)} />
    </Disclosure>
  );
}
