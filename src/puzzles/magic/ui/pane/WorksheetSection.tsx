import { type ReactElement, useMemo } from "react";
import { makeMagicWorksheets, worksheetPreferences } from "../../actions/worksheets";
import { OrderPreview } from "../../../../ui/print/OrderPreview";
import { WorksheetForm } from "../WorksheetForm";
import { bookFormWords } from "../../../../print/words";
import { words } from "../../../../excel/actions/officeLanguage";
import { WORKSHEETS_ORDER, type WorksheetsOrder } from "../../print/orders";
import { Form, Note, Row, useValidity } from "../../../../ui";
import { ActionButton, usePreferences } from "../../../../ui/pane";

const PREVIEW_HEIGHT = 260;

export function WorksheetSection(): ReactElement {
  const settings = usePreferences(worksheetPreferences);
  const validity = useValidity(() => makeMagicWorksheets("sheet"));
  const shared = bookFormWords(words());
  // Saving the settings gives an equal copy of them, which must not draw the preview again.
  const json = JSON.stringify(settings);
  const order = useMemo(
    (): WorksheetsOrder => ({ kind: "magic", worksheets: { ...JSON.parse(json), seed: 0 } }),
    [json],
  );
  return (
    <Form validity={validity}>
      <WorksheetForm words={words()} settings={settings} onChange={worksheetPreferences.change} />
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
      <OrderPreview kind={WORKSHEETS_ORDER} words={words()} order={order} height={PREVIEW_HEIGHT} />
    </Form>
  );
}
