import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { Disclosure, icons } from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";
import { LessonInCells } from "../../../../ui/pane/LessonInCells";
import { readLessonPuzzle } from "../../actions/lessonPuzzle";
import { backtrackWords } from "../../words/backtrack";
import type { PuzzleInput } from "../lesson/OwnPuzzle";
import { SudokuLesson } from "../lesson/SudokuLesson";

const fromSheet: PuzzleInput = (take) => (
  <ActionButton icon={icons.grid} run={() => readLessonPuzzle().then(({ data }) => data && take(data))}>
    {backtrackWords(words()).fromSheet}
  </ActionButton>
);

export function BacktrackSection(): ReactElement {
  return (
    <Disclosure icon={icons.eye} title={backtrackWords(words()).title}>
      <SudokuLesson words={words()} Mirror={LessonInCells} source={fromSheet} />
    </Disclosure>
  );
}
