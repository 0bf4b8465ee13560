import { type ReactElement, useMemo, useState } from "react";
import { Note, Select } from "../../../../ui";
import { Race, racerOf } from "../../../../ui/lesson/Race";
import { type LessonProps, Viewer } from "../../../../ui/lesson/Viewer";
import { CELL_ORDERS, type TraceSetup } from "../../engine/search/trace";
import { watchWords } from "../../words/watch";
import { magicLesson } from "./lesson";

const ORDERS = [3, 4];

export function MagicLesson({ words, Mirror }: LessonProps): ReactElement {
  const text = watchWords(words);
  const [setup, setSetup] = useState<TraceSetup>({ order: 3, by: "diagonals" });
  const { order } = setup;
  const lesson = useMemo(() => magicLesson(words, setup), [words, setup]);
  const racers = useMemo(
    () => CELL_ORDERS.map((by) => racerOf(text.orders[by], magicLesson(words, { order, by }))),
    [words, text, order],
  );
  return (
    <>
      <Note>{text.intro}</Note>
      <Viewer lesson={lesson} words={words} Mirror={Mirror}>
        <Select
          label={text.order}
          value={setup.by}
          options={CELL_ORDERS}
          name={(by) => text.orders[by]}
          onChange={(by) => setSetup({ order, by })}
        />
        <Select
          label={text.size}
          value={order}
          options={ORDERS}
          name={(side) => `${side}×${side}`}
          onChange={(side) => setSetup({ ...setup, order: side })}
        />
      </Viewer>
      <Race words={words} hint={text.race} racers={racers} />
    </>
  );
}
