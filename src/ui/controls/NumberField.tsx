import { type ReactElement, useContext, useEffect, useRef, useState } from "react";
import { readTypedNumber } from "../../common/cells";
import { type FieldProps, TextField } from "./fields";
import { FormValidity } from "./Form";
import { controlWords } from "./words";

interface ParsedProps extends FieldProps<number> {
  read(text: string): number | undefined;
  write(value: number): string;
  /** What is said of text that `read` makes nothing of. */
  readonly need: string;
  readonly inputMode?: "numeric" | "text";
}

interface Draft {
  readonly text: string;
  /** The value before the typing began. */
  readonly before: number;
}

/** A number in any notation, such as a fraction. While its text is unusable, it says so to the `Form` around it. */
export function ParsedField({
  label,
  value,
  onChange,
  read,
  write,
  need,
  inputMode,
}: ParsedProps): ReactElement {
  const [draft, setDraft] = useState<Draft>();
  const [hasFocus, setFocus] = useState(false);
  const text = draft?.text ?? write(value);
  const shown = read(text);

  const flag = useContext(FormValidity)?.flag;
  const fault = shown === undefined ? controlWords().fieldFault(label, text, need) : undefined;
  useEffect(() => (fault ? flag?.(fault) : undefined), [fault, flag]);

  // Unusable text takes back what was taken on the way to it, such as the 150 of 1500. A new range can mend it.
  const wanted = draft && (shown ?? draft.before);
  const report = useRef(onChange);
  useEffect(() => void (report.current = onChange));
  useEffect(() => {
    if (wanted !== undefined) report.current(wanted);
  }, [wanted]);
  if (draft && !hasFocus && shown === value) setDraft(undefined);

  return (
    <TextField
      label={label}
      fault={fault && need}
      inputMode={inputMode}
      value={text}
      onChange={(typed) => setDraft({ text: typed, before: draft?.before ?? value })}
      onFocus={() => setFocus(true)}
      onBlur={() => setFocus(false)}
    />
  );
}

/** A whole number within `range`. */
export function NumberField({
  range: [min, max],
  ...field
}: FieldProps<number> & { readonly range: readonly [min: number, max: number] }): ReactElement {
  const read = (text: string): number | undefined => {
    const number = readTypedNumber(text) ?? NaN;
    return Number.isInteger(number) && number >= min && number <= max ? number : undefined;
  };
  return (
    <ParsedField
      {...field}
      read={read}
      write={String}
      need={controlWords().needsWholeNumber(min, max)}
      inputMode={min >= 0 ? "numeric" : "text"}
    />
  );
}
