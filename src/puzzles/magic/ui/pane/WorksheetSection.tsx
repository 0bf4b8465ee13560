import { type ReactElement, useMemo } from "react";
import { makeMagicWorksheets, worksheetPreferences } from "../../actions/worksheets";
import { OrderPreview } from "../../../../ui/print/OrderPreview";
import { WorksheetForm } from "../WorksheetForm";
import { bookFormWords } from "../../../../print/words";
import { words } from "../../../../excel/actions/officeLanguage";
import { FormValidity, PANE_CONTROLS } from "../../../../ui/pane/printControls";
import { ActionButton, Note, Row, Section, usePreferences, useValidity } from "../../../../ui/pane";
import { magicWords } from "../../words";
import { WORKSHEETS_ORDER, type WorksheetsOrder } from "../../print/orders";

const PREVIEW_HEIGHT = 260;

export function WorksheetSection(): ReactElement {
  return (
    <Section name="worksheets" title={magicWords(words()).pane.worksheets}>
      <WorksheetPanel />
    </Section>
  );
}

function WorksheetPanel(): ReactElement {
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
    <FormValidity.Provider value={validity}>
      <WorksheetForm
        words={words()}
        controls={PANE_CONTROLS}
        settings={settings}
        onChange={worksheetPreferences.change}
      />
      <OrderPreview
        kind={WORKSHEETS_ORDER}
        words={words()}
        controls={PANE_CONTROLS}
        order={order}
        height={PREVIEW_HEIGHT}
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
    </FormValidity.Provider>
  );
}
