import { type ReactElement, type ReactNode, useMemo } from "react";
import { PuzzleError } from "../../common/errors";
import { bytesOf } from "../../common/files/chosen";
import type { Words } from "../../common/words";
import { compute } from "../../common/worker/compute";
import { LONGEST_TITLE } from "../../print/book/settings";
import { textOfList } from "../../print/class/list";
import { describeClassError } from "../../print/class/messages";
import { readList, savedList } from "../../print/class/savedList";
import { MOST, type PackSettings, pupilGroupsOf, keyOfGroup, levelOfGroup } from "../../print/class/settings";
import { type Level, type Printables, printableOf } from "../../print/printable";
import { bookFormWords, bookWords } from "../../print/words";
import { classWords } from "../../print/words/class";
import {
  Checkbox,
  Disclosure,
  FilePicker,
  NumberField,
  Row,
  Select,
  TextArea,
  TextField,
  useJob,
  useObservable,
} from "..";
import { KindFields, KindOptions, PaperField, levelWithin } from "./KindFields";

/** The class list on this device, as text and as read. */
export function useClassList(): ReturnType<typeof readList> & { text: string } {
  const { text } = useObservable(savedList);
  return useMemo(() => ({ text, ...readList(text) }), [text]);
}

interface Props {
  readonly words: Words;
  /** Those to choose from. */
  readonly printables: Printables;
  readonly settings: PackSettings;
  /** More ways to give a list. */
  readonly children?: ReactNode;
  onChange(change: Partial<PackSettings>): void;
}

export function PackForm({ words, printables, settings, children, onChange }: Props): ReactElement {
  const [text, shared] = [classWords(words).form, bookFormWords(words)];
  const list = useClassList();
  const reading = useJob();
  const { kind } = settings;
  const setList = (typed: string): void => {
    savedList.update(() => ({ text: typed }));
    onChange({});
  };
  const takeFile = ([file]: File[]): void =>
    void reading.start(async (watcher) =>
      setList(textOfList(await compute(watcher, "print.readClassList", await bytesOf(file)))),
    );
  const error = reading.error ?? (list.text.trim() === "" ? undefined : list.error);
  const fault =
    error instanceof PuzzleError
      ? describeClassError(words, error)
      : error
        ? words.excel.unexpected(String(error))
        : undefined;
  const levelField = (
    label: string,
    value: Level,
    change: (level: Level) => Partial<PackSettings>,
  ): ReactElement => (
    <Select
      key={label}
      label={label}
      value={value}
      options={[...new Set([...printableOf(printables, kind).levelsOf(kind), value])]}
      name={(level) => bookWords(words).levels[level]}
      onChange={(level) => onChange(change(level))}
    />
  );
  const groups = pupilGroupsOf(list.pupils);
  return (
    <>
      <FilePicker label={text.chooseList} onFiles={takeFile} action={children}>
        <TextArea
          label={text.list}
          hint={text.listHint}
          fault={fault}
          rows={5}
          value={list.text}
          onChange={(typed) => {
            reading.cancel();
            setList(typed);
          }}
        />
      </FilePicker>
      <KindFields
        words={words}
        printables={printables}
        kind={kind}
        onChange={(kind) => onChange({ kind, level: levelWithin(printables, kind, settings.level) })}
      />
      <Row>
        {(groups.length === 0 || list.pupils.some(({ group }) => !group)) &&
          levelField(text.level, settings.level, (level) => ({ level }))}
        {groups.map((group) =>
          levelField(text.levelOf(group), levelOfGroup(settings, group), (level) => ({
            groupLevels: { ...settings.groupLevels, [keyOfGroup(group)]: level },
          })),
        )}
      </Row>
      <Row>
        <NumberField
          label={text.days}
          value={settings.days}
          range={[1, MOST.days]}
          onChange={(days) => onChange({ days })}
        />
        <NumberField
          label={text.perDay}
          value={settings.perDay}
          range={[1, MOST.perDay]}
          onChange={(perDay) => onChange({ perDay })}
        />
      </Row>
      <Disclosure title={shared.more}>
        <TextField
          label={shared.title}
          value={settings.title}
          maxLength={LONGEST_TITLE}
          onChange={(title) => onChange({ title })}
        />
        <PaperField words={words} value={settings.paper} onChange={(paper) => onChange({ paper })} />
        <Checkbox
          label={shared.largePrint}
          value={settings.largePrint}
          onChange={(largePrint) => onChange({ largePrint })}
        />
        <KindOptions
          words={words}
          printables={printables}
          kind={kind}
          onChange={(kind) => onChange({ kind })}
        />
      </Disclosure>
    </>
  );
}

export function ReturnedPicker({
  words,
  onFiles,
}: {
  readonly words: Words;
  onFiles(files: File[]): void;
}): ReactElement {
  const text = classWords(words).form;
  return (
    <FilePicker
      label={text.chooseReturned}
      hint={text.dropReturned}
      accept=".xlsx,.xlsm,.pdf"
      multiple
      onFiles={onFiles}
    />
  );
}
