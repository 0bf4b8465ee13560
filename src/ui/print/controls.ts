import type { ReactElement, ReactNode } from "react";
import type { NumberForm } from "../../common/fractions";

export interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

export interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly options: readonly Value[];
  name(option: Value): string;
}

export interface CountProps extends FieldProps<number> {
  readonly range: readonly [min: number, max: number];
}

export interface FractionProps extends FieldProps<number> {
  readonly form: NumberForm;
}

export interface TextProps extends FieldProps<string> {
  readonly maxLength: number;
}

/** What the forms for books and worksheets are built from: Fluent's controls in the pane, and the browser's own on print.html. */
export interface Controls {
  Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactElement;
  Toggle(props: FieldProps<boolean>): ReactElement;
  Count(props: CountProps): ReactElement;
  /** Any number, such as -0.5 or 1/12. */
  Fraction(props: FractionProps): ReactElement;
  Text(props: TextProps): ReactElement;
  Note(props: { readonly children: ReactNode }): ReactElement;
  Row(props: { readonly children: ReactNode }): ReactElement;
  Section(props: { readonly title: string; readonly children: ReactNode }): ReactElement;
}
