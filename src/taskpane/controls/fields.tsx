import { Checkbox, Field, Input, Select } from "@fluentui/react-components";
import { type ReactElement, useEffect, useState } from "react";
import { readCell } from "../../engines/cells";
import { words } from "../../officeLanguage";
import type { Validity } from "./hooks";

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

// A control's own width would push it out of a narrow column.
const SHRINKABLE = { minWidth: 0, width: "100%" };

/** One of `options`, each of which `name` words. */
export function Choice<Value extends string | number>({
  label,
  value,
  onChange,
  options,
  name,
}: FieldProps<Value> & { readonly options: readonly Value[]; name(option: Value): string }): ReactElement {
  return (
    <Field label={label} style={{ gridTemplateColumns: "minmax(0, 1fr)" }}>
      <Select
        select={{ style: SHRINKABLE }}
        value={String(value)}
        onChange={(event) => onChange(options[event.target.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {name(option)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>): ReactElement {
  return <Checkbox label={label} checked={value} onChange={(_, { checked }) => onChange(checked === true)} />;
}

interface NumberProps extends FieldProps<number> {
  /** With it, only whole numbers from the first to the second are taken. */
  readonly range?: readonly [min: number, max: number];
  readonly validity: Validity;
}

/** Reads its text as a cell is read, so full-width digits work. `onChange` hears only of usable numbers. */
export function NumberField({
  label,
  value,
  onChange,
  range,
  validity: { flag },
}: NumberProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const read = (text: string): number | undefined => {
    const number = readCell(text) ?? undefined;
    if (number === undefined || !range) return number;
    return Number.isInteger(number) && number >= range[0] && number <= range[1] ? number : undefined;
  };
  const isInvalid = typed !== undefined && read(typed) === undefined;
  useEffect(() => (isInvalid ? flag() : undefined), [isInvalid, flag]);
  const change = (text: string): void => {
    const number = read(text);
    setTyped(text);
    if (number !== undefined) onChange(number);
  };
  const { needsNumber, needsWholeNumber } = words().pane;
  return (
    <Field
      label={label}
      validationMessage={isInvalid ? (range ? needsWholeNumber(...range) : needsNumber) : undefined}
    >
      <Input
        style={SHRINKABLE}
        inputMode={range && range[0] >= 0 ? "numeric" : "text"}
        value={typed ?? String(value)}
        onChange={(_, data) => change(data.value)}
        onBlur={() => isInvalid || setTyped(undefined)}
      />
    </Field>
  );
}
