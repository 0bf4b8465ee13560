import type { HTMLAttributes, KeyboardEvent, ReactElement } from "react";
import type { FieldProps } from "./fields";
import "../base.css";
import "./tabs.css";

interface Props<Value> extends FieldProps<Value> {
  /** Unique in the page. Each `TabPanel` names it. */
  readonly id: string;
  readonly options: readonly Value[];
  name(option: Value): string;
  /** For tabs within a tab. */
  readonly secondary?: boolean;
}

export function Tabs<Value extends string>(props: Props<Value>): ReactElement {
  const { id, label, value, onChange, options, name, secondary } = props;
  const moveByKey = (event: KeyboardEvent): void => {
    const at = options.indexOf(value);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % options.length, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : options.at(index);
    if (!next) return;
    event.preventDefault();
    onChange(next);
    document.getElementById(`${id}-${next}`)?.focus();
  };
  return (
    <div
      className={secondary ? "ui-subtabs" : "ui-tabs"}
      role="tablist"
      aria-label={label}
      onKeyDown={moveByKey}
    >
      {options.map((option) => (
        <button
          key={option}
          type="button"
          role="tab"
          id={`${id}-${option}`}
          aria-controls={`${id}-${option}-panel`}
          aria-selected={option === value}
          tabIndex={option === value ? 0 : -1}
          onClick={() => onChange(option)}
        >
          {/* The style keeps room for the name in bold, so that choosing a tab moves none. */}
          <span data-name={name(option)}>{name(option)}</span>
        </button>
      ))}
    </div>
  );
}

/** Draw one for each option, `hidden` unless it is the chosen one. */
export function TabPanel({
  tabs,
  option,
  ...rest
}: HTMLAttributes<HTMLDivElement> & { readonly tabs: string; readonly option: string }): ReactElement {
  return (
    <div role="tabpanel" id={`${tabs}-${option}-panel`} aria-labelledby={`${tabs}-${option}`} {...rest} />
  );
}
