import type { ReactElement } from "react";
import { checkMagicSquare } from "../../actions/check";
import { completeMagicSquare } from "../../actions/complete";
import { typedConditions } from "../../actions/conditions";
import { words } from "../../../../excel/actions/officeLanguage";
import { ActionButton, Note, Row, useObservable } from "../../../../ui/pane";
import { TextField } from "../../../../ui/pane/TextField";
import { magicWords } from "../../words";

/** Check and Complete, with the sum and the numbers that an exercise may state. */
export function ExerciseControls(): ReactElement {
  const typed = useObservable(typedConditions);
  const text = magicWords(words()).pane;
  const field = (name: keyof typeof typed, label: string): ReactElement => (
    <TextField
      label={label}
      value={typed[name]}
      placeholder={text.optional}
      onChange={(value) => typedConditions.set({ ...typed, [name]: value })}
      onEnter={() => completeMagicSquare()}
    />
  );
  return (
    <>
      <Row>
        {field("sum", text.statedSum)}
        {field("numbers", text.statedNumbers)}
      </Row>
      <Row>
        <ActionButton run={checkMagicSquare}>{text.check}</ActionButton>
        <ActionButton run={completeMagicSquare}>{text.complete}</ActionButton>
      </Row>
      <Note>{text.selectionHint}</Note>
    </>
  );
}
