import { type ReactElement, useMemo } from "react";
import { makeMagicWorksheets, worksheetEditions, worksheetPreferences } from "../../actions/worksheets";
import { OrderPreview } from "../../../../ui/print/OrderPreview";
import { EditionControls } from "../../../../ui/print/EditionControls";
import { useSeeded } from "../../../../ui/print/useSeeded";
import { ClassSections } from "../../../../ui/pane/ClassSections";
import { WorksheetForm } from "../WorksheetForm";
import { bookFormWords } from "../../../../print/words";
import { words } from "../../../../excel/actions/officeLanguage";
import { WORKSHEETS_ORDER, type WorksheetsOrder } from "../../print/orders";
import { worksheetWords } from "../../words/worksheets";
import { Form, Group, Note, Row, useValidity } from "../../../../ui";
import { ActionButton, usePreferences } from "../../../../ui/pane";

const PREVIEW_HEIGHT = 260;

export function WorksheetSection(): ReactElement {
  return (
    <>
      <ClassSections puzzle="magic" />
      <Group title={worksheetWords(words()).heading}>
        <WorksheetPanel />
      </Group>
    </>
  );
}

function WorksheetPanel(): ReactElement {
  const settings = useSeeded(usePreferences(worksheetPreferences), worksheetEditions);
  const validity = useValidity(() => makeMagicWorksheets("sheet"));
  const shared = bookFormWords(words());
  const order = useMemo((): WorksheetsOrder => ({ kind: "magic", worksheets: settings }), [settings]);
  return (
    <Form validity={validity}>
      <WorksheetForm
        words={words()}
        settings={settings}
        onChange={(change) => {
          worksheetEditions.changed();
          void worksheetPreferences.change(change);
        }}
      />
      <Row>
        {(["sheet", "pdf", "xlsx"] as const).map((output) => (
          <ActionButton
            key={output}
            primary={output === "sheet"}
            disabled={validity.isInvalid}
            run={() => makeMagicWorksheets(output)}
          >
            {output === "sheet" ? shared.sheet : shared.formats[output]}
          </ActionButton>
        ))}
      </Row>
      <Note>{shared.formatsNote}</Note>
      <EditionControls words={words()} editions={worksheetEditions} />
      <OrderPreview kind={WORKSHEETS_ORDER} words={words()} order={order} height={PREVIEW_HEIGHT} />
    </Form>
  );
}
