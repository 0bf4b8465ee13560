import { type ReactElement, useEffect } from "react";
import { latestOutcome, topic } from "../excel/actions/activity";
import { words } from "../excel/actions/officeLanguage";
import type { LoadedPuzzle } from "../puzzles/module";
import { followWork } from "./following";
import { HelpTab } from "./help/HelpTab";
import { ActivityStatus } from "./Status";
import { FirstVisit, useFirstVisit } from "./Welcome";
import { TabPanel, Tabs, useObservable } from "../ui";
import "./app.css";

export function App({ puzzles }: { readonly puzzles: readonly LoadedPuzzle[] }): ReactElement {
  const { pane: text, language } = words();
  const chosen = useObservable(topic);
  const isFirstVisit = useFirstVisit(chosen !== "");
  const selected = chosen || (isFirstVisit ? "" : puzzles[0].id);
  useEffect(() => void followWork(puzzles), [puzzles]);
  const choose = (next: string): void => {
    if (next !== selected) latestOutcome.set(undefined);
    topic.set(next);
  };
  return (
    <main className="pane">
      <h1 className="ui-visually-hidden">{text.title}</h1>
      <Tabs
        label={text.title}
        value={selected}
        options={[...puzzles.map(({ id }) => id), "help"]}
        name={(tab) => puzzles.find(({ id }) => id === tab)?.name[language] ?? text.helpTab}
        onChange={choose}
      />
      {selected === "" && <FirstVisit puzzles={puzzles} />}
      {/* Every tab stays mounted, so that what was typed into it is there on coming back. */}
      {puzzles.map(({ id, Tab: Content }) => (
        <TabPanel key={id} className="pane-tab" option={id} hidden={id !== selected}>
          <Content />
        </TabPanel>
      ))}
      <TabPanel className="pane-page" option="help" hidden={selected !== "help"}>
        <HelpTab puzzles={puzzles} />
      </TabPanel>
      <ActivityStatus />
    </main>
  );
}
