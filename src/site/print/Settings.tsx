import { type ReactElement, useRef } from "react";
import { BookForm } from "../../puzzles/sudoku/ui/BookForm";
import { WorksheetForm } from "../../puzzles/magic/ui/WorksheetForm";
import type { AnyOrder as Order } from "../../puzzles/orders";
import type { StepsOrder } from "../../puzzles/sudoku/print/orders";
import { bookFormWords } from "../../print/words";
import { WORKSHEET_DEFAULTS, type Worksheets } from "../../puzzles/magic/sheet/worksheetSettings";
import { paperFor } from "../../print/layout/paper";
import { BOOK_DEFAULTS, type Book } from "../../puzzles/sudoku/sheet/bookSettings";
import { OwnPuzzlesSection } from "./OwnPuzzlesSection";
import type { Report } from "./report";
import type { Words } from "../../common/words";
import { Button, Select, type Job } from "../../ui";

type Kind = Exclude<Order, StepsOrder>["kind"];

const KINDS: readonly Kind[] = ["sudoku", "magic"];

const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export function newOrder(kind: Kind): Order {
  const fresh = { paper: paperFor(navigator.language), seed: freshSeed() };
  return kind === "sudoku"
    ? { kind, book: { ...BOOK_DEFAULTS, ...fresh } }
    : { kind, worksheets: { ...WORKSHEET_DEFAULTS, ...fresh } };
}

interface Props {
  readonly order: Exclude<Order, StepsOrder>;
  readonly words: Words;
  readonly job: Job<Report | undefined>;
  readonly asksForOwn: boolean;
  onOrder(update: (order: Order) => Order): void;
}

export function Settings({ words, order, job, asksForOwn, onOrder }: Props): ReactElement {
  const text = bookFormWords(words);
  // A look at the other kind must not lose what was chosen for this one.
  const left = useRef<Order>();
  const switchTo = (kind: Kind): void => {
    const next = left.current?.kind === kind ? left.current : newOrder(kind);
    left.current = order;
    job.cancel();
    onOrder(() => next);
  };
  const changeBook = (part: Partial<Book>): void =>
    onOrder((now) => (now.kind === "sudoku" ? { ...now, book: { ...now.book, ...part } } : now));
  const changeWorksheets = (part: Partial<Worksheets>): void =>
    onOrder((now) => (now.kind === "magic" ? { ...now, worksheets: { ...now.worksheets, ...part } } : now));
  const hasOwn = order.kind === "sudoku" && !!order.book.puzzles;
  const renew = (): void => {
    if (order.kind === "sudoku") changeBook({ seed: freshSeed(), puzzles: undefined });
    else changeWorksheets({ seed: freshSeed() });
    void job.start(async () => ({ message: text.renewed }));
  };
  return (
    <>
      <Select
        label={text.subject}
        value={order.kind}
        options={KINDS}
        name={(kind) => text.subjects[kind]}
        onChange={switchTo}
      />
      {order.kind === "sudoku" ? (
        <>
          <BookForm words={words} settings={order.book} hasOwn={hasOwn} onChange={changeBook} />
          <OwnPuzzlesSection
            words={words}
            job={job}
            isOpen={asksForOwn}
            onPuzzles={(puzzles) => changeBook({ puzzles })}
          />
        </>
      ) : (
        <WorksheetForm words={words} settings={order.worksheets} onChange={changeWorksheets} />
      )}
      {(hasOwn || job.result?.files) && (
        <Button onClick={renew}>{hasOwn ? text.useNew : text.newPuzzles}</Button>
      )}
    </>
  );
}
