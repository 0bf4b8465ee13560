import type { ReactElement } from "react";
import type { Words } from "../../../common/words";
import { type NumberForm, readTypedFraction, writeNumber } from "../../../common/fractions";
import { ParsedField, type FieldProps } from "../../../ui";

interface Props extends FieldProps<number> {
  readonly words: Words;
  readonly form?: NumberForm;
}

/** Any number, such as -0.5 or 1/12. */
export function FractionField({ words, form, ...field }: Props): ReactElement {
  return (
    <ParsedField
      {...field}
      read={readTypedFraction}
      write={(value) => writeNumber(value, form)}
      need={words.pane.needsNumber}
    />
  );
}
