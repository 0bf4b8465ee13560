import { type ReactElement, useMemo, useRef, useState } from "react";
import { freshSeed } from "../../../../common/seed";
import { lessonWords } from "../../../../common/words/lesson";
import { Note, Select } from "../../../../ui";
import { Race, racerOf } from "../../../../ui/lesson/Race";
import { type LessonProps, Viewer } from "../../../../ui/lesson/Viewer";
import { BACKTRACK_ORDERS, type BacktrackSetup } from "../../engine/backtrackSearch";
import type { Puzzle } from "../../engine/puzzle";
import { backtrackWords } from "../../words/backtrack";
import { EXAMPLE, OwnPuzzle, type PuzzleInput } from "./OwnPuzzle";
import { solverRacer, sudokuLesson } from "./lesson";

const EXPERIMENTS = ["none", "skip", "return", "reset"] as const;

export function SudokuLesson({
  words,
  Mirror,
  source,
}: LessonProps & { readonly source?: PuzzleInput }): ReactElement {
  const text = backtrackWords(words);
  const { experiment, asWritten } = lessonWords(words);
  const viewer = useRef<HTMLDivElement>(null);
  const [setup, setSetup] = useState<BacktrackSetup>({ puzzle: EXAMPLE, order: "course", seed: 1 });
  const { puzzle, seed, order, without } = setup;
  const lesson = useMemo(() => sudokuLesson(words, setup), [words, setup]);
  const racers = useMemo(
    () => [
      ...BACKTRACK_ORDERS.map((by) =>
        racerOf(text.orders[by], sudokuLesson(words, { puzzle, seed, order: by })),
      ),
      solverRacer(words, puzzle),
    ],
    [words, text, puzzle, seed],
  );
  const take = (own: Puzzle): void => {
    setSetup((now) => ({ ...now, puzzle: own, seed: own === EXAMPLE ? 1 : freshSeed() }));
    viewer.current?.scrollIntoView({ block: "nearest" });
  };
  // Fewest first never comes to a filled cell, so the experiments would show nothing there.
  const fixedOrder = order === "fewest" ? "course" : order;
  return (
    <>
      <Note>{text.intro}</Note>
      <OwnPuzzle words={words} source={source} onPuzzle={take} />
      <div ref={viewer}>
        <Viewer lesson={lesson} words={words} Mirror={Mirror}>
          <Select
            label={text.order}
            value={order}
            options={BACKTRACK_ORDERS}
            name={(by) => text.orders[by]}
            onChange={(by) =>
              setSetup({ ...setup, order: by, without: by === "fewest" ? undefined : without })
            }
          />
          <Select
            label={experiment}
            value={without ?? "none"}
            options={EXPERIMENTS}
            name={(option) => (option === "none" ? asWritten : text.experiments[option])}
            onChange={(option) =>
              setSetup({ ...setup, order: fixedOrder, without: option === "none" ? undefined : option })
            }
          />
          {without && <Note>{text.expect[without]}</Note>}
        </Viewer>
      </div>
      <Race words={words} hint={text.race} racers={racers} />
    </>
  );
}
