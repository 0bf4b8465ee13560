import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { Note, Section } from "../../../../ui/pane";
import { help as en } from "../../words/en/help";
import { help as ja } from "../../words/ja/help";

/** For the Help tab. */
export function HowToPlay(): ReactElement {
  const { title, notes } = { en, ja }[words().language];
  return (
    <Section title={title}>
      {notes.map((note) => (
        <Note key={note}>{note}</Note>
      ))}
    </Section>
  );
}
