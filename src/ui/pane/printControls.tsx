import { Field, Input } from "@fluentui/react-components";
import { type ReactElement, createContext, useContext, useEffect, useState } from "react";
import type { Controls, CountProps, FractionProps, TextProps } from "../print/controls";
import { writeNumber, readTypedFraction } from "../../common/fractions";
import { words } from "../../excel/actions/officeLanguage";
import { Choice, Note, NumberField, Row, Section, Toggle, type Validity } from "./index";
import { SHRINKABLE } from "./fields";
import { TextField } from "./TextField";

/** The group that the form's number fields belong to. */
export const FormValidity = createContext<Validity | undefined>(undefined);

function Count(props: CountProps): ReactElement {
  return <NumberField {...props} validity={useContext(FormValidity) as Validity} />;
}

function Fraction({ label, value, onChange, form }: FractionProps): ReactElement {
  const { flag, submit } = useContext(FormValidity) as Validity;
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

export const PANE_CONTROLS: Controls = { Choice, Toggle, Count, Fraction, Text, Note, Row, Section };
