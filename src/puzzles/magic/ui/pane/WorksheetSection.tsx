import { type ReactElement, useMemo } from "react";
import { makeMagicWorksheets, worksheetEditions, worksheetPreferences } from "../../actions/worksheets";
import { OrderPreview } from "../../../../ui/print/OrderPreview";
import { EditionControls } from "../../../../ui/print/EditionControls";
import { useSeeded } from "../../../../ui/print/useSeeded";
import { OutputButtons } from "../../../../ui/pane/OutputButtons";
import { PrintJobs } from "../../../../ui/pane/PrintJobs";
import { WorksheetForm } from "../WorksheetForm";
import { bookFormWords } from "../../../../print/words";
import { words } from "../../../../excel/actions/officeLanguage";
import { WORKSHEETS_ORDER, type WorksheetsOrder } from "../../print/orders";
import { Form, useValidity } from "../../../../ui";
import { usePreferences } from "../../../../ui/pane";

const PREVIEW_HEIGHT = 260;

export function WorksheetSection(): ReactElement {
  return (
    <PrintJobs puzzle="magic" name={bookFormWords(words()).jobs.worksheets}>
      <WorksheetPanel />
    </PrintJobs>
  );
}

function WorksheetPanel(): ReactElement {
  const settings = useSeeded(usePreferences(worksheetPreferences), worksheetEditions);
  const validity = useValidity(() => makeMagicWorksheets("sheet"));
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
      <OutputButtons others={["xlsx"]} disabled={validity.isInvalid} make={makeMagicWorksheets} />
      <EditionControls words={words()} editions={worksheetEditions} />
      <OrderPreview kind={WORKSHEETS_ORDER} words={words()} order={order} height={PREVIEW_HEIGHT} />
    </Form>
  );
}
