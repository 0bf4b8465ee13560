import type { ReactElement, ReactNode } from "react";
import { today } from "../../common/device/today";
import { streakOf } from "../../game/daily";
import { Disclosure, icons, Row } from "..";
import { gameWords } from "../game/words";
import { Panel, siteWords, wordsOfPage } from "./page";

interface Props {
  readonly title: string;
  /** The dates won. */
  readonly days: readonly string[];
  readonly calendar: ReactNode;
  /** The buttons for today. */
  readonly children: ReactNode;
}

export function DailyPanel({ title, days, calendar, children }: Props): ReactElement {
  const streak = streakOf(days, today());
  return (
    <Panel title={title} note={streak > 0 && siteWords.streak(streak)}>
      <Row role="group" aria-label={title} className="page-daily">
        {children}
      </Row>
      <Disclosure icon={icons.calendar} title={gameWords(wordsOfPage).calendar}>
        {calendar}
      </Disclosure>
    </Panel>
  );
}
