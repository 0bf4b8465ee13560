import type { ReactElement } from "react";
import { followLink } from "../../excel/actions/links";
import { words } from "../../excel/actions/officeLanguage";
import type { LoadedPuzzle } from "../../puzzles/module";
import { FormulaTools } from "./FormulaTools";
import { FunctionList, ShortcutList } from "./lists";
import { SelfCheck } from "./SelfCheck";
import { Disclosure, LinkButton, Stack, icons } from "../../ui";

export function HelpTab({ puzzles }: { readonly puzzles: readonly LoadedPuzzle[] }): ReactElement {
  const text = words().help;
  return (
    <Stack>
      <p>{text.intro}</p>
      <LinkButton
        icon={icons.book}
        href={text.manualPage}
        target="_blank"
        onClick={(click) => followLink(click, text.manualPage)}
      >
        {text.manual}
      </LinkButton>
      {puzzles.map(({ id, Help }) => (
        <Help key={id} />
      ))}
      <Disclosure icon={icons.keyboard} title={text.shortcutsTitle}>
        <ShortcutList puzzles={puzzles} />
      </Disclosure>
      <Disclosure icon={icons.formula} title={text.functionsTitle}>
        <FormulaTools puzzles={puzzles} />
        <FunctionList puzzles={puzzles} />
      </Disclosure>
      <Disclosure icon={icons.help} title={text.troubleTitle}>
        <p>{text.troubleNote}</p>
        <SelfCheck checks={puzzles.map(({ selfCheck }) => selfCheck)} />
      </Disclosure>
    </Stack>
  );
}
