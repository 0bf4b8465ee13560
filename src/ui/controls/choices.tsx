import { type CSSProperties, type ReactElement, useId } from "react";
import { check, chevronDown } from "../icons";
import { Icon } from "./Button";
import { Field, type FieldProps } from "./fields";
import "./choices.css";

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly options: readonly Value[];
  name(option: Value): string;
  readonly disabled?: boolean;
}

interface SelectProps<Value> extends ChoiceProps<Value> {
  /** Under the field. */
  readonly hint?: string;
  /** Where the options say what they are. */
  readonly hidesLabel?: boolean;
}

/** One of `options`, each of which `name` words. */
export function Select<Value extends string | number>(props: SelectProps<Value>): ReactElement {
  const { value, onChange, options, name, disabled, ...field } = props;
  return (
    <Field className="ui-select-field" {...field}>
      {(control) => (
        <span className="ui-select">
          <select
            className="ui-input"
            value={value}
            disabled={disabled}
            onChange={({ target }) => onChange(options[target.selectedIndex])}
            {...control}
          >
            {options.map((option) => (
              <option key={option} value={option}>
                {name(option)}
              </option>
            ))}
          </select>
          <Icon path={chevronDown} size={16} />
        </span>
      )}
    </Field>
  );
}

/** Radio buttons for a few short options, all in sight. Only screen readers are given the label. */
export function Segmented<Value extends string | number>(props: ChoiceProps<Value>): ReactElement {
  const { label, value, onChange, options, name, disabled } = props;
  const group = useId();
  return (
    <div className="ui-segmented" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            disabled={disabled}
            onChange={() => onChange(option)}
          />
          <span>{name(option)}</span>
        </label>
      ))}
    </div>
  );
}

interface ToggleProps extends FieldProps<boolean> {
  /** Under the label. */
  readonly hint?: string;
  readonly disabled?: boolean;
}

function Toggle({
  label,
  hint,
  value,
  onChange,
  disabled,
  role,
}: ToggleProps & { role?: "switch" }): ReactElement {
  const id = useId();
  return (
    <div className="ui-toggle">
      <input
        id={id}
        type="checkbox"
        role={role}
        checked={value}
        disabled={disabled}
        aria-describedby={hint && `${id}-hint`}
        onChange={({ target }) => onChange(target.checked)}
      />
      {!role && <Icon path={check} size={14} />}
      <label htmlFor={id}>{label}</label>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

/** For a choice that a later action uses. */
export const Checkbox = (props: ToggleProps): ReactElement => <Toggle {...props} />;

/** For a setting that takes effect at once. */
export const Switch = (props: ToggleProps): ReactElement => <Toggle {...props} role="switch" />;

interface SliderProps extends FieldProps<number> {
  readonly range: readonly [min: number, max: number];
  readonly step?: number;
  /** What a screen reader says in place of the number. */
  readonly valueText?: string;
}

export function Slider({
  label,
  value,
  onChange,
  range: [min, max],
  step,
  valueText,
}: SliderProps): ReactElement {
  const filled = { "--filled": `${(100 * (value - min)) / (max - min || 1)}%` } as CSSProperties;
  return (
    <Field label={label}>
      {(control) => (
        <input
          type="range"
          className="ui-slider"
          style={filled}
          {...{ min, max, step, value, ...control }}
          aria-valuetext={valueText}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      )}
    </Field>
  );
}
