import { type ReactElement, useSyncExternalStore } from "react";
import { sudokuHistory, summaries } from "../../device/history";
import { medianOf } from "../../../../game/history";
import type { Words } from "../../../../common/words";
import { clockText } from "../../../../common/words/clock";
import { kindAndLevel } from "../../words/playParts";
import { playWords } from "../../words";
import { Note } from "../../../../ui";
import "./history.css";

/** The games finished on this device, by kind and level. */
export function HistoryView({ words }: { readonly words: Words }): ReactElement {
  const text = playWords(words).history;
  const history = useSyncExternalStore(sudokuHistory.subscribe, sudokuHistory.get);
  if (history.results.length === 0) return <Note>{text.none}</Note>;
  return (
    <table className="sudoku-history">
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
        {summaries(history).map((summary) => {
          const name = kindAndLevel(words, summary.kind).join(" · ");
          return (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{summary.games}</td>
              <td>{clockText(1000 * (summary.bestTime ?? 0))}</td>
              <td>{clockText(1000 * (medianOf(summary, "seconds") ?? 0))}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
