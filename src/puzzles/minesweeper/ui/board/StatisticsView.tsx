import { type ReactElement, useSyncExternalStore } from "react";
import { type Figure, FIGURES, figuresOf, minesweeperStatistics } from "../../device/statistics";
import type { Words } from "../../../../common/words";
import { nameOfBoard } from "../../words/statistics";
import { boardWords } from "../../words";
import "./panels.css";

function format(figure: Figure, value: number | undefined): string {
  if (value === undefined) return "–";
  if (figure === "winRate") return `${Math.round(100 * value)}%`;
  return /Time|Speed/.test(figure) ? value.toFixed(2) : String(value);
}

/** The person's record on each board, the one played last first. */
export function StatisticsView({ words }: { readonly words: Words }): ReactElement {
  const boards = figuresOf(useSyncExternalStore(minesweeperStatistics.subscribe, minesweeperStatistics.get));
  const text = boardWords(words).statistics;
  const trouble = minesweeperStatistics.trouble();
  return (
    <div className="board-stack">
      {boards.length === 0 && <p>{text.none}</p>}
      {boards.map((figures) => {
        const name = nameOfBoard(figures, words);
        return (
          <div key={name} role="group" aria-label={name}>
            <p className="board-headline">{name}</p>
            <dl className="board-figures">
              {FIGURES.map((figure) => (
                <div key={figure}>
                  <dt>{text.figures[figure]}</dt>
                  <dd>{format(figure, figures[figure])}</dd>
                </div>
              ))}
            </dl>
          </div>
        );
      })}
      <p className="board-note">{trouble ? text[trouble] : text.note}</p>
    </div>
  );
}
