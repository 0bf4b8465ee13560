import { sudokuHistory, summaries } from "../../device/history";
import { medianOf } from "../../../../game/history";
import { areaOf } from "../../../../excel/address";
import { drawOnSheet } from "../../../../excel/layout";
import { addSheet } from "../../../../excel/write";
import { kindAndLevel } from "../../words/playParts";
import { emptyRow, stacked } from "../../../../print/layout/compose";
import { type Column, table } from "../../../../print/layout/table";
import { action } from "../../../../excel/actions/action";
import { playWords } from "../../words";

const SECONDS_PER_DAY = 86_400;
const SERIAL_OF_1970 = 25_569;
const DURATION = "[m]:ss";
const DATE = "yyyy-mm-dd";
const GAP_HEIGHT = 15;

const inDays = (seconds = 0): number => seconds / SECONDS_PER_DAY;
const serialOf = (date: string): number => Date.parse(date) / 1000 / SECONDS_PER_DAY + SERIAL_OF_1970;

/** The summary by kind and level, and under it every game, newest first. Times and dates are Excel's own. */
export const writeSudokuHistory = action(async (context) => {
  const { words } = context;
  const text = playWords(words).history;
  const history = sudokuHistory.get();
  const finishes = history.results;
  if (finishes.length === 0) return { tone: "info", code: "history", message: text.none };
  const { kind, level, games, best, median, date, time, hints, daily } = text.headings;
  const summary = summaries(history).map((each) => [
    ...kindAndLevel(words, each.kind),
    each.games,
    inDays(each.bestTime),
    inDays(medianOf(each, "seconds")),
  ]);
  const log = [...finishes]
    .reverse()
    .map((each) => [
      ...kindAndLevel(words, each.kind),
      serialOf(each.date),
      inDays(each.seconds),
      each.hints ?? 0,
      each.daily ? serialOf(each.daily) : "",
    ]);
  const named = [{ heading: kind }, { heading: level }];
  const counts = (heading: string): Column => ({ heading, format: "0" });
  const durations = (heading: string): Column => ({ heading, format: DURATION });
  const dates = (heading: string): Column => ({ heading, format: DATE });
  const above = table([...named, counts(games), durations(best), durations(median)], summary);
  const below = table([...named, dates(date), durations(time), counts(hints), dates(daily)], log);
  const columns = below.columns.map((width, column) => Math.max(width, above.columns[column] ?? 0));
  const layout = { ...stacked([above, emptyRow(GAP_HEIGHT), below]), columns };
  await addSheet(context, text.sheetName, drawOnSheet(layout, areaOf("A1")));
  return { tone: "success", code: "history", message: text.written(finishes.length) };
});
