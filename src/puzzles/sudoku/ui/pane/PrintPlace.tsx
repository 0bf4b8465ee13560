import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { bookFormWords } from "../../../../print/words";
import { PrintJobs } from "../../../../ui/pane/PrintJobs";
import { BookSection } from "./BookSection";

/** Puzzles on paper. */
export function PrintPlace(): ReactElement {
  return (
    <PrintJobs puzzle="sudoku" name={bookFormWords(words()).jobs.book}>
      <BookSection />
    </PrintJobs>
  );
}
