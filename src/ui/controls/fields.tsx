import {
  type InputHTMLAttributes,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type TextareaHTMLAttributes,
  forwardRef,
  useContext,
  useId,
} from "react";
import { FormValidity } from "./Form";
import "../base.css";
import "./fields.css";

export interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

interface Remarks {
  /** Under the field, unless there is a `fault`. */
  readonly hint?: string;
  readonly fault?: string;
}

interface ControlProps {
  readonly id: string;
  readonly "aria-invalid"?: true;
  readonly "aria-describedby"?: string;
}

interface LabelledProps extends Remarks {
  readonly label: string;
  /** Only screen readers are given the label. */
  readonly hidesLabel?: boolean;
  readonly className?: string;
  children(control: ControlProps): ReactNode;
}

/** A label over a control, which `children` draws with the properties that it is given. */
export function Field({
  label,
  hint,
  fault,
  hidesLabel,
  className = "",
  children,
}: LabelledProps): ReactElement {
  const id = useId();
  const remarkId = fault || hint ? `${id}-remark` : undefined;
  return (
    <div className={`ui-field ${className}`}>
      <label htmlFor={id} className={hidesLabel ? "ui-visually-hidden" : undefined}>
        {label}
      </label>
      {children({ id, "aria-invalid": fault ? true : undefined, "aria-describedby": remarkId })}
      {remarkId && (
        <small key={fault ? "fault" : "hint"} id={remarkId} role={fault ? "alert" : undefined}>
          {fault || hint}
        </small>
      )}
    </div>
  );
}

type TextProps<Attributes> = FieldProps<string> & Remarks & Omit<Attributes, "value" | "onChange">;

/** Enter calls `onEnter`, or else submits the `Form` around it. */
export function TextField({
  label,
  hint,
  fault,
  onChange,
  onEnter,
  ...rest
}: TextProps<InputHTMLAttributes<HTMLInputElement>> & { onEnter?(): unknown }): ReactElement {
  const form = useContext(FormValidity);
  const onKeyDown = ({ key, nativeEvent }: KeyboardEvent): void => {
    // The Enter that confirms an IME's text is not a command. Safari tells it only by its code.
    if (key === "Enter" && !nativeEvent.isComposing && nativeEvent.keyCode !== 229)
      (onEnter ?? form?.submit)?.();
  };
  return (
    <Field label={label} hint={hint} fault={fault}>
      {(control) => (
        <input
          className="ui-input"
          autoComplete="off"
          onChange={({ target }) => onChange(target.value)}
          onKeyDown={onKeyDown}
          {...control}
          {...rest}
        />
      )}
    </Field>
  );
}

type AreaProps = Omit<TextProps<TextareaHTMLAttributes<HTMLTextAreaElement>>, "onChange"> & {
  /** Without it, the text is only to be read and copied. */
  onChange?(value: string): void;
  /** For grids, whose columns must line up. */
  readonly monospace?: boolean;
};

export const TextArea = forwardRef<HTMLTextAreaElement, AreaProps>(function TextArea(
  { label, hint, fault, onChange, monospace, ...rest },
  ref,
) {
  return (
    <Field label={label} hint={hint} fault={fault}>
      {(control) => (
        <textarea
          ref={ref}
          className="ui-input"
          rows={4}
          data-monospace={monospace ? "" : undefined}
          spellCheck={false}
          readOnly={!onChange}
          onChange={({ target }) => onChange?.(target.value)}
          {...control}
          {...rest}
        />
      )}
    </Field>
  );
});
