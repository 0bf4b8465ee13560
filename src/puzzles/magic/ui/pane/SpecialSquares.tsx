import { type ReactElement, useState } from "react";
import { insertBirthdaySquare, insertNamedSquare } from "../../actions/insert";
import { type BirthdayRequest, DATE_ORDERS } from "../../engine/build/birthday";
import { SQUARE_NAMES } from "../../engine/build/named";
import { words } from "../../../../excel/actions/officeLanguage";
import { magicWords } from "../../words";
import { Disclosure, Form, NumberField, Row, Select, icons, useValidity } from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";

const DATE_PARTS = [
  ["year", 9999],
  ["month", 12],
  ["day", 31],
] as const;

function today(): Required<BirthdayRequest> {
  const now = new Date();
  const dateOrder = words().language === "ja" ? "year-month-day" : "day-month-year";
  return { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate(), dateOrder };
}

export function SpecialSquares(): ReactElement {
  const [date, setDate] = useState(today);
  const validity = useValidity(() => insertBirthdaySquare(date));
  const { pane: text, famous } = magicWords(words());
  return (
    <Disclosure icon={icons.star} title={text.special}>
      <Row>
        {SQUARE_NAMES.map((name) => (
          <ActionButton key={name} run={() => insertNamedSquare(name)}>
            {famous[name].name}
          </ActionButton>
        ))}
      </Row>
      <Form validity={validity}>
        <Row className="ui-row-tight">
          {DATE_PARTS.map(([part, max]) => (
            <NumberField
              key={part}
              label={text[part]}
              value={date[part]}
              range={[1, max]}
              onChange={(value) => setDate({ ...date, [part]: value })}
            />
          ))}
        </Row>
      </Form>
      <Select
        label={text.topRow}
        value={date.dateOrder}
        options={DATE_ORDERS}
        name={(dateOrder) => text.dateOrders[dateOrder]}
        onChange={(dateOrder) => setDate({ ...date, dateOrder })}
      />
      <ActionButton disabled={validity.isInvalid} run={() => insertBirthdaySquare(date)}>
        {text.insertBirthday}
      </ActionButton>
    </Disclosure>
  );
}
