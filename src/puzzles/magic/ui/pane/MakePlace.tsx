import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { EmptyState } from "../../../../ui/pane";
import { magicWords } from "../../words";
import { InsertSection } from "./InsertSection";
import { SpecialSquares } from "./SpecialSquares";
import { MAGIC_PICTURE } from "./Welcome";

/** The ways to put a square into cells. */
export function MakePlace(): ReactElement {
  return (
    <>
      <EmptyState picture={MAGIC_PICTURE}>{magicWords(words()).pane.summary}</EmptyState>
      <InsertSection />
      <SpecialSquares />
    </>
  );
}
