import { Field, Input } from "@fluentui/react-components";
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { readTypedNumber } from "../../common/cells";
import { writeNumber, readTypedFraction } from "../../common/fractions";
import { words } from "../../excel/actions/officeLanguage";
import { type FieldProps, SHRINKABLE } from "./fields";
import type { Validity } from "./hooks";

type Range = readonly [min: number, max: number];

interface Props extends FieldProps<number> {
  /** With it, only whole numbers from the first to the second are taken. Without it, fractions are too. */
  readonly range?: Range;
  readonly validity: Validity;
}

interface Draft {
  readonly text: string;
  /** The value before the typing began. */
  readonly before: number;
}

function usable(text: string, range?: Range): number | undefined {
  if (!range) return readTypedFraction(text);
  const number = readTypedNumber(text);
  if (number === undefined) return number;
  return Number.isInteger(number) && number >= range[0] && number <= range[1] ? number : undefined;
}

/** The value is the number that it shows. While that is unusable, it says so to its `validity`. */
export function NumberField({ label, value, onChange, range, validity }: Props): ReactElement {
  const [draft, setDraft] = useState<Draft>();
  const [hasFocus, setFocus] = useState(false);
  const text = draft?.text ?? writeNumber(value);
  const shown = usable(text, range);
  const { needsNumber, needsWholeNumber, fieldFault } = words().pane;
  const need = shown !== undefined ? undefined : range ? needsWholeNumber(...range) : needsNumber;

  const { flag, submit } = validity;
  const fault = need && fieldFault(label, text, need);
  useEffect(() => (fault ? flag(fault) : undefined), [fault, flag]);

  // Unusable text takes back what was taken on the way to it, such as the 150 of 1500. A new range can mend it.
  const wanted = draft && (shown ?? draft.before);
  const report = useRef(onChange);
  useEffect(() => void (report.current = onChange));
  useEffect(() => {
    if (wanted !== undefined) report.current(wanted);
  }, [wanted]);
  if (draft && !hasFocus && shown === value) setDraft(undefined);

  const onKeyDown = ({ key, nativeEvent }: KeyboardEvent): void => {
    // The Enter that confirms an IME's text is not a command. Safari tells it only by its code.
    if (key === "Enter" && !nativeEvent.isComposing && nativeEvent.keyCode !== 229) submit();
  };
  return (
    <Field label={label} validationMessage={need}>
      <Input
        style={SHRINKABLE}
        inputMode={range && range[0] >= 0 ? "numeric" : "text"}
        value={text}
        onChange={(_, data) => setDraft({ text: data.value, before: draft?.before ?? value })}
        onKeyDown={onKeyDown}
        onFocus={() => setFocus(true)}
        onBlur={() => setFocus(false)}
      />
    </Field>
  );
}
