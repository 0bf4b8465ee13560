import type { HTMLAttributes, KeyboardEvent, ReactElement } from "react";
import type { FieldProps } from "./fields";
import "../base.css";
import "./tabs.css";

interface Props<Value> extends FieldProps<Value> {
  /** Begins the ids of its tabs, where a page has several lists. Each `TabPanel` takes the same. */
  readonly prefix?: string;
  readonly options: readonly Value[];
  name(option: Value): string;
  /** For tabs within a tab. */
  readonly secondary?: boolean;
}

export function Tabs<Value extends string>(props: Props<Value>): ReactElement {
  const { prefix = "", label, value, onChange, options, name, secondary } = props;
  // With none chosen, the keys start from the first.
  const at = Math.max(0, options.indexOf(value));
  const moveByKey = (event: KeyboardEvent): void => {
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % options.length, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : options.at(index);
    if (!next) return;
    event.preventDefault();
    onChange(next);
    document.getElementById(`tab-${prefix}${next}`)?.focus();
  };
  return (
    <div
      className={secondary ? "ui-subtabs" : "ui-tabs"}
      role="tablist"
      aria-label={label}
      onKeyDown={moveByKey}
    >
      {options.map((option, index) => (
        <button
          key={option}
          type="button"
          role="tab"
          id={`tab-${prefix}${option}`}
          aria-controls={`panel-${prefix}${option}`}
          aria-selected={option === value}
          tabIndex={index === at ? 0 : -1}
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
  prefix = "",
  option,
  ...rest
}: HTMLAttributes<HTMLDivElement> & { readonly prefix?: string; readonly option: string }): ReactElement {
  return (
    <div
      role="tabpanel"
      id={`panel-${prefix}${option}`}
      aria-labelledby={`tab-${prefix}${option}`}
      {...rest}
    />
  );
}
