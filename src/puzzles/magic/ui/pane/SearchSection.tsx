import { type ReactElement, useState } from "react";
import { countMagicSquares } from "../../actions/count";
import { showSearchOrder } from "../../actions/insert";
import { LIST_ORDERS, type ListChoice, MOST_LISTED, listMagicSquares } from "../../actions/list";
import { SQUARE_KINDS } from "../../engine/kinds";
import { words } from "../../../../excel/actions/officeLanguage";
import { magicWords } from "../../words";
import {
  Checkbox,
  Disclosure,
  Form,
  Note,
  NumberField,
  Row,
  Select,
  icons,
  useValidity,
} from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";

export function SearchSection(): ReactElement {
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
    <Disclosure icon={icons.list} title={text.search}>
      <Row>
        <Select
          label={text.size}
          value={choice.order}
          options={LIST_ORDERS}
          name={(order) => `${order}×${order}`}
          onChange={(order) => setChoice({ ...choice, order })}
        />
        <Select
          label={text.kind}
          value={choice.kind}
          options={SQUARE_KINDS}
          name={(kind) => (kind === "standard" ? text.anyKind : text.kinds[kind])}
          onChange={(kind) => setChoice({ ...choice, kind })}
        />
      </Row>
      {needsLimit && (
        <Form validity={validity}>
          <NumberField
            label={text.limit}
            value={choice.limit}
            range={[1, MOST_LISTED]}
            onChange={(limit) => setChoice({ ...choice, limit })}
          />
        </Form>
      )}
      <Checkbox
        label={text.withTurns}
        value={!choice.frenicle}
        onChange={(all) => setChoice({ ...choice, frenicle: !all })}
      />
      <ActionButton primary disabled={validity.isInvalid} run={list}>
        {needsLimit ? text.listFirst : text.listAll}
      </ActionButton>
      <ActionButton run={showSearchOrder}>{text.showOrder}</ActionButton>
      <Note>{text.showOrderHint}</Note>
      <Disclosure title={text.countTitle}>
        <Note>{text.countHint}</Note>
        <ActionButton disabled={isCounting} run={count}>
          {text.count}
        </ActionButton>
      </Disclosure>
    </Disclosure>
  );
}
