import { Field, Input } from "@fluentui/react-components";
import { type ReactElement, createContext, useContext } from "react";
import type { Controls, CountProps, TextProps } from "../../boards/book/controls";
import { Choice, NumberField, Row, Section, Toggle, type Validity } from "../controls";
import { SHRINKABLE } from "../controls/fields";

/** The group that the form's number fields belong to. */
export const FormValidity = createContext<Validity | undefined>(undefined);

function Count(props: CountProps): ReactElement {
  return <NumberField {...props} validity={useContext(FormValidity) as Validity} />;
}

function Text({ label, value, maxLength, onChange }: TextProps): ReactElement {
  return (
    <Field label={label}>
      <Input
        style={SHRINKABLE}
        value={value}
        maxLength={maxLength}
        onChange={(_, data) => onChange(data.value)}
      />
    </Field>
  );
}

export const PANE_CONTROLS: Controls = { Choice, Toggle, Count, Text, Row, Section };
