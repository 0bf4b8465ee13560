import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { followLink } from "../../excel/actions/links";
import { words } from "../../excel/actions/officeLanguage";
import { Note, Section, Stack } from "../../ui/pane";
import { HowToPlay } from "../../puzzles/minesweeper/ui/pane/HowToPlay";
import { FunctionList, ShortcutList } from "./lists";
import { SelfCheck } from "./SelfCheck";

export function HelpTab(): ReactElement {
  const text = words().help;
  const notes = (told: readonly string[]): ReactElement[] =>
    told.map((note) => <Note key={note}>{note}</Note>);
  return (
    <Stack>
      <Note>{text.intro}</Note>
      <Link
        href={text.manualPage}
        target="_blank"
        rel="noopener"
        onClick={(click) => followLink(click, text.manualPage)}
      >
        {text.manual}
      </Link>
      <Section title={text.sudokuTitle}>{notes(text.sudoku)}</Section>
      <HowToPlay />
      <Section title={text.magicTitle}>{notes(text.magic)}</Section>
      <Section title={text.shortcutsTitle}>
        <ShortcutList />
      </Section>
      <Section title={text.functionsTitle}>
        <FunctionList />
      </Section>
      <SelfCheck />
    </Stack>
  );
}
