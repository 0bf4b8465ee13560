import { Link } from "@fluentui/react-components";
import { type ReactElement, useRef } from "react";
import { insertMagicSquare } from "../../actions/insert";
import { MAX_INSERT_ORDER, PLAIN, describeOptions, magicPreferences } from "../../actions/preferences";
import { words } from "../../../../excel/actions/officeLanguage";
import { ActionButton, Note, NumberField, Stack, usePreferences, useValidity } from "../../../../ui/pane";
import { ExerciseControls } from "./ExerciseControls";
import { InsertOptions } from "./InsertOptions";
import { SearchSection } from "./SearchSection";
import { SpecialSquares } from "./SpecialSquares";
import { WatchSection } from "./WatchSection";
import { WorksheetSection } from "./WorksheetSection";
import { magicWords } from "../../words";

const ORDER_AND_INSERT = { display: "grid", gridTemplateColumns: "1fr 1fr", gap: "8px", alignItems: "start" };
// The height of a field's label, so that the button lines up with the box even above a validation message.
const BESIDE_FIELD = { display: "grid", paddingTop: "26px" };

export function MagicTab(): ReactElement {
  const settings = usePreferences(magicPreferences);
  const validity = useValidity(insertMagicSquare, magicPreferences);
  const insert = useRef<HTMLDivElement>(null);
  const text = magicWords(words()).pane;
  const options = describeOptions(words(), settings);
  const reset = (): void => {
    // The link goes away, and the keyboard's place must not go with it.
    insert.current?.querySelector("button")?.focus();
    void magicPreferences.change(PLAIN);
  };
  return (
    <Stack>
      <div style={ORDER_AND_INSERT}>
        <NumberField
          label={text.order}
          value={settings.order}
          range={[1, MAX_INSERT_ORDER]}
          validity={validity}
          onChange={(order) => void magicPreferences.change({ order })}
        />
        <div ref={insert} style={BESIDE_FIELD}>
          <ActionButton primary disabled={validity.isInvalid} run={insertMagicSquare}>
            {text.insert}
          </ActionButton>
        </div>
      </div>
      <Note>
        {options ?? text.insertHint}{" "}
        {options && (
          <Link inline style={{ fontSize: "inherit" }} onClick={reset}>
            {text.reset}
          </Link>
        )}
      </Note>
      <ExerciseControls />
      <InsertOptions settings={settings} validity={validity} />
      <SpecialSquares />
      <WorksheetSection />
      <WatchSection />
      <SearchSection isOrderInvalid={validity.isInvalid} />
    </Stack>
  );
}
