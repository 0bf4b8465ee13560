// Lets the ribbon open a section of the pane.
import { spokenWords } from "./language";
import { latestOutcome } from "./activity";
import { observable } from "../../common/observable";
import type { Outcome } from "./outcome";
import { isPaneOpen, showPane } from "./pane";

/** As given to the section in its tab. */
export type SectionName = string;

/** The section takes it back once it has opened. */
export const askedSection = observable<SectionName | undefined>(undefined);

export async function showSection(name: SectionName): Promise<Outcome> {
  askedSection.set(name);
  // Excel may refuse to open the pane, and then this goes in a dialog.
  const outcome: Outcome = { tone: "info", code: "pane", message: spokenWords().pane.settingsInPane };
  latestOutcome.set(isPaneOpen.get() ? undefined : outcome);
  const stop = isPaneOpen.subscribe(() => {
    stop();
    if (latestOutcome.get() === outcome) latestOutcome.set(undefined);
  });
  showPane({ takesFocus: true });
  return { ...outcome, shownOnSheet: true };
}
