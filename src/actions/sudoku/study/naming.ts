import { studyChoices } from "../../../device/sudokuStudy";
import type { NameCell } from "../../../i18n/parts";
import { cellNamer } from "../../../i18n/sudokuCells";

/** How the person has chosen that hints and steps name the cells of a grid with these digits. */
export const chosenNameCell = (digits: ArrayLike<number>): NameCell =>
  cellNamer(studyChoices.get().naming, Math.sqrt(digits.length));
