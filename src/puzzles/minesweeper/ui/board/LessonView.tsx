import type { ReactElement } from "react";
import type { Odds } from "../../engine/coach";
import type { Words } from "../../../../common/words";
import { describeOdds, type Explanation } from "../../words/advice";
import { boardWords } from "../../words";
import { Note } from "../../../../ui";
import "./lesson.css";

interface Props {
  readonly words: Words;
  readonly lesson?: Explanation;
  readonly odds?: Odds;
  /** Said after the headline. */
  readonly remark?: string | false;
  /** Tells which step is under the pointer or has the focus, so that the board can show its cells alone. */
  onPoint(step: number | undefined): void;
}

export function LessonView({ words, lesson, odds, remark, onPoint }: Props): ReactElement {
  return (
    <div className="mines-lesson" aria-live="polite">
      {(lesson || remark) && <p className="mines-headline">{words.sentences([lesson?.headline, remark])}</p>}
      {lesson && lesson.steps.length > 0 && (
        <ol aria-label={boardWords(words).reasoning}>
          {lesson.steps.map(({ text }, index) => (
            <li
              key={index}
              tabIndex={0}
              onMouseMove={() => onPoint(index)}
              onMouseLeave={() => onPoint(undefined)}
              onFocus={() => onPoint(index)}
              onBlur={() => onPoint(undefined)}
            >
              {text}
            </li>
          ))}
        </ol>
      )}
      {odds && <Note>{describeOdds(odds, words)}</Note>}
    </div>
  );
}
