import { type ReactElement, useState } from "react";
import {
  MOST_PAGES,
  WORKSHEET_ORDERS,
  type WorksheetChoice,
  makeMagicWorksheets,
} from "../../actions/magic/worksheets";
import { FILL_IN_LEVELS } from "../../engines/magic/worksheets/pupil";
import { words } from "../../officeLanguage";
import { ActionButton, Choice, Note, Row, Section } from "../controls";

const PAGE_COUNTS = Array.from({ length: MOST_PAGES }, (_, index) => index + 1);

export function WorksheetSection(): ReactElement {
  const [choice, setChoice] = useState<WorksheetChoice>({ order: 3, level: "easy", pages: 1 });
  const { pane: text, worksheets } = words().magic;
  return (
    <Section title={text.worksheets}>
      <Note>{text.worksheetsHint}</Note>
      <Row>
        <Choice
          label={text.size}
          value={choice.order}
          options={WORKSHEET_ORDERS}
          name={(order) => `${order}×${order}`}
          onChange={(order) => setChoice({ ...choice, order })}
        />
        <Choice
          label={text.pages}
          value={choice.pages}
          options={PAGE_COUNTS}
          name={String}
          onChange={(pages) => setChoice({ ...choice, pages })}
        />
      </Row>
      <Choice
        label={text.level}
        value={choice.level}
        options={FILL_IN_LEVELS}
        name={(level) => worksheets.levels[level]}
        onChange={(level) => setChoice({ ...choice, level })}
      />
      <Note>{text.levelHints[choice.level]}</Note>
      <ActionButton run={() => makeMagicWorksheets(choice)}>{text.makeWorksheets}</ActionButton>
    </Section>
  );
}
