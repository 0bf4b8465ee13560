import type { ReactElement } from "react";
import { writeStatistics } from "../../actions/writeStatistics";
import { StatisticsView } from "../board/StatisticsView";
import { words } from "../../../../excel/actions/officeLanguage";
import { ActionButton, Section } from "../../../../ui/pane";

export function StatisticsSection(): ReactElement {
  const text = words().minesweeperBoard.statistics;
  return (
    <Section title={text.title}>
      <StatisticsView words={words()} />
      <ActionButton run={writeStatistics}>{text.toSheet}</ActionButton>
    </Section>
  );
}
