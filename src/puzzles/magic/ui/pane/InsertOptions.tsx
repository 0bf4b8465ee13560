import type { ReactElement } from "react";
import { INSERT_KINDS, type MagicSettings, NUMBERINGS, magicPreferences } from "../../actions/preferences";
import { words } from "../../../../excel/actions/officeLanguage";
import { Choice, Note, NumberField, Row, Section, Toggle, type Validity } from "../../../../ui/pane";
import { magicWords } from "../../words";

interface Props {
  readonly settings: MagicSettings;
  readonly validity: Validity;
}

export function InsertOptions({ settings, validity }: Props): ReactElement {
  const text = magicWords(words()).pane;
  const bind = <Name extends keyof MagicSettings>(
    name: Name,
  ): { value: MagicSettings[Name]; onChange(value: MagicSettings[Name]): void } => ({
    value: settings[name],
    onChange: (value) => void magicPreferences.change({ [name]: value }),
  });
  return (
    <Section title={text.options}>
      <Choice label={text.kind} options={INSERT_KINDS} name={(kind) => text.kinds[kind]} {...bind("kind")} />
      <Note>{text.kindHints[settings.kind]}</Note>
      <Choice
        label={text.numbers}
        options={NUMBERINGS}
        name={(numbering) => text.numberings[numbering]}
        {...bind("numbering")}
      />
      {settings.numbering === "steps" && (
        <Row>
          <NumberField label={text.start} validity={validity} {...bind("start")} />
          <NumberField label={text.step} validity={validity} {...bind("step")} />
        </Row>
      )}
      {settings.numbering === "sum" && <NumberField label={text.sum} validity={validity} {...bind("sum")} />}
      <Toggle label={text.liveSums} {...bind("liveSums")} />
      <Toggle label={text.colourScale} {...bind("colourScale")} />
      <Toggle label={text.drawsGrid} {...bind("drawsGrid")} />
    </Section>
  );
}
