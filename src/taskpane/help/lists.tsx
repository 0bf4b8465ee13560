// Made from the specs that Excel's own files are made from, so that the lists cannot fall behind.
import { Fragment, type ReactElement } from "react";
import { shortcutsOf } from "../../commands/shortcuts";
import type { PuzzleModule } from "../../puzzles/module";
import { words } from "../../excel/actions/officeLanguage";
import { KeyList, Note } from "../../ui";
import "./lists.css";

interface Props {
  readonly puzzles: readonly PuzzleModule[];
}

export function ShortcutList({ puzzles }: Props): ReactElement {
  const { help, language } = words();
  return (
    <>
      <Note>{help.shortcutsNote}</Note>
      <KeyList
        keys={Object.fromEntries(shortcutsOf(puzzles).map(({ key, name }) => [key, name[language]]))}
      />
    </>
  );
}

const written = ({ name, optional }: { name: string; optional?: boolean }): string =>
  optional ? `[${name}]` : name;

export function FunctionList({ puzzles }: Props): ReactElement {
  const { language } = words();
  return (
    <dl className="help-list">
      {puzzles
        .flatMap(({ functions }) => functions)
        .map(({ name, description, parameters }) => (
          <Fragment key={name}>
            <dt>{`=PUZZLE.${name}(${parameters.map(written).join(", ")})`}</dt>
            <dd>{description[language]}</dd>
            {parameters.map((parameter) => (
              <dd key={parameter.name}>
                <code>{parameter.name}</code>: {parameter.description[language]}
              </dd>
            ))}
          </Fragment>
        ))}
    </dl>
  );
}
