import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { help as en } from "../../words/en/help";
import { help as ja } from "../../words/ja/help";
import { Disclosure, icons } from "../../../../ui";
import { HelpNotes } from "../../../../ui/pane";

/** For the Help tab. */
export function HowToPlay(): ReactElement {
  const { title, notes, topics } = { en, ja }[words().language];
  return (
    <Disclosure icon={icons.grid} title={title}>
      <HelpNotes notes={notes} topics={topics} />
    </Disclosure>
  );
}
