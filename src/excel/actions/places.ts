// Which place each tab of the pane shows.
import { spokenWords } from "./language";
import { activeSheetId, latestOutcome, topic } from "./activity";
import { observable } from "../../common/observable";
import type { Outcome } from "./outcome";
import { isPaneOpen, showPane } from "./pane";

export type Place = "play" | "make" | "enter" | "learn" | "print";

interface Shown {
  readonly place: Place;
  /** Present if the person chose the place. Its sheet is unknown until the pane has looked. */
  readonly chosen?: { readonly sheetId?: string };
}

/** By the puzzle's id. */
export const shownPlaces = observable<Readonly<Record<string, Shown | undefined>>>({});

const show = (tab: string, shown: Shown): void => shownPlaces.set({ ...shownPlaces.get(), [tab]: shown });

export const choosePlace = (tab: string, place: Place): void =>
  show(tab, { place, chosen: { sheetId: activeSheetId.get() } });

/** Turns to the place that suits a sheet, unless the person chose another while on that sheet. */
export function followPlace(tab: string, place: Place, sheetId: string): void {
  const { place: now, chosen } = shownPlaces.get()[tab] ?? {};
  const stands = now && chosen && (chosen.sheetId ?? sheetId) === sheetId;
  show(tab, stands ? { place: now, chosen: { sheetId } } : { place });
}

/** Turns to where an action's result is. */
export const turnToPlace = (tab: string, place: Place): void => show(tab, { place });

/** For a ribbon command that only opens the pane, at a place of its puzzle's tab. */
export async function openPlace(place: Place): Promise<Outcome> {
  choosePlace(topic.get(), place);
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
