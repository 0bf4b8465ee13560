import { type ReactElement, useEffect, useMemo, useState } from "react";
import { makeMagicWorksheets, worksheetPreferences } from "../../actions/magic/worksheets";
import { OrderPreview } from "../../boards/book/OrderPreview";
import { type NumberForm, writeNumber } from "../../engines/magic/fractions";
import { readTypedFraction } from "../../engines/magic/typedConditions";
import { FILL_IN_LEVELS } from "../../engines/magic/worksheets/pupil";
import { MOST_PAGES, TASKS, WORKSHEET_ORDERS } from "../../engines/magic/worksheets/worksheets";
import type { Order } from "../../files/order";
import { bookFormWords } from "../../i18n/book";
import { worksheetWords } from "../../i18n/magicWorksheets";
import { words } from "../../officeLanguage";
import {
  NUMBER_KINDS,
  SUM_CHOICES,
  type WorksheetSettings,
  formOfNumbers,
  presetOf,
} from "../../sheet/magic/worksheetSettings";
import {
  ActionButton,
  Choice,
  Note,
  NumberField,
  Row,
  Section,
  Toggle,
  type Validity,
  usePreferences,
  useValidity,
} from "../controls";
import type { FieldProps } from "../controls/fields";
import { TextField } from "./TextField";

const PREVIEW_HEIGHT = 260;
const SCHOOL_PAPERS: readonly WorksheetSettings["paper"][] = ["a4", "letter", "b5"];

export function WorksheetSection(): ReactElement {
  return (
    <Section name="worksheets" title={words().magic.pane.worksheets}>
      <WorksheetPanel />
    </Section>
  );
}

function WorksheetPanel(): ReactElement {
  const settings = usePreferences(worksheetPreferences);
  const validity = useValidity(() => makeMagicWorksheets("sheet"));
  const { form: text, levels } = worksheetWords(words());
  const shared = bookFormWords(words());
  const { task, level, numbers } = settings;
  const bind = <Name extends keyof WorksheetSettings>(
    name: Name,
  ): Omit<FieldProps<WorksheetSettings[Name]>, "label"> => ({
    value: settings[name],
    onChange: (value) => void worksheetPreferences.change({ [name]: value }),
  });
  // Saving the settings gives an equal copy of them, which must not draw the preview again.
  const json = JSON.stringify(settings);
  const order = useMemo(
    (): Order => ({ kind: "magic", worksheets: { ...JSON.parse(json), seed: 0 } }),
    [json],
  );
  const hasStep = numbers !== "range" && numbers !== "negatives";
  return (
    <>
      <Choice label={text.task} options={TASKS} name={(option) => text.tasks[option]} {...bind("task")} />
      <Row>
        <Choice
          label={words().magic.pane.size}
          options={WORKSHEET_ORDERS}
          name={(side) => `${side}×${side}`}
          {...bind("order")}
        />
        <Choice
          label={text.level}
          options={FILL_IN_LEVELS}
          name={(option) => levels[option]}
          {...bind("level")}
        />
      </Row>
      <Note>{text.levelHints[task][level]}</Note>
      <Choice
        label={text.numbers}
        value={numbers}
        options={NUMBER_KINDS}
        name={(kind) => text.numberKinds[kind]}
        onChange={(kind) => void worksheetPreferences.change(presetOf(kind))}
      />
      {numbers !== "normal" && (
        <Row key={numbers}>
          {(hasStep ? (["from", "to", "step"] as const) : (["from", "to"] as const)).map((name) => (
            <FractionField
              key={name}
              label={text[name]}
              form={formOfNumbers(numbers)}
              validity={validity}
              {...bind(name)}
            />
          ))}
        </Row>
      )}
      <Row>
        <Choice
          label={text.sum}
          options={SUM_CHOICES}
          name={(choice) => text.sums[choice]}
          {...bind("sum")}
        />
        <Choice
          label={shared.paper}
          options={SCHOOL_PAPERS}
          name={(paper) => shared.papers[paper]}
          {...bind("paper")}
        />
      </Row>
      {task === "fill" && level === "easy" && <Toggle label={text.listsNumbers} {...bind("listsNumbers")} />}
      <NumberField label={text.pages} range={[1, MOST_PAGES]} validity={validity} {...bind("pages")} />
      <OrderPreview words={words()} controls={{ Choice }} order={order} height={PREVIEW_HEIGHT} />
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
    </>
  );
}

interface FractionProps extends FieldProps<number> {
  readonly form: NumberForm;
  readonly validity: Validity;
}

/** As a `NumberField` that also takes 1/12. */
function FractionField({
  label,
  value,
  onChange,
  form,
  validity: { flag, submit },
}: FractionProps): ReactElement {
  const [draft, setDraft] = useState<string>();
  const isUsable = draft === undefined || readTypedFraction(draft) !== undefined;
  const fault = isUsable ? undefined : words().pane.needsNumber;
  useEffect(() => (fault ? flag(fault) : undefined), [fault, flag]);
  const type = (typed: string): void => {
    const number = readTypedFraction(typed);
    setDraft(typed);
    if (number !== undefined) onChange(number);
  };
  return (
    <TextField
      label={label}
      value={draft ?? writeNumber(value, form)}
      fault={fault}
      onChange={type}
      onEnter={submit}
    />
  );
}
