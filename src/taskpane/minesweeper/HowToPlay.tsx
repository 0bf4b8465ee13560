import type { ReactElement } from "react";
import { minesweeperHelp as en } from "../../i18n/en/minesweeperHelp";
import { minesweeperHelp as ja } from "../../i18n/ja/minesweeperHelp";
import { words } from "../../officeLanguage";
import { Note, Section } from "../controls";

/** For the Help tab. */
export function HowToPlay(): ReactElement {
  const { title, rules, controls } = { en, ja }[words().language];
  return (
    <Section title={title}>
      {rules.map((rule) => (
        <Note key={rule}>{rule}</Note>
      ))}
      {Object.entries(controls).map(([subject, told]) => (
        <Note key={subject}>
          <b>{subject}</b>
          <br />
          {told}
        </Note>
      ))}
    </Section>
  );
}
