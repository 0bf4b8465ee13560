import { Tab, TabList, makeStyles, tokens } from "@fluentui/react-components";
import { type KeyboardEvent, type ReactElement, useEffect } from "react";
import { type Topic, latestOutcome, topic } from "../excel/actions/activity";
import { followWork } from "./following";
import { words } from "../excel/actions/officeLanguage";
import { Status } from "./Status";
import { useObservable } from "../ui/pane";
import { HelpTab } from "./help/HelpTab";
import { MagicTab } from "../puzzles/magic/ui/pane/MagicTab";
import { MinesweeperTab } from "../puzzles/minesweeper/ui/pane/MinesweeperTab";
import { SudokuTab } from "../puzzles/sudoku/ui/pane/SudokuTab";

const TABS: Record<Topic, () => ReactElement> = {
  sudoku: SudokuTab,
  minesweeper: MinesweeperTab,
  magic: MagicTab,
  help: HelpTab,
};
const TOPICS = Object.keys(TABS) as Topic[];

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

export function App(): ReactElement {
  const styles = useStyles();
  const selected = useObservable(topic);
  const text = words().pane;
  useEffect(() => void followWork(), []);
  const choose = (next: Topic): void => {
    if (next !== selected) latestOutcome.set(undefined);
    topic.set(next);
  };
  const moveByKey = (event: KeyboardEvent): void => {
    const at = TOPICS.indexOf(selected);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TOPICS.length, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : TOPICS.at(index);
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
        onTabSelect={(_, { value }) => choose(value as Topic)}
        onKeyDown={moveByKey}
        // Fluent's own handling of the arrow keys adds hidden elements that take the focus, which axe rejects.
        data-tabster={undefined}
      >
        {TOPICS.map((name) => (
          <Tab
            key={name}
            value={name}
            id={`tab-${name}`}
            aria-controls={`panel-${name}`}
            tabIndex={name === selected ? 0 : -1}
          >
            {text.tabs[name]}
          </Tab>
        ))}
      </TabList>
      {/* Every tab stays mounted, so that what was typed into it is there on coming back. */}
      {TOPICS.map((name) => {
        const Content = TABS[name];
        return (
          <div
            key={name}
            className={styles.panel}
            role="tabpanel"
            id={`panel-${name}`}
            aria-labelledby={`tab-${name}`}
            hidden={name !== selected}
          >
            <Content />
          </div>
        );
      })}
      <Status />
    </main>
  );
}
