import type { ReactElement } from "react";
import { minesweeperHelp as en } from "../../words/en/help";
import { minesweeperHelp as ja } from "../../words/ja/help";
import { words } from "../../../../excel/actions/officeLanguage";
import { Note, Section } from "../../../../ui/pane";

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
