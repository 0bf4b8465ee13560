import type { ClipboardEvent, CSSProperties, KeyboardEvent, ReactElement } from "react";
import { exactSum, formOf, readNumber, writeNumber } from "../../../../common/fractions";
import { columnName } from "../../../../ui/cellNames";
import { wordsOfPage } from "../../../../ui/page/page";
import { linesOfSquare } from "../../engine/square";
import { pageWords } from "../../words/page";
import { change, type SquareDraft, paste } from "./square";
import "./square.css";

/** The arrow keys leave a cell at the end of its text. */
function moveByKey(event: KeyboardEvent<HTMLInputElement>, cell: number, order: number): void {
  const { selectionStart, selectionEnd, value } = event.currentTarget;
  const step = {
    ArrowUp: -order,
    ArrowDown: order,
    Enter: 1,
    ArrowLeft: selectionStart === 0 ? -1 : 0,
    ArrowRight: selectionEnd === value.length ? 1 : 0,
  }[event.key];
  if (!step || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.closest(".magic-grid")?.querySelectorAll("input")[cell + step]?.focus();
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData.getData("text/plain");
  if (!/[\n;]/.test(text.trim())) return;
  event.preventDefault();
  paste(text);
}

/** Cells to type in, with the sum beside each line that is full. */
export function SquareGrid({ rows, answer }: Pick<SquareDraft, "rows" | "answer">): ReactElement {
  const order = rows.length;
  const shown = (answer ?? rows).flat();
  const numbers = shown.map(readNumber);
  const sums = linesOfSquare(order).map((line) => {
    const terms = line.map((cell) => numbers[cell]).filter((term) => typeof term === "number");
    return terms.length === order ? writeNumber(exactSum(terms).valueOf(), formOf(shown)) : "";
  });
  const sum = (line: number, sign = ""): ReactElement => (
    <b key={`sum ${line}`} aria-hidden>
      {sums[line] && sign + sums[line]}
    </b>
  );
  const name = (text: string | number): ReactElement => (
    <small key={text} data-row={typeof text === "number" || undefined} aria-hidden>
      {text}
    </small>
  );
  const type = (row: number, column: number, typed: string): void =>
    change({
      rows: rows.map((cells, y) => cells.map((old, x) => (y === row && x === column ? typed : old))),
    });
  const longest = Math.max(2, ...[...shown, ...sums].map(({ length }) => length));
  return (
    <div
      role="group"
      className="magic-grid"
      aria-label={pageWords(wordsOfPage).square}
      style={{ "--order": order, "--longest": Math.min(longest, 7) } as CSSProperties}
      onPaste={onPaste}
    >
      <span />
      {rows.map((_, column) => name(columnName(column)))}
      {sum(2 * order + 1, "↗")}
      {rows.map((cells, row) => [
        name(row + 1),
        ...cells.map((typed, column) => {
          const isFound = answer !== undefined && typeof readNumber(typed) !== "number";
          return (
            <input
              key={`cell ${column}`}
              aria-label={columnName(column) + (row + 1)}
              autoComplete="off"
              autoCapitalize="off"
              data-found={isFound || undefined}
              value={isFound ? answer[row][column] : typed}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => type(row, column, target.value)}
              onKeyDown={(event) => moveByKey(event, row * order + column, order)}
            />
          );
        }),
        sum(row),
      ])}
      <span />
      {rows.map((_, column) => sum(order + column))}
      {sum(2 * order, "↘")}
    </div>
  );
}
