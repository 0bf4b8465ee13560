import type { ReactElement } from "react";
import { writeStatistics } from "../../actions/minesweeper/writeStatistics";
import { StatisticsView } from "../../boards/minesweeper/StatisticsView";
import { words } from "../../officeLanguage";
import { ActionButton, Section } from "../controls";

export function StatisticsSection(): ReactElement {
  const text = words().minesweeperBoard.statistics;
  return (
    <Section title={text.title}>
      <StatisticsView words={words()} />
      <ActionButton run={writeStatistics}>{text.toSheet}</ActionButton>
    </Section>
  );
}
