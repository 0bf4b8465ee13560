import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { followLink } from "../../excel/actions/links";
import { words } from "../../excel/actions/officeLanguage";
import { Note, Section, Stack } from "../../ui/pane";
import type { LoadedPuzzle } from "../../puzzles/module";
import { FunctionList, ShortcutList } from "./lists";
import { SelfCheck } from "./SelfCheck";

export function HelpTab({ puzzles }: { readonly puzzles: readonly LoadedPuzzle[] }): ReactElement {
  const text = words().help;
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
      {puzzles.map(({ id, Help }) => (
        <Help key={id} />
      ))}
      <Section title={text.shortcutsTitle}>
        <ShortcutList puzzles={puzzles} />
      </Section>
      <Section title={text.functionsTitle}>
        <FunctionList puzzles={puzzles} />
      </Section>
      <SelfCheck trials={puzzles.map(({ selfCheck }) => selfCheck)} />
    </Stack>
  );
}
