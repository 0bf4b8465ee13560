import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { Disclosure, icons } from "../../../../ui";
import { LessonInCells } from "../../../../ui/pane/LessonInCells";
import { openingWords } from "../../words/opening";
import { OpeningLesson } from "../lesson/OpeningLesson";

export function OpeningSection(): ReactElement {
  return (
    <Disclosure icon={icons.eye} title={openingWords(words()).title}>
      <OpeningLesson words={words()} Mirror={LessonInCells} />
    </Disclosure>
  );
}
