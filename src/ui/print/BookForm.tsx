import { Fragment, type ReactElement } from "react";
import type { Words } from "../../common/words";
import {
  ANSWERS_PER_PAGE,
  ANSWER_PLACES,
  type BookPart,
  type BookSettings,
  LEVEL_MARKS,
  LONGEST_TITLE,
  MOST_BOOK_PUZZLES,
  PACKS,
  PUZZLES_PER_PAGE,
} from "../../print/book/settings";
import { type PrintKind, type Level, type Printables, printableOf, usualKind } from "../../print/printable";
import { totalOf } from "../../print/puzzles/choose";
import { bookFormWords, bookWords } from "../../print/words";
import { Button, Card, Checkbox, Disclosure, NumberField, Row, Select, TextField, icons } from "..";
import { KindFields, KindOptions, PaperField, levelWithin } from "./KindFields";
import { type BookFiles, PublishingFields } from "./PublishingFields";
import "./forms.css";

export interface BookFormProps {
  readonly words: Words;
  readonly printables: Printables;
  readonly settings: BookSettings;
  readonly files: BookFiles;
  /** With the person's own puzzles, there is nothing to ask about levels and kinds. */
  readonly hasOwn: boolean;
  /** Folds the title, the paper and the answers away, to keep what comes after the form in sight. */
  readonly isNarrow?: boolean;
  /** Opens the part that takes files. */
  readonly asksForFiles?: boolean;
  onChange(change: Partial<BookSettings>): void;
  onFiles(files: BookFiles): void;
}

const MOST_PARTS = 12;

export function BookForm(props: BookFormProps): ReactElement {
  const { words, printables, settings, hasOwn, onChange } = props;
  const text = bookFormWords(words);
  const { parts } = settings;
  const replace = (index: number, ...next: BookPart[]): void =>
    onChange({ parts: parts.flatMap((part, at) => (at === index ? next : part)) });
  const add = (): void => {
    const unused = printables.find(({ id }) => parts.every(({ kind }) => kind.puzzle !== id));
    onChange({
      parts: [
        ...parts,
        { kind: usualKind(unused ?? printables[0]), sections: [{ level: "easy", count: 6 }] },
      ],
    });
  };
  const fieldsOf = (part: BookPart, index: number): ReactElement => (
    <PartFields {...props} part={part} onPart={(next) => replace(index, next)} />
  );
  return (
    <>
      <Select
        label={text.pack}
        value={settings.pack}
        options={PACKS}
        name={(pack) => text.packs[pack]}
        // Pupils should not read which group they are in.
        onChange={(pack) => onChange({ pack, levelMark: levelMarkFor(settings, pack) })}
      />
      {!hasOwn &&
        parts.map((part, index) =>
          parts.length === 1 ? (
            <Fragment key={index}>{fieldsOf(part, index)}</Fragment>
          ) : (
            <Card key={index} role="group" aria-label={text.part(index + 1)}>
              {fieldsOf(part, index)}
              <KindOptions
                {...props}
                kind={part.kind}
                onChange={(kind) => replace(index, { ...part, kind })}
              />
              <Button subtle icon={icons.remove} onClick={() => replace(index)}>
                {text.removePart(index + 1)}
              </Button>
            </Card>
          ),
        )}
      {!hasOwn && parts.length < MOST_PARTS && (
        <Button subtle size="small" className="print-add" icon={icons.add} onClick={add}>
          {text.addPart}
        </Button>
      )}
      {props.isNarrow ? (
        <Disclosure title={text.layout}>
          <PageFields {...props} />
        </Disclosure>
      ) : (
        <PageFields {...props} />
      )}
      {settings.pack === "none" && (
        <Disclosure title={text.publish} startsOpen={props.asksForFiles}>
          <PublishingFields {...props} />
        </Disclosure>
      )}
      <Disclosure title={text.more}>
        <MoreOptions {...props} />
        {!hasOwn && parts.length === 1 && (
          <KindOptions
            {...props}
            kind={parts[0].kind}
            onChange={(kind) => replace(0, { ...parts[0], kind })}
          />
        )}
      </Disclosure>
    </>
  );
}

function PageFields({ words, settings, onChange }: BookFormProps): ReactElement {
  const text = bookFormWords(words);
  return (
    <>
      <TextField
        label={text.title}
        value={settings.title}
        maxLength={LONGEST_TITLE}
        onChange={(title) => onChange({ title })}
      />
      <Row>
        <PaperField words={words} value={settings.paper} onChange={(paper) => onChange({ paper })} />
        <Select
          label={text.perPage}
          value={settings.perPage}
          options={PUZZLES_PER_PAGE}
          name={(count) => (count === "auto" ? text.automatic : String(count))}
          onChange={(perPage) => onChange({ perPage })}
        />
        <Select
          label={text.answers}
          value={settings.answers}
          options={ANSWER_PLACES}
          name={(place) => text.answerPlaces[place]}
          onChange={(answers) => onChange({ answers })}
        />
      </Row>
    </>
  );
}

function levelMarkFor(
  { pack: before, levelMark }: BookSettings,
  pack: BookSettings["pack"],
): BookSettings["levelMark"] {
  if (levelMark === "hidden" || (before === "none") === (pack === "none")) return levelMark;
  return pack === "none" ? "shown" : "discreet";
}

function PartFields({
  words,
  printables,
  settings,
  part,
  onPart,
}: BookFormProps & { part: BookPart; onPart(part: BookPart): void }): ReactElement {
  const { kind, sections } = part;
  const counts = bookFormWords(words).counts[settings.pack];
  const setCount = (level: Level, count: number): void =>
    onPart({ kind, sections: [...sections.filter((section) => section.level !== level), { level, count }] });
  const setKind = (kind: PrintKind): void =>
    onPart({
      kind,
      sections: sections.map(({ level, count }) => ({ level: levelWithin(printables, kind, level), count })),
    });
  return (
    <>
      <KindFields words={words} printables={printables} kind={kind} onChange={setKind} />
      <div role="group" aria-label={counts}>
        <div aria-hidden>{counts}</div>
        <div className="print-counts">
          {printableOf(printables, kind)
            .levelsOf(kind)
            .map((level) => (
              <NumberField
                key={level}
                label={bookWords(words).levels[level]}
                value={totalOf(sections.filter((section) => section.level === level))}
                range={[0, MOST_BOOK_PUZZLES]}
                onChange={(count) => setCount(level, count)}
              />
            ))}
        </div>
      </div>
    </>
  );
}

function MoreOptions({ words, settings, onChange }: BookFormProps): ReactElement {
  const text = bookFormWords(words);
  return (
    <>
      <Row>
        <Select
          label={text.levelMark}
          value={settings.levelMark}
          options={LEVEL_MARKS}
          name={(mark) => text.levelMarks[mark]}
          onChange={(levelMark) => onChange({ levelMark })}
        />
        <Select
          label={text.answersPerPage}
          value={settings.answersPerPage}
          options={ANSWERS_PER_PAGE}
          name={(count) => (count === "auto" ? text.automatic : String(count))}
          onChange={(answersPerPage) => onChange({ answersPerPage })}
        />
      </Row>
      <Checkbox
        label={text.largePrint}
        value={settings.largePrint}
        onChange={(largePrint) => onChange({ largePrint })}
      />
      <Checkbox label={text.rules} value={settings.rules} onChange={(rules) => onChange({ rules })} />
      {settings.pack === "none" && (
        <Checkbox
          label={text.nameLine}
          value={settings.nameLine}
          onChange={(nameLine) => onChange({ nameLine })}
        />
      )}
    </>
  );
}
