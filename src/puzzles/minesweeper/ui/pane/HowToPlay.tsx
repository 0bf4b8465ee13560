import type { ReactElement } from "react";
import { minesweeperHelp as en } from "../../words/en/help";
import { minesweeperHelp as ja } from "../../words/ja/help";
import { words } from "../../../../excel/actions/officeLanguage";
import { placeWords } from "../../words/places";
import { Disclosure, Group, icons } from "../../../../ui";
import { HelpNotes } from "../../../../ui/pane";

export function RulesOfPlay(): ReactElement {
  const { rules } = { en, ja }[words().language];
  return (
    <Group title={placeWords(words()).rules}>
      <HelpNotes notes={rules} />
    </Group>
  );
}

/** For the Help tab. */
export function HowToPlay(): ReactElement {
  const { title, rules, controls } = { en, ja }[words().language];
  return (
    <Disclosure icon={icons.flag} title={title}>
      <HelpNotes notes={rules} topics={controls} />
    </Disclosure>
  );
}
