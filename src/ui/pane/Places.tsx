import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { latestOutcome } from "../../excel/actions/activity";
import { words } from "../../excel/actions/officeLanguage";
import { type Place, choosePlace, shownPlaces } from "../../excel/actions/places";
import { Stack } from "../controls/layout";
import { TabPanel, Tabs } from "../controls/Tabs";
import { useObservable } from "../useObservable";
import "./pane.css";

interface Props {
  /** The puzzle's id. */
  readonly tab: string;
  /** The first is shown first. */
  readonly places: Partial<Record<Place, ReactElement>>;
}

/** A puzzle's tab. A place is drawn when it is first visited, and then stays, with what was typed into it. */
export function Places({ tab, places }: Props): ReactElement {
  const text = words().pane;
  const names = Object.keys(places) as Place[];
  const shown = useObservable(shownPlaces)[tab]?.place ?? names[0];
  const [visited, setVisited] = useState([names[0]]);
  if (!visited.includes(shown)) setVisited([...visited, shown]);
  const prefix = `${tab}-`;

  // An action may leave its place, and the keyboard must come along.
  const left = useRef(shown);
  useLayoutEffect(() => {
    const before = document.getElementById(`panel-${prefix}${left.current}`);
    if (left.current === shown) return;
    left.current = shown;
    const { activeElement, body } = document;
    if (!document.hasFocus() || !(activeElement === body || before?.contains(activeElement))) return;
    const cell = document.querySelector<HTMLElement>(
      `#panel-${prefix}${shown} [role=gridcell][tabindex="0"]`,
    );
    (cell ?? document.getElementById(`tab-${prefix}${shown}`))?.focus({ preventScroll: true });
  }, [prefix, shown]);

  const choose = (place: Place): void => {
    if (place !== shown) latestOutcome.set(undefined);
    choosePlace(tab, place);
  };
  return (
    <>
      <Tabs
        secondary
        prefix={prefix}
        label={text.placesLabel}
        value={shown}
        options={names}
        name={(place) => text.places[place]}
        onChange={choose}
      />
      {names.map((place) => (
        <TabPanel key={place} className="pane-page" prefix={prefix} option={place} hidden={place !== shown}>
          <Stack>{visited.includes(place) && places[place]}</Stack>
        </TabPanel>
      ))}
    </>
  );
}

/** Shows the top of the place that holds `element`. In a low pane it is the whole pane that scrolls. */
export function scrollToTop(element: Element | null): void {
  if (element?.closest("[hidden]") !== null) return;
  for (const part of [".pane-page", ".pane"]) element.closest(part)?.scrollTo(0, 0);
}

/**
 * A `Stack` that no message splits: what comes of its controls is shown under the whole of it. So is what comes of
 * the ribbon and the sheet, under the first in the place. A `Replies` inside it takes them instead.
 */
export function Replies(props: { readonly className?: string; readonly children: ReactNode }): ReactElement {
  return <Stack data-replies {...props} />;
}
