import type { ReactElement } from "react";
import { words } from "../../../../../excel/actions/officeLanguage";
import { clearSudokuMarks } from "../../../actions/check";
import { chooseForStudy } from "../../../device/study";
import { sudokuWords } from "../../../words";
import { CELL_NAMINGS } from "../../../words/cells";
import { placeWords } from "../../../words/places";
import { studyWords } from "../../../words/study";
import { useStudyChoices } from "./useStudyChoices";
import { Disclosure, Select, icons } from "../../../../../ui";
import { ActionButton } from "../../../../../ui/pane";

export function DisplaySection(): ReactElement {
  const text = studyWords(words()).steps;
  const { naming } = useStudyChoices();
  return (
    <Disclosure icon={icons.settings} title={placeWords(words()).display}>
      <Select
        label={text.naming}
        value={naming}
        options={CELL_NAMINGS}
        name={(option) => text.namings[option]}
        onChange={(chosen) => chooseForStudy({ naming: chosen })}
      />
      <ActionButton icon={icons.eraser} run={clearSudokuMarks}>
        {sudokuWords(words()).pane.clearMarks}
      </ActionButton>
    </Disclosure>
  );
}
