import { Checkbox, Field, Select } from "@fluentui/react-components";
import type { ReactElement } from "react";

export interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

// A control's own width would push it out of a narrow column.
export const SHRINKABLE = { minWidth: 0, width: "100%" };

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
