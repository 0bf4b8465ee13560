import type { ReactElement } from "react";
import { BookSection } from "./BookSection";

/** Puzzles on paper. */
export function PrintPlace(): ReactElement {
  return (
    <>
      <BookSection />
    </>
  );
}
