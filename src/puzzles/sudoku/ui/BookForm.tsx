import type { ReactElement } from "react";
import { MOST_BOOK_PUZZLES, PACKS, kindOf, totalOf } from "../engine/book/options";
import { levelsOf, mostGivens } from "../engine/kinds";
import { SYMMETRIES } from "../engine/symmetry";
import type { Level } from "../engine/tutor/levels";
import { BOXES, LARGEST_SIZE, SMALLEST_SIZE } from "../engine/units";
import type { Words } from "../../../common/words";
import { bookFormWords } from "../../../print/words";
import { PAPER_NAMES } from "../../../print/layout/paper";
import {
  ANSWERS_PER_PAGE,
  ANSWER_PLACES,
  type BookSettings,
  LEVEL_MARKS,
  LONGEST_TITLE,
  PUZZLES_PER_PAGE,
} from "../sheet/bookSettings";
import { sudokuWords } from "../words";
import { Checkbox, Disclosure, Group, NumberField, Row, Select, TextField } from "../../../ui";

interface Props {
  readonly words: Words;
  readonly settings: BookSettings;
  /** With the person's own puzzles, there is nothing to ask about levels and kinds. */
  readonly hasOwn: boolean;
  onChange(change: Partial<BookSettings>): void;
}

export function BookForm(props: Props): ReactElement {
  const { words, settings, hasOwn, onChange } = props;
  const text = bookFormWords(words);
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
      {!hasOwn && <NewPuzzles {...props} />}
      <Row>
        <Select
          label={text.paper}
          value={settings.paper}
          options={PAPER_NAMES}
          name={(paper) => text.papers[paper]}
          onChange={(paper) => onChange({ paper })}
        />
        <Select
          label={text.perPage}
          value={settings.perPage}
          options={PUZZLES_PER_PAGE}
          name={(count) => (count === "auto" ? text.automatic : String(count))}
          onChange={(perPage) => onChange({ perPage })}
        />
      </Row>
      <TextField
        label={text.title}
        value={settings.title}
        maxLength={LONGEST_TITLE}
        onChange={(title) => onChange({ title })}
      />
      <Select
        label={text.answers}
        value={settings.answers}
        options={ANSWER_PLACES}
        name={(place) => text.answerPlaces[place]}
        onChange={(answers) => onChange({ answers })}
      />
      <MoreOptions {...props} />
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

const SIZES = Array.from({ length: LARGEST_SIZE - SMALLEST_SIZE + 1 }, (_, index) => SMALLEST_SIZE + index);

// A kind is offered as one number, with a bit for each of its rules.
const [DIAGONALS, JIGSAW, KILLER] = [1, 2, 4];
const KINDS = [
  0,
  DIAGONALS,
  JIGSAW,
  KILLER,
  JIGSAW | DIAGONALS,
  KILLER | DIAGONALS,
  KILLER | JIGSAW,
  KILLER | JIGSAW | DIAGONALS,
];
const rulesOf = (kind: number): Pick<BookSettings, "jigsaw" | "diagonals" | "killer"> => ({
  jigsaw: (kind & JIGSAW) > 0,
  diagonals: (kind & DIAGONALS) > 0,
  killer: (kind & KILLER) > 0,
});

function NewPuzzles({ words, settings, onChange }: Props): ReactElement {
  const text = bookFormWords(words);
  const kind = kindOf(settings);
  const countOf = (level: Level): number =>
    totalOf(settings.sections.filter((section) => section.level === level));
  const setCount = (level: Level, count: number): void =>
    onChange({
      sections: [...settings.sections.filter((section) => section.level !== level), { level, count }],
    });

  /** The puzzles of a level that the new kind lacks go to the hardest that it has. */
  const changeKind = (change: Partial<BookSettings>): void => {
    const next = { ...settings, ...change };
    const levels = levelsOf(kindOf(next));
    const sections = settings.sections.map(({ level, count }) => ({
      level: levels.includes(level) ? level : levels[levels.length - 1],
      count,
    }));
    onChange({ ...change, sections, extraGivens: Math.min(next.extraGivens, mostGivens(next.size)) });
  };
  return (
    <>
      <Group title={text.counts[settings.pack]}>
        <Row className="ui-row-tight">
          {levelsOf(kind).map((level) => (
            <NumberField
              key={level}
              label={sudokuWords(words).levels[level]}
              value={countOf(level)}
              range={[0, MOST_BOOK_PUZZLES]}
              onChange={(count) => setCount(level, count)}
            />
          ))}
        </Row>
      </Group>
      <Select
        label={text.size}
        value={settings.size}
        options={SIZES}
        name={(size) => `${size}×${size}`}
        onChange={(size) => changeKind({ size })}
      />
      <Select
        label={text.kind}
        value={(kind.diagonals ? DIAGONALS : 0) | (kind.jigsaw ? JIGSAW : 0) | (kind.killer ? KILLER : 0)}
        options={KINDS.filter((option) => BOXES[settings.size] || rulesOf(option).jigsaw)}
        name={(option) => text.kindName(rulesOf(option))}
        onChange={(option) => changeKind(rulesOf(option))}
      />
    </>
  );
}

function MoreOptions({ words, settings, hasOwn, onChange }: Props): ReactElement {
  const text = bookFormWords(words);
  return (
    <Disclosure title={text.more}>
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
      <Checkbox label={text.rules} value={settings.rules} onChange={(rules) => onChange({ rules })} />
      {settings.pack === "none" && (
        <Checkbox
          label={text.nameLine}
          value={settings.nameLine}
          onChange={(nameLine) => onChange({ nameLine })}
        />
      )}
      {!hasOwn && (
        <>
          <NumberField
            label={text.extraGivens}
            value={settings.extraGivens}
            range={[0, mostGivens(settings.size)]}
            onChange={(extraGivens) => onChange({ extraGivens })}
          />
          <Select
            label={text.symmetry}
            value={settings.symmetry ?? "auto"}
            options={["auto", ...SYMMETRIES] as const}
            name={(symmetry) =>
              symmetry === "auto" ? text.automatic : sudokuWords(words).pane.symmetries[symmetry]
            }
            onChange={(symmetry) => onChange({ symmetry: symmetry === "auto" ? undefined : symmetry })}
          />
        </>
      )}
    </Disclosure>
  );
}
