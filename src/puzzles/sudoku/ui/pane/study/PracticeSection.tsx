import type { ReactElement } from "react";
import { practice, practiseSudoku } from "../../../actions/study/practise";
import { chooseForStudy } from "../../../device/study";
import { TECHNIQUES } from "../../../engine/tutor/techniques";
import { sudokuLessons as en } from "../../../words/en/lessons";
import { sudokuLessons as ja } from "../../../words/ja/lessons";
import { studyWords } from "../../../words/study";
import { words } from "../../../../../excel/actions/officeLanguage";
import { PracticeExercise } from "./Exercise";
import { useStudyChoices } from "./useStudyChoices";
import { stepWords } from "../../../words";
import { Disclosure, Note, Select, icons, useObservable } from "../../../../../ui";
import { ActionButton } from "../../../../../ui/pane";

export function PracticeSection(): ReactElement {
  const text = studyWords(words()).practice;
  const { language } = words();
  const sudokuSteps = stepWords(words());
  const { technique: stored, naming } = useStudyChoices();
  const technique = TECHNIQUES.find((each) => each === stored) ?? TECHNIQUES[0];
  const current = useObservable(practice);
  return (
    <Disclosure icon={icons.learn} title={text.title}>
      <Select
        label={text.technique}
        value={technique}
        options={TECHNIQUES}
        name={(option) => sudokuSteps.techniques[option]}
        onChange={(chosen) => chooseForStudy({ technique: chosen })}
      />
      <div>{{ en, ja }[language][technique]}</div>
      <Note>{text.seeing}</Note>
      <ActionButton run={() => practiseSudoku(technique)}>{text.start}</ActionButton>
      {current?.technique === technique && (
        <PracticeExercise key={current.seed} practice={current} naming={naming} />
      )}
    </Disclosure>
  );
}
