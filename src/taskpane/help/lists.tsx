// Read from the files that Excel itself reads, so that the lists cannot fall behind.
import { makeStyles, tokens } from "@fluentui/react-components";
import { Fragment, type ReactElement } from "react";
import keys from "../../commands/shortcuts.json";
import metadata from "../../functions/metadata.json";
import { words } from "../../excel/actions/officeLanguage";
import { Note } from "../../ui/pane";

const useStyles = makeStyles({
  list: {
    margin: 0,
    fontSize: tokens.fontSizeBase200,
    lineHeight: tokens.lineHeightBase200,
    "& dt": { fontFamily: tokens.fontFamilyMonospace, fontWeight: tokens.fontWeightSemibold },
    "& dd": { margin: "0 0 0 12px", color: tokens.colorNeutralForeground2 },
    "& dd + dt": { marginTop: "8px" },
  },
});

export function ShortcutList(): ReactElement {
  const { help, language } = words();
  const nameOf = (action: string): string | undefined =>
    keys.actions.find(({ id }) => id === action)?.name.split(" / ")[language === "ja" ? 1 : 0];
  return (
    <>
      <Note>{help.shortcutsNote}</Note>
      <dl className={useStyles().list}>
        {keys.shortcuts.map(({ action, key }) => (
          <Fragment key={action}>
            <dt>{key.default}</dt>
            <dd>{nameOf(action)}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

const written = ({ name, optional }: { name: string; optional?: boolean }): string =>
  optional ? `[${name}]` : name;

export function FunctionList(): ReactElement {
  const { language } = words();
  return (
    <dl className={useStyles().list}>
      {metadata.functions.map(({ name, description, parameters }) => (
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
