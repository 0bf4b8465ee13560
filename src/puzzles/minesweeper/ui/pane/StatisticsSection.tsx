import type { ReactElement } from "react";
import { writeStatistics } from "../../actions/writeStatistics";
import { StatisticsView } from "../board/StatisticsView";
import { words } from "../../../../excel/actions/officeLanguage";
import { ActionButton, Section } from "../../../../ui/pane";
import { boardWords } from "../../words";

export function StatisticsSection(): ReactElement {
  const text = boardWords(words()).statistics;
  return (
    <Section title={text.title}>
      <StatisticsView words={words()} />
      <ActionButton run={writeStatistics}>{text.toSheet}</ActionButton>
    </Section>
  );
}
