import type { ReactElement } from "react";
import { INSERT_KINDS, type MagicSettings, NUMBERINGS, magicPreferences } from "../../actions/preferences";
import { words } from "../../../../excel/actions/officeLanguage";
import { FractionField } from "../FractionField";
import { magicWords } from "../../words";
import { Checkbox, Disclosure, Row, Select, icons } from "../../../../ui";

interface Props {
  readonly settings: MagicSettings;
}

export function InsertOptions({ settings }: Props): ReactElement {
  const text = magicWords(words()).pane;
  const bind = <Name extends keyof MagicSettings>(
    name: Name,
  ): { value: MagicSettings[Name]; onChange(value: MagicSettings[Name]): void } => ({
    value: settings[name],
    onChange: (value) => void magicPreferences.change({ [name]: value }),
  });
  return (
    <Disclosure icon={icons.settings} title={text.options}>
      <Select
        label={text.kind}
        hint={text.kindHints[settings.kind]}
        options={INSERT_KINDS}
        name={(kind) => text.kinds[kind]}
        {...bind("kind")}
      />
      <Select
        label={text.numbers}
        options={NUMBERINGS}
        name={(numbering) => text.numberings[numbering]}
        {...bind("numbering")}
      />
      {settings.numbering === "steps" && (
        <Row>
          <FractionField words={words()} label={text.start} {...bind("start")} />
          <FractionField words={words()} label={text.step} {...bind("step")} />
        </Row>
      )}
      {settings.numbering === "sum" && <FractionField words={words()} label={text.sum} {...bind("sum")} />}
      <Checkbox label={text.liveSums} {...bind("liveSums")} />
      <Checkbox label={text.colourScale} {...bind("colourScale")} />
      <Checkbox label={text.drawsGrid} {...bind("drawsGrid")} />
    </Disclosure>
  );
}
