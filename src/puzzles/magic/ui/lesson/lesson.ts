// The article's search, as the viewer shows it.
import type { LessonFrame, Lesson } from "../../../../common/lesson/lesson";
import type { Words } from "../../../../common/words";
import { compute } from "../../../../common/worker/compute";
import { B2, namer } from "../../../../ui/cellNames";
import { type Trace, type TraceSetup, traceStart, turnsOf } from "../../engine/search/trace";
import { normalSum, sumOf } from "../../engine/square";
import { watchWords } from "../../words/watch";

// Indexes into the words' `code`.
const LINES = { start: 0, found: 1, try: 3, clash: 4, fits: 5, back: 6, exhausted: undefined };

export function magicLesson(words: Words, setup: TraceSetup): Lesson<Trace> {
  const text = watchWords(words);
  const { order } = setup;
  const turns = turnsOf(setup);
  const board = { width: order, height: order, origin: B2, turns };
  const name = namer(board, B2);
  const goal = normalSum(order);

  const frameOf = ({ event, depth, cells, tries, found, wrongLine = [] }: Trace): LessonFrame => {
    const cell = turns.indexOf(depth);
    const isUnderWay = event !== "start" && event !== "exhausted";
    const sayings = {
      start: text.start,
      try: text.try(cells[cell], name(cell)),
      clash: text.clash(sumOf(wrongLine.map((at) => cells[at])), goal),
      fits: text.fits,
      back: text.back(name(cell)),
      found: text.full(goal),
      exhausted: text.exhausted,
    };
    const verdict = event === "found" ? text.found(found) : event === "exhausted" && text.allFound(found);
    return {
      cells: cells.map((value, at) => ({
        value: value || "",
        look: event === "found" ? "solved" : wrongLine.includes(at) ? "clash" : "plain",
      })),
      current: isUnderWay && event !== "found" ? cell : undefined,
      line: LINES[event],
      says: sayings[event],
      tries,
      calls: isUnderWay ? depth + 1 : 0,
      callAt(turn) {
        const at = turns.indexOf(turn);
        return [`place(${turn})`, cells[at] > 0 ? `${name(at)} = ${cells[at]}` : text.spent(name(at))];
      },
      verdict: verdict ? { tone: "success", text: verdict } : undefined,
    };
  };
  return {
    title: text.title,
    board,
    code: text.code,
    omitted: [],
    triesName: text.tries,
    start: traceStart(order),
    run: (watcher, from, limit) => compute(watcher, "magic.runLesson", setup, from, limit),
    frameOf,
  };
}
