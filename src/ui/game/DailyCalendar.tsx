import { type ReactElement, useState } from "react";
import { today } from "../../common/device/today";
import type { Words } from "../../common/words";
import { addDays, streakOf, weekdayOf } from "../../game/daily";
import { Button, Icon, IconButton, icons, Note, Stack } from "..";
import { gameWords } from "./words";
import { finishWords } from "../../game/words";
import "./calendar.css";

interface Props {
  readonly words: Words;
  /** The dates that count for the streak. */
  readonly days: readonly string[];
  /** The dates to tick, where those are fewer. */
  readonly solved?: readonly string[];
  onPlay(date: string): void;
}

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

/** A month of daily puzzles up to today's, and the streak. */
export function DailyCalendar({ words, days, solved = days, onPlay }: Props): ReactElement {
  const text = gameWords(words);
  const now = today();
  const [first, setFirst] = useState(firstOfMonth(now));
  const named = (date: string, parts: Intl.DateTimeFormatOptions): string =>
    new Date(date).toLocaleDateString(words.language, { ...parts, timeZone: "UTC" });
  const dates = Array.from({ length: 42 }, (_, index) => addDays(first, index - weekdayOf(first)));
  const next = firstOfMonth(addDays(first, 31));
  const streak = streakOf(days, now);
  return (
    <Stack className="calendar" role="group" aria-label={text.calendar}>
      <div className="calendar-month">
        <IconButton
          icon={icons.chevronLeft}
          label={text.earlierMonth}
          onClick={() => setFirst(firstOfMonth(addDays(first, -1)))}
        />
        <b aria-live="polite">{named(first, { year: "numeric", month: "long" })}</b>
        <IconButton
          icon={icons.chevronRight}
          label={text.laterMonth}
          disabled={next > now}
          onClick={() => setFirst(next)}
        />
      </div>
      <div className="calendar-days">
        {dates.slice(0, 7).map((date) => (
          <span key={date} aria-hidden>
            {named(date, { weekday: "short" })}
          </span>
        ))}
        {dates
          .filter((date) => date >= first && date < next)
          .map((date) => {
            const name = named(date, { dateStyle: "full" });
            const isSolved = solved.includes(date);
            return (
              <Button
                key={date}
                subtle={date !== now}
                style={{ gridColumn: weekdayOf(date) + 1 }}
                aria-label={isSolved ? text.solved(name) : name}
                aria-current={date === now ? "date" : undefined}
                disabled={date > now}
                onClick={() => onPlay(date)}
              >
                {Number(date.slice(8))}
                {isSolved && <Icon path={icons.check} size={14} />}
              </Button>
            );
          })}
      </div>
      <Note>{words.sentences([streak > 0 && finishWords(words).streak(streak), text.weekends])}</Note>
    </Stack>
  );
}
