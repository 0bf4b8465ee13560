import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { bookFormWords } from "../../../../print/words";
import { Group } from "../../../../ui";
import { ClassSections } from "../../../../ui/pane/ClassSections";
import { BookSection } from "./BookSection";

/** Puzzles on paper. */
export function PrintPlace(): ReactElement {
  return (
    <>
      <ClassSections puzzle="sudoku" />
      <Group title={bookFormWords(words()).section}>
        <BookSection />
      </Group>
    </>
  );
}
