import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { Disclosure, icons } from "../../../../ui";
import { LessonInCells } from "../../../../ui/pane/LessonInCells";
import { watchWords } from "../../words/watch";
import { MagicLesson } from "../lesson/MagicLesson";

export function WatchSection(): ReactElement {
  return (
    <Disclosure icon={icons.eye} startsOpen title={watchWords(words()).title}>
      <MagicLesson words={words()} Mirror={LessonInCells} />
    </Disclosure>
  );
}
