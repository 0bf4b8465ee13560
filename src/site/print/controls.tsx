// The browser's own controls. A field with unusable text makes its form invalid, so that nothing is made from it.
import {
  type ReactElement,
  type ReactNode,
  createContext,
  useContext,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import type {
  ChoiceProps,
  Controls,
  CountProps,
  FieldProps,
  FractionProps,
  TextProps,
} from "../../ui/print/controls";
import { readTypedNumber } from "../../common/cells";
import { writeNumber } from "../../common/fractions";
import { readTypedFraction } from "../../common/fractions";
import { LANGUAGES, type Words } from "../../common/words";

export const PageWords = createContext<Words>(LANGUAGES.en);

export function Labelled({
  label,
  children,
}: {
  label: string;
  children(id: string): ReactNode;
}): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

function Choice<Value extends string | number>({
  label,
  value,
  options,
  name,
  onChange,
}: ChoiceProps<Value>): ReactElement {
  return (
    <Labelled label={label}>
      {(id) => (
        <select id={id} value={value} onChange={({ target }) => onChange(options[target.selectedIndex])}>
          {options.map((option) => (
            <option key={option} value={option}>
              {name(option)}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

function Toggle({ label, value, onChange }: FieldProps<boolean>): ReactElement {
  return (
    <label>
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} /> {label}
    </label>
  );
}

function Count({ range: [min, max], ...field }: CountProps): ReactElement {
  const read = (text: string): number | undefined => {
    const number = readTypedNumber(text);
    return number !== undefined && Number.isInteger(number) && number >= min && number <= max
      ? number
      : undefined;
  };
  const needs = useContext(PageWords).pane.needsWholeNumber(min, max);
  return <NumberInput {...field} inputMode="numeric" shown={String(field.value)} read={read} needs={needs} />;
}

function Fraction({ form, ...field }: FractionProps): ReactElement {
  const needs = useContext(PageWords).pane.needsNumber;
  return (
    <NumberInput
      {...field}
      inputMode="text"
      shown={writeNumber(field.value, form)}
      read={readTypedFraction}
      needs={needs}
    />
  );
}

interface NumberProps extends FieldProps<number> {
  readonly inputMode: "numeric" | "text";
  readonly shown: string;
  /** What is said of text that `read` makes nothing of. */
  readonly needs: string;
  read(text: string): number | undefined;
}

function NumberInput({ label, value, inputMode, shown, needs, read, onChange }: NumberProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const fault = typed !== undefined && read(typed) === undefined ? needs : "";
  useEffect(() => input.current?.setCustomValidity(fault), [fault]);
  return (
    <Labelled label={label}>
      {(id) => (
        <>
          <input
            id={id}
            ref={input}
            inputMode={inputMode}
            aria-invalid={fault !== ""}
            value={typed ?? shown}
            onChange={({ target }) => {
              setTyped(target.value);
              onChange(read(target.value) ?? value);
            }}
            onBlur={() => fault || setTyped(undefined)}
          />
          {fault && <small role="alert">{fault}</small>}
        </>
      )}
    </Labelled>
  );
}

function Text({ label, value, maxLength, onChange }: TextProps): ReactElement {
  return (
    <Labelled label={label}>
      {(id) => (
        <input
          id={id}
          value={value}
          maxLength={maxLength}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Labelled>
  );
}

function Note({ children }: { children: ReactNode }): ReactElement {
  return <small>{children}</small>;
}

function Row({ children }: { children: ReactNode }): ReactElement {
  return <div className="row">{children}</div>;
}

export function Section({
  title,
  isOpen,
  children,
}: {
  title: string;
  isOpen?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    // A browser cannot show what is wrong with a field that is folded away.
    <details open={isOpen} onInvalid={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

export const PAGE_CONTROLS: Controls = { Choice, Toggle, Count, Fraction, Text, Note, Row, Section };
