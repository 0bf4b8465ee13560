// The article's recursive opening, as the viewer shows it.
import type { LessonFrame, Lesson } from "../../../../common/lesson/lesson";
import { seededRandom } from "../../../../common/random";
import type { Words } from "../../../../common/words";
import { compute } from "../../../../common/worker/compute";
import { B2, namer } from "../../../../ui/cellNames";
import { PRESETS } from "../../engine/board";
import { MINE, countsOf, layMines } from "../../engine/minefield";
import { MOST_CALLS, type OpeningState, cellAt, openingStart } from "../../engine/opening";
import { openingWords } from "../../words/opening";

const size = PRESETS.classic;
/** F6, near the middle. */
const START = 44;

// Indexes into the words' `code`.
const LINES = {
  start: 0,
  seen: 1,
  outside: 2,
  open: 3,
  number: 4,
  call: 6,
  overflow: 6,
  back: 7,
  done: undefined,
};

export function openingLesson(words: Words, seed: number, withoutCheck: boolean): Lesson<OpeningState> {
  const text = openingWords(words);
  const minefield = layMines(size, START, seededRandom(seed));
  const setup = { size, minefield, start: START, withoutCheck };
  const counts = countsOf(size, minefield);
  const name = namer(size, B2);
  const nameOf = (cell?: number): string => (cell === undefined ? text.offBoard : name(cell));

  const frameOf = ({ event, stack, depth, isOpen, tries }: OpeningState): LessonFrame => {
    const path = stack.map((call) => cellAt(size, call));
    const cell = event === "start" ? START : path.at(depth);
    const here = nameOf(cell);
    const sayings = {
      start: text.start(here),
      call: text.call(here),
      seen: text.seen(here),
      outside: text.outside,
      open: text.open(here),
      number: text.number(here, counts[cell ?? START]),
      back: text.back(here),
      done: text.done,
      overflow: text.overflow,
    };
    return {
      cells: isOpen.map((open, at) =>
        open
          ? { value: counts[at] || "", look: path.includes(at) ? "waiting" : "plain" }
          : { value: minefield[at] === MINE ? "●" : "", look: "covered" },
      ),
      current: cell,
      line: event === "call" && depth === 0 ? LINES.start : LINES[event],
      says: sayings[event],
      tries,
      calls: stack.length,
      callAt: (at) => [
        `open(${nameOf(path[at])})`,
        stack[at].called > 0 ? text.waiting(stack[at].called) : "",
      ],
      verdict:
        event === "done"
          ? { tone: "success", text: text.opened(isOpen.filter(Boolean).length, tries) }
          : event === "overflow"
            ? { tone: "warning", text: text.endless(MOST_CALLS) }
            : undefined,
    };
  };
  return {
    title: text.title,
    board: { width: size.width, height: size.height, origin: B2 },
    code: text.code,
    omitted: withoutCheck ? [LINES.seen] : [],
    triesName: text.calls,
    start: openingStart(setup),
    run: (watcher, from, limit) => compute(watcher, "minesweeper.runLesson", setup, from, limit),
    frameOf,
  };
}
