import { Field, Input } from "@fluentui/react-components";
import type { KeyboardEvent, ReactElement } from "react";
import { type FieldProps, SHRINKABLE } from "./fields";

interface Props extends FieldProps<string> {
  readonly placeholder?: string;
  readonly fault?: string;
  onEnter(): unknown;
}

/** Text that its action reads as it stands, such as a fraction or a set of numbers. */
export function TextField({ label, value, onChange, placeholder, fault, onEnter }: Props): ReactElement {
  const onKeyDown = ({ key, nativeEvent }: KeyboardEvent): void => {
    // The Enter that confirms an IME's text is not a command. Safari tells it only by its code.
    if (key === "Enter" && !nativeEvent.isComposing && nativeEvent.keyCode !== 229) onEnter();
  };
  return (
    <Field label={label} validationMessage={fault}>
      <Input
        style={SHRINKABLE}
        value={value}
        placeholder={placeholder}
        onChange={(_, data) => onChange(data.value)}
        onKeyDown={onKeyDown}
      />
    </Field>
  );
}
