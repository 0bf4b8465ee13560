import { type ReactElement, type ReactNode, useState, useSyncExternalStore } from "react";

export function useStore<Value>(store: { subscribe(listener: () => void): () => void; get(): Value }): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** What is one step away. Its content exists only while it is open. */
export function Section({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div className="board-stack">{children}</div>}
    </details>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly Value[];
  name(option: Value): string;
  onChange(value: Value): void;
}

export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactElement {
  const { label, value, options, name, onChange } = props;
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => onChange(options[event.target.selectedIndex])}>
        {options.map((option) => (
          <option key={option} value={option}>
            {name(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toggle(props: {
  readonly label: string;
  readonly value: boolean;
  onChange(on: boolean): void;
}): ReactElement {
  return (
    <label className="toggle">
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.target.checked)}
      />
      {props.label}
    </label>
  );
}
