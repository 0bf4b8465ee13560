import type { ReactElement } from "react";
import { checkMagicSquare } from "../../actions/check";
import { completeMagicSquare } from "../../actions/complete";
import { typedConditions } from "../../actions/conditions";
import { words } from "../../../../excel/actions/officeLanguage";
import { magicWords } from "../../words";
import { Group, Note, Row, TextField, useObservable } from "../../../../ui";
import { ActionButton, Replies } from "../../../../ui/pane";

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
    <Replies>
      <Group title={text.exerciseTitle}>
        <Note>{text.selectionHint}</Note>
        <Row>
          {field("sum", text.statedSum)}
          {field("numbers", text.statedNumbers)}
        </Row>
        <Row>
          <ActionButton primary run={checkMagicSquare}>
            {text.check}
          </ActionButton>
          <ActionButton run={completeMagicSquare}>{text.complete}</ActionButton>
        </Row>
      </Group>
    </Replies>
  );
}
