import { studyChoices } from "../../device/study";
import type { NameCell } from "../../../../common/words/parts";
import { cellNamer } from "../../words/cells";

/** How the person has chosen that hints and steps name the cells of a grid with these digits. */
export const chosenNameCell = (digits: ArrayLike<number>): NameCell =>
  cellNamer(studyChoices.get().naming, Math.sqrt(digits.length));
