import { type ReactElement, useMemo, useState } from "react";
import { lessonWords } from "../../../../common/words/lesson";
import { Button, Note, Select } from "../../../../ui";
import { type LessonProps, Viewer } from "../../../../ui/lesson/Viewer";
import { openingWords } from "../../words/opening";
import { openingLesson } from "./lesson";

const EXPERIMENTS = ["none", "check"] as const;

export function OpeningLesson({ words, Mirror }: LessonProps): ReactElement {
  const text = openingWords(words);
  const { experiment, asWritten } = lessonWords(words);
  const [seed, setSeed] = useState(1);
  const [without, setWithout] = useState<(typeof EXPERIMENTS)[number]>("none");
  const lesson = useMemo(() => openingLesson(words, seed, without === "check"), [words, seed, without]);
  return (
    <>
      <Note>{text.intro}</Note>
      <Viewer lesson={lesson} words={words} Mirror={Mirror}>
        <Select
          label={experiment}
          value={without}
          options={EXPERIMENTS}
          name={(option) => (option === "none" ? asWritten : text.withoutCheck)}
          onChange={(option) => setWithout(option)}
        />
        <Button onClick={() => setSeed(seed + 1)}>{text.newBoard}</Button>
        {without === "check" && <Note>{text.expect}</Note>}
      </Viewer>
    </>
  );
}
