import type { ReactElement } from "react";
import { words } from "../../excel/actions/officeLanguage";
import { copyForSharing } from "../../excel/formulas/copyForSharing";
import { showExamples } from "../../excel/formulas/showExamples";
import { sharingWords } from "../../excel/formulas/words";
import type { LoadedPuzzle } from "../../puzzles/module";
import { Note, Row } from "../../ui";
import { ActionButton } from "../../ui/pane/ActionButton";

export function FormulaTools({ puzzles }: { readonly puzzles: readonly LoadedPuzzle[] }): ReactElement {
  const text = sharingWords(words());
  return (
    <>
      <Row>
        <ActionButton run={() => showExamples(puzzles.flatMap(({ functions }) => functions))}>
          {text.examples.button}
        </ActionButton>
        <ActionButton run={() => copyForSharing(puzzles.flatMap(({ findChecks }) => findChecks ?? []))}>
          {text.button}
        </ActionButton>
      </Row>
      <Note>{text.note}</Note>
    </>
  );
}
