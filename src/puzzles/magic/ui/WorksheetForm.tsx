import type { ReactElement } from "react";
import { FILL_IN_LEVELS } from "../engine/worksheets/pupil";
import { MOST_PAGES, TASKS, WORKSHEET_ORDERS } from "../engine/worksheets/worksheets";
import type { Words } from "../../../common/words";
import { bookFormWords } from "../../../print/words";
import { worksheetWords } from "../words/worksheets";
import {
  NUMBER_KINDS,
  SUM_CHOICES,
  type WorksheetSettings,
  formOfNumbers,
  presetOf,
} from "../sheet/worksheetSettings";
import { FractionField } from "./FractionField";
import { magicWords } from "../words";
import { Checkbox, Note, NumberField, Row, Select, type FieldProps } from "../../../ui";

const SCHOOL_PAPERS: readonly WorksheetSettings["paper"][] = ["a4", "letter", "b5"];

interface Props {
  readonly words: Words;
  readonly settings: WorksheetSettings;
  onChange(change: Partial<WorksheetSettings>): void;
}

export function WorksheetForm({ words, settings, onChange }: Props): ReactElement {
  const { form: text, levels } = worksheetWords(words);
  const shared = bookFormWords(words);
  const { task, level, numbers } = settings;
  const bind = <Name extends keyof WorksheetSettings>(
    name: Name,
  ): Omit<FieldProps<WorksheetSettings[Name]>, "label"> => ({
    value: settings[name],
    onChange: (value) => onChange({ [name]: value }),
  });
  const hasStep = numbers !== "range" && numbers !== "negatives";
  return (
    <>
      <Select label={text.task} options={TASKS} name={(option) => text.tasks[option]} {...bind("task")} />
      <Row>
        <Select
          label={magicWords(words).pane.size}
          options={WORKSHEET_ORDERS}
          name={(side) => `${side}×${side}`}
          {...bind("order")}
        />
        <Select
          label={text.level}
          options={FILL_IN_LEVELS}
          name={(option) => levels[option]}
          {...bind("level")}
        />
      </Row>
      <Note>{text.levelHints[task][level]}</Note>
      <Select
        label={text.numbers}
        value={numbers}
        options={NUMBER_KINDS}
        name={(kind) => text.numberKinds[kind]}
        onChange={(kind) => onChange(presetOf(kind))}
      />
      {numbers !== "normal" && (
        <Row key={numbers}>
          {(hasStep ? (["from", "to", "step"] as const) : (["from", "to"] as const)).map((name) => (
            <FractionField
              words={words}
              key={name}
              label={text[name]}
              form={formOfNumbers(numbers)}
              {...bind(name)}
            />
          ))}
        </Row>
      )}
      <Row>
        <Select
          label={text.sum}
          options={SUM_CHOICES}
          name={(choice) => text.sums[choice]}
          {...bind("sum")}
        />
        <Select
          label={shared.paper}
          options={SCHOOL_PAPERS}
          name={(paper) => shared.papers[paper]}
          {...bind("paper")}
        />
      </Row>
      <NumberField label={text.pages} range={[1, MOST_PAGES]} {...bind("pages")} />
      {task === "fill" && level === "easy" && (
        <Checkbox label={text.listsNumbers} {...bind("listsNumbers")} />
      )}
    </>
  );
}
