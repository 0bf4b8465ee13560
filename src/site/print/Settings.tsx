import { type ReactElement, useContext, useRef } from "react";
import { BookForm } from "../../puzzles/sudoku/ui/BookForm";
import { WorksheetForm } from "../../puzzles/magic/ui/WorksheetForm";
import type { AnyOrder as Order } from "../../puzzles/orders";
import type { StepsOrder } from "../../puzzles/sudoku/print/orders";
import { bookFormWords } from "../../print/words";
import { WORKSHEET_DEFAULTS, type Worksheets } from "../../puzzles/magic/sheet/worksheetSettings";
import { paperFor } from "../../print/layout/paper";
import { BOOK_DEFAULTS, type Book } from "../../puzzles/sudoku/sheet/bookSettings";
import { OwnPuzzlesSection } from "./OwnPuzzlesSection";
import { PAGE_CONTROLS, PageWords } from "./controls";
import type { Work } from "./useWork";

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
  readonly work: Work;
  readonly asksForOwn: boolean;
  onOrder(update: (order: Order) => Order): void;
}

export function Settings({ order, work, asksForOwn, onOrder }: Props): ReactElement {
  const words = useContext(PageWords);
  const text = bookFormWords(words);
  // A look at the other kind must not lose what was chosen for this one.
  const left = useRef<Order>();
  const switchTo = (kind: Kind): void => {
    const next = left.current?.kind === kind ? left.current : newOrder(kind);
    left.current = order;
    work.cancel();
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
    work.say({ message: text.renewed });
  };
  const form = { words, controls: PAGE_CONTROLS };
  return (
    <>
      <PAGE_CONTROLS.Choice
        label={text.subject}
        value={order.kind}
        options={KINDS}
        name={(kind) => text.subjects[kind]}
        onChange={switchTo}
      />
      {order.kind === "sudoku" ? (
        <>
          <BookForm {...form} settings={order.book} hasOwn={hasOwn} onChange={changeBook} />
          <OwnPuzzlesSection
            work={work}
            isOpen={asksForOwn}
            onPuzzles={(puzzles) => changeBook({ puzzles })}
          />
        </>
      ) : (
        <WorksheetForm {...form} settings={order.worksheets} onChange={changeWorksheets} />
      )}
      {(hasOwn || work.report?.files) && (
        <button type="button" onClick={renew}>
          {hasOwn ? text.useNew : text.newPuzzles}
        </button>
      )}
    </>
  );
}
