import type { ReactElement } from "react";
import { today } from "../../../../common/device/today";
import { Button, icons, useObservable } from "../../../../ui";
import { gameWords } from "../../../../ui/game/words";
import { DailyPanel } from "../../../../ui/page/DailyPanel";
import { wordsOfPage } from "../../../../ui/page/page";
import { sudokuHabits } from "../../device/habits";
import { sudokuHistory } from "../../device/history";
import { DAILY_LEVELS, type DailyLevel } from "../../engine/play/daily";
import { sudokuWords } from "../../words";
import { pageWords } from "../../words/page";
import { DailySudokus } from "../board/DailySudokus";
import { playDaily } from "./play";

function playToday(dailyLevel: DailyLevel): void {
  sudokuHabits.update((old) => ({ ...old, dailyLevel }));
  playDaily(today(), dailyLevel);
}

/** Today's three puzzles, ticked as they are solved, and those of other days. */
export function TodaysSudokus(): ReactElement {
  const { days, results } = useObservable(sudokuHistory);
  return (
    <DailyPanel
      title={pageWords(wordsOfPage).today}
      days={days}
      calendar={<DailySudokus words={wordsOfPage} onPlay={playDaily} />}
    >
      {DAILY_LEVELS.map((level) => {
        const name = sudokuWords(wordsOfPage).levels[level];
        const isSolved = results.some(({ daily, kind }) => daily === today() && kind.level === level);
        return (
          <Button
            key={level}
            icon={isSolved ? icons.check : undefined}
            aria-label={isSolved ? gameWords(wordsOfPage).solved(name) : name}
            onClick={() => playToday(level)}
          >
            {name}
          </Button>
        );
      })}
    </DailyPanel>
  );
}
