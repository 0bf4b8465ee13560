import type { ReactElement } from "react";
import type { Words } from "../../../../common/words";
import { Segmented, Stack, useObservable } from "../../../../ui";
import { DailyCalendar } from "../../../../ui/game/DailyCalendar";
import { sudokuHabits } from "../../device/habits";
import { sudokuHistory } from "../../device/history";
import { DAILY_LEVELS, type DailyLevel } from "../../engine/play/daily";
import { playWords, sudokuWords } from "../../words";

interface Props {
  readonly words: Words;
  onPlay(date: string, level: DailyLevel): void;
}

/** Each day's three puzzles. The level that is chosen here is also that of "Today's puzzle". */
export function DailySudokus({ words, onPlay }: Props): ReactElement {
  const { dailyLevel } = useObservable(sudokuHabits);
  const { days, results } = useObservable(sudokuHistory);
  return (
    <Stack>
      <Segmented
        label={playWords(words).history.headings.daily}
        value={dailyLevel}
        options={DAILY_LEVELS}
        name={(level) => sudokuWords(words).levels[level]}
        onChange={(level) => sudokuHabits.update((old) => ({ ...old, dailyLevel: level }))}
      />
      <DailyCalendar
        words={words}
        days={days}
        solved={results.flatMap(({ daily, kind }) => (daily && kind.level === dailyLevel ? daily : []))}
        onPlay={(date) => onPlay(date, dailyLevel)}
      />
    </Stack>
  );
}
