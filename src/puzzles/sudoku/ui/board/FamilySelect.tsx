import type { ReactElement } from "react";
import type { Words } from "../../../../common/words";
import { Select } from "../../../../ui";
import { levelsOf } from "../../engine/kinds";
import { FAMILIES, type Family } from "../../engine/rules/families";
import { familyName } from "../../words/ruleTexts";
import { setterWords } from "../../words/setter";

interface Props {
  readonly words: Words;
  readonly size: number;
  readonly value: readonly Family[] | undefined;
  onChange(families: Family[]): void;
}

/** The modern rule that a new puzzle is to have, if any. */
export function FamilySelect({ words, size, value, onChange }: Props): ReactElement {
  const text = setterWords(words);
  return (
    <Select<Family | "">
      label={text.family}
      value={value?.[0] ?? ""}
      options={["", ...FAMILIES.filter((family) => levelsOf({ size, rules: [family] }).length > 0)]}
      name={(family) => (family ? familyName(words, family) : text.noFamily)}
      onChange={(family) => onChange(family ? [family] : [])}
    />
  );
}
