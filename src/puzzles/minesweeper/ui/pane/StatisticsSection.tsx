import type { ReactElement } from "react";
import { writeStatistics } from "../../actions/writeStatistics";
import { StatisticsView } from "../board/StatisticsView";
import { words } from "../../../../excel/actions/officeLanguage";
import { boardWords } from "../../words";
import { Disclosure, icons } from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";

export function StatisticsSection(): ReactElement {
  const text = boardWords(words()).statistics;
  return (
    <Disclosure icon={icons.history} title={text.title}>
      <StatisticsView words={words()} />
      <ActionButton run={writeStatistics}>{text.toSheet}</ActionButton>
    </Disclosure>
  );
}
