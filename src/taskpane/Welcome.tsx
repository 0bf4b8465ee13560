import { type ReactElement, useEffect, useState } from "react";
import * as v from "valibot";
import { deviceStore } from "../common/device/deviceStore";
import { topic } from "../excel/actions/activity";
import { words } from "../excel/actions/officeLanguage";
import type { LoadedPuzzle } from "../puzzles/module";
import { Note, Stack } from "../ui";

const empty = { welcomed: false };
const visits = deviceStore({
  key: "cellPuzzles.pane",
  schema: v.object({ welcomed: v.boolean() }),
  defaults: empty,
  empty,
});

/** Whether nobody on this device has turned to a tab yet. */
export function useFirstVisit(hasTab: boolean): boolean {
  const [wasWelcomed] = useState(() => visits.get().welcomed);
  useEffect(() => {
    if (hasTab && !wasWelcomed) visits.update(() => ({ welcomed: true }));
  }, [hasTab, wasWelcomed]);
  return !hasTab && !wasWelcomed;
}

export function FirstVisit({ puzzles }: { readonly puzzles: readonly LoadedPuzzle[] }): ReactElement {
  const text = words().pane;
  return (
    <div className="pane-page pane-welcome">
      <Stack>
        <header>
          <h2>{text.welcome}</h2>
          <Note>{text.welcomeNote}</Note>
        </header>
        {puzzles.map(
          ({ id, Welcome: Job }) =>
            Job && (
              <div key={id} onClick={({ target }) => (target as Element).closest("button") && turnTo(id)}>
                <Job />
              </div>
            ),
        )}
      </Stack>
    </div>
  );
}

/** The card goes with its button, and the keyboard's place must not. */
function turnTo(id: string): void {
  topic.set(id);
  document.getElementById(`tab-${id}`)?.focus();
}
