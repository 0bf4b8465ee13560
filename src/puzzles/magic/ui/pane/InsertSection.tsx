import { type ReactElement, useRef } from "react";
import { insertMagicSquare } from "../../actions/insert";
import { MAX_INSERT_ORDER, PLAIN, describeOptions, magicPreferences } from "../../actions/preferences";
import { words } from "../../../../excel/actions/officeLanguage";
import { InsertOptions } from "./InsertOptions";
import { magicWords } from "../../words";
import {
  Button,
  Form,
  Group,
  Note,
  NumberField,
  Row,
  Toolbar,
  icons,
  useObservable,
  useValidity,
} from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";

export function InsertSection(): ReactElement {
  const settings = useObservable(magicPreferences.current);
  const validity = useValidity(insertMagicSquare, magicPreferences);
  const insert = useRef<HTMLDivElement>(null);
  const text = magicWords(words()).pane;
  const options = describeOptions(words(), settings);
  const reset = (): void => {
    // The button goes away, and the keyboard's place must not go with it.
    insert.current?.querySelector("button")?.focus();
    void magicPreferences.change(PLAIN);
  };
  return (
    <Form validity={validity}>
      <div ref={insert} data-replies>
        <Group title={text.makeTitle}>
          <Row className="ui-row-pair">
            <NumberField
              label={text.order}
              value={settings.order}
              range={[1, MAX_INSERT_ORDER]}
              onChange={(order) => void magicPreferences.change({ order })}
            />
            <ActionButton primary disabled={validity.isInvalid} run={insertMagicSquare}>
              {text.insert}
            </ActionButton>
          </Row>
          <Note>{options ?? text.insertHint}</Note>
          {options && (
            <Toolbar label={text.options}>
              <Button size="small" icon={icons.restart} onClick={reset}>
                {text.reset}
              </Button>
            </Toolbar>
          )}
        </Group>
      </div>
      <InsertOptions settings={settings} />
    </Form>
  );
}
