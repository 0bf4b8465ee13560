import type { ReactElement } from "react";
import type { Words } from "../../common/words";
import { PAPER_NAMES, type PaperName } from "../../print/layout/paper";
import { type PrintKind, type Level, type Printables, printableOf, usualKind } from "../../print/printable";
import { bookFormWords } from "../../print/words";
import { NumberField, Row, Select } from "..";

interface Props {
  readonly words: Words;
  /** Those to choose from. */
  readonly printables: Printables;
  readonly kind: PrintKind;
  onChange(kind: PrintKind): void;
}

/** The level, or the hardest that the kind has. */
export function levelWithin(printables: Printables, kind: PrintKind, level: Level): Level {
  const levels = printableOf(printables, kind).levelsOf(kind);
  return levels.includes(level) ? level : levels[levels.length - 1];
}

export function KindFields({ words, printables, kind, onChange }: Props): ReactElement {
  const text = bookFormWords(words);
  const printable = printableOf(printables, kind);
  const variants = printable.variantsOf(kind.size);
  const resize = (size: number): void => {
    const possible = printable.variantsOf(size);
    const options = { ...kind.options };
    for (const option of printable.optionsOf?.(words, { ...kind, size }) ?? []) {
      if ("most" in option && Number(options[option.key]) > option.most) options[option.key] = option.most;
    }
    // A variant that the old size forced is not kept.
    const variant =
      kind.variant !== variants[0] && possible.includes(kind.variant) ? kind.variant : possible[0];
    onChange({ ...kind, size, variant, options });
  };
  return (
    <Row>
      {printables.length > 1 && (
        <Select
          label={text.puzzle}
          value={kind.puzzle}
          options={printables.map(({ id }) => id)}
          name={(puzzle) => printableOf(printables, { puzzle }).name(words)}
          onChange={(puzzle) => onChange(usualKind(printableOf(printables, { puzzle })))}
        />
      )}
      <Select
        label={text.size}
        value={kind.size}
        options={printable.sizes}
        name={(size) => `${size}×${size}`}
        onChange={resize}
      />
      {variants.length > 1 && (
        <Select
          label={text.kind}
          value={kind.variant}
          options={variants}
          name={(variant) => printable.variantName?.(words, variant) ?? variant}
          onChange={(variant) => onChange({ ...kind, variant })}
        />
      )}
    </Row>
  );
}

export function KindOptions({ words, printables, kind, onChange }: Props): ReactElement {
  const { options = {} } = kind;
  const set = (key: string, value: string | number): void => {
    const others = Object.entries(options).filter(([other]) => other !== key);
    onChange({ ...kind, options: Object.fromEntries(value ? [...others, [key, value]] : others) });
  };
  const fields = printableOf(printables, kind)
    .optionsOf?.(words, kind)
    .map(({ key, label, ...option }) =>
      "most" in option ? (
        <NumberField
          key={key}
          label={label}
          value={Number(options[key] ?? 0)}
          range={[0, option.most]}
          onChange={(count) => set(key, count)}
        />
      ) : (
        <Select
          key={key}
          label={label}
          value={String(options[key] ?? "")}
          options={["", ...option.choices.map(([value]) => value)]}
          name={(value) => new Map(option.choices).get(value) ?? bookFormWords(words).automatic}
          onChange={(value) => set(key, value)}
        />
      ),
    );
  return <>{fields}</>;
}

export function PaperField({
  words,
  value,
  onChange,
}: {
  words: Words;
  value: PaperName;
  onChange(paper: PaperName): void;
}): ReactElement {
  const text = bookFormWords(words);
  return (
    <Select
      label={text.paper}
      value={value}
      options={PAPER_NAMES}
      name={(paper) => text.papers[paper]}
      onChange={onChange}
    />
  );
}
