import type { ReactElement } from "react";
import { type Statistic, FIGURES, statisticsOf, minesweeperStatistics } from "../../device/statistics";
import type { Words } from "../../../../common/words";
import { nameOfBoard } from "../../words/statistics";
import { boardWords } from "../../words";
import { Note, Stack, useObservable } from "../../../../ui";
import { Figures } from "./Figures";
import "./lesson.css";

function format(figure: Statistic, value: number | undefined): string {
  if (value === undefined) return "–";
  if (figure === "winRate") return `${Math.round(100 * value)}%`;
  return /Time|Speed/.test(figure) ? value.toFixed(2) : String(value);
}

/** The person's record on each board, the one played last first. */
export function StatisticsView({ words }: { readonly words: Words }): ReactElement {
  const boards = statisticsOf(useObservable(minesweeperStatistics));
  const text = boardWords(words).statistics;
  const trouble = minesweeperStatistics.trouble();
  return (
    <Stack>
      {boards.length === 0 && <p>{text.none}</p>}
      {boards.map((figures) => {
        const name = nameOfBoard(figures, words);
        return (
          <div key={name} role="group" aria-label={name}>
            <p className="mines-headline">{name}</p>
            <Figures
              columns={3}
              figures={FIGURES.map((figure) => [text.figures[figure], format(figure, figures[figure])])}
            />
          </div>
        );
      })}
      <Note>{trouble ? text[trouble] : text.note}</Note>
    </Stack>
  );
}
