import { type ReactElement, useState } from "react";
import { countMagicSquares } from "../../actions/count";
import { showSearchOrder } from "../../actions/insert";
import { LIST_ORDERS, type ListChoice, MOST_LISTED, listMagicSquares } from "../../actions/list";
import { SQUARE_KINDS } from "../../engine/kinds";
import { words } from "../../../../excel/actions/officeLanguage";
import {
  ActionButton,
  Choice,
  Note,
  NumberField,
  Row,
  Section,
  Toggle,
  useValidity,
} from "../../../../ui/pane";
import { magicWords } from "../../words";

export function SearchSection({ isOrderInvalid }: { readonly isOrderInvalid: boolean }): ReactElement {
  const [choice, setChoice] = useState<Required<ListChoice>>({
    order: 3,
    kind: "standard",
    frenicle: false,
    limit: 100,
  });
  const [isCounting, setCounting] = useState(false);
  const text = magicWords(words()).pane;
  const needsLimit = choice.order === 5;
  const list = (): Promise<unknown> =>
    listMagicSquares({ ...choice, limit: needsLimit ? choice.limit : MOST_LISTED });
  const validity = useValidity(list);
  // A button forgets that it is busy when its section closes, and the count outlasts that.
  const count = (): Promise<unknown> => {
    setCounting(true);
    return countMagicSquares().finally(() => setCounting(false));
  };
  return (
    <Section title={text.search}>
      <Row>
        <Choice
          label={text.size}
          value={choice.order}
          options={LIST_ORDERS}
          name={(order) => `${order}×${order}`}
          onChange={(order) => setChoice({ ...choice, order })}
        />
        <Choice
          label={text.kind}
          value={choice.kind}
          options={SQUARE_KINDS}
          name={(kind) => (kind === "standard" ? text.anyKind : text.kinds[kind])}
          onChange={(kind) => setChoice({ ...choice, kind })}
        />
      </Row>
      {needsLimit && (
        <NumberField
          label={text.limit}
          value={choice.limit}
          range={[1, MOST_LISTED]}
          validity={validity}
          onChange={(limit) => setChoice({ ...choice, limit })}
        />
      )}
      <Toggle
        label={text.withTurns}
        value={!choice.frenicle}
        onChange={(all) => setChoice({ ...choice, frenicle: !all })}
      />
      <ActionButton disabled={validity.isInvalid} run={list}>
        {needsLimit ? text.listFirst : text.listAll}
      </ActionButton>
      <ActionButton disabled={isOrderInvalid} run={showSearchOrder}>
        {text.showOrder}
      </ActionButton>
      <Note>{text.showOrderHint}</Note>
      <ActionButton disabled={isCounting} run={count}>
        {text.count}
      </ActionButton>
      <Note>{text.countHint}</Note>
    </Section>
  );
}
