import type { ReactElement } from "react";
import { checkMagicSquare } from "../../actions/magic/check";
import { completeMagicSquare } from "../../actions/magic/complete";
import { typedConditions } from "../../actions/magic/conditions";
import { words } from "../../officeLanguage";
import { ActionButton, Note, Row, useObservable } from "../controls";
import { TextField } from "../controls/TextField";

/** Check and Complete, with the sum and the numbers that an exercise may state. */
export function ExerciseControls(): ReactElement {
  const typed = useObservable(typedConditions);
  const text = words().magic.pane;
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
