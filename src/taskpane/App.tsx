import { Tab, TabList, makeStyles, tokens } from "@fluentui/react-components";
import { type KeyboardEvent, type ReactElement, useEffect } from "react";
import { latestOutcome, topic } from "../excel/actions/activity";
import { followWork } from "./following";
import { words } from "../excel/actions/officeLanguage";
import { Status } from "./Status";
import { useObservable } from "../ui/pane";
import { HelpTab } from "./help/HelpTab";
import type { LoadedPuzzle } from "../puzzles/module";

const useStyles = makeStyles({
  app: { display: "flex", flexDirection: "column", height: "100%", overflowWrap: "anywhere" },
  heading: { position: "absolute", width: "1px", height: "1px", overflow: "hidden", clipPath: "inset(50%)" },
  tabs: {
    // Office's own menu covers the top-right corner.
    padding: "4px 34px 0 4px",
    flexWrap: "wrap",
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  panel: { flexGrow: 1, minHeight: 0, overflowY: "auto", padding: "12px", position: "relative" },
});

export function App({ puzzles }: { readonly puzzles: readonly LoadedPuzzle[] }): ReactElement {
  const styles = useStyles();
  const selected = useObservable(topic);
  const { pane: text, language } = words();
  const tabs = [
    ...puzzles.map(({ id, name, Tab: Content }) => ({ id, title: name[language], content: <Content /> })),
    { id: "help", title: text.helpTab, content: <HelpTab puzzles={puzzles} /> },
  ];
  const ids = tabs.map(({ id }) => id);
  useEffect(() => void followWork(puzzles), [puzzles]);
  const choose = (next: string): void => {
    if (next !== selected) latestOutcome.set(undefined);
    topic.set(next);
  };
  const moveByKey = (event: KeyboardEvent): void => {
    const at = ids.indexOf(selected);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % ids.length, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : ids.at(index);
    if (!next) return;
    event.preventDefault();
    choose(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <main className={styles.app}>
      <h1 className={styles.heading}>{text.title}</h1>
      <TabList
        className={styles.tabs}
        size="small"
        aria-label={text.title}
        selectedValue={selected}
        onTabSelect={(_, { value }) => choose(value as string)}
        onKeyDown={moveByKey}
        // Fluent's own handling of the arrow keys adds hidden elements that take the focus, which axe rejects.
        data-tabster={undefined}
      >
        {tabs.map(({ id: name, title }) => (
          <Tab
            key={name}
            value={name}
            id={`tab-${name}`}
            aria-controls={`panel-${name}`}
            tabIndex={name === selected ? 0 : -1}
          >
            {title}
          </Tab>
        ))}
      </TabList>
      {/* Every tab stays mounted, so that what was typed into it is there on coming back. */}
      {tabs.map(({ id: name, content }) => (
        <div
          key={name}
          className={styles.panel}
          role="tabpanel"
          id={`panel-${name}`}
          aria-labelledby={`tab-${name}`}
          hidden={name !== selected}
        >
          {content}
        </div>
      ))}
      <Status />
    </main>
  );
}
