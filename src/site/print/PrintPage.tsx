import { type FormEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { BookForm } from "../../boards/book/BookForm";
import { OrderPreview } from "../../boards/book/OrderPreview";
import { saveFile } from "../../device/saveFile";
import { PuzzleError } from "../../engines/errors";
import { type Format } from "../../files/formats";
import { type Link, type readLink, writeLink } from "../../files/link";
import { type Order, describeOrderError, formatsOf } from "../../files/order";
import { LANGUAGES, type Language, type Words, wordsFor } from "../../i18n";
import { bookFormWords } from "../../i18n/book";
import { paperFor } from "../../sheet/paper";
import { BOOK_DEFAULTS, type Book } from "../../sheet/sudoku/bookSettings";
import { compute } from "../../worker/compute";
import { OwnPuzzlesSection } from "./OwnPuzzlesSection";
import { PAGE_CONTROLS, PageWords } from "./controls";
import { type Report, type Work, useWork } from "./useWork";

type Opened = Awaited<ReturnType<typeof readLink>>;

const LANGUAGE_NAMES: Record<Language, string> = { en: "English", ja: "日本語" };
const PREVIEW_HEIGHT = 520;

const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

function startOf(opened: Opened): Link {
  if (typeof opened === "string") {
    return {
      order: {
        kind: "sudoku",
        book: { ...BOOK_DEFAULTS, paper: paperFor(navigator.language), seed: freshSeed() },
      },
      language: new URLSearchParams(location.search).get("lang") ?? navigator.language,
    };
  }
  const { order, language, missing } = opened;
  // With an empty list, new puzzles cannot be made by mistake in place of the person's own.
  const lacksOwn = missing && order.kind === "sudoku";
  return lacksOwn ? { language, missing, order: { ...order, book: { ...order.book, puzzles: [] } } } : opened;
}

function greeting(words: Words, opened: Opened): Report | undefined {
  const text = bookFormWords(words);
  const message =
    typeof opened === "string"
      ? { absent: "", damaged: text.damagedLink, newer: text.newerLink }[opened]
      : opened.missing && text.missingPuzzles(opened.missing);
  return message ? { message, isFault: true } : undefined;
}

export function PrintPage({ link }: { readonly link: Opened }): ReactElement {
  const [start] = useState(() => startOf(link));
  const [order, setOrder] = useState(start.order);
  const [words, setWords] = useState(wordsFor(start.language));
  const work = useWork(greeting(words, link));
  const text = bookFormWords(words);
  const title = order.kind === "sudoku" ? text.pageTitle : text.otherPageTitle;
  useEffect(() => {
    document.documentElement.lang = words.language;
    document.title = `${title} – Cell Puzzles`;
  }, [words, title]);

  const make = (format: Format): void =>
    work.start(
      async (watcher) => {
        const { files, summary } = await compute(watcher, "makeFiles", order, format, words.language);
        files.forEach(saveFile);
        // The address then makes this book again, and a reload saves nothing unasked.
        history.replaceState(null, "", await writeLink({ order, language: words.language }));
        return { message: words.sentences([text.saved(files.map(({ name }) => name)), summary]), files };
      },
      (error) =>
        error instanceof PuzzleError
          ? describeOrderError(words, error, order)
          : words.excel.unexpected(String(error)),
    );
  const makeAtOnce = useRef(() => start.format && make(start.format));
  useEffect(() => void makeAtOnce.current(), []);

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const button = (event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement | null;
    make((button?.value as Format) ?? "pdf");
  };
  return (
    <PageWords.Provider value={words}>
      <main>
        <header>
          <div>
            <h1>{title}</h1>
            <p>{text.pageIntro}</p>
          </div>
          <PAGE_CONTROLS.Choice
            label={text.language}
            value={words.language}
            options={Object.keys(LANGUAGES) as Language[]}
            name={(language) => LANGUAGE_NAMES[language]}
            onChange={(language) => setWords(LANGUAGES[language])}
          />
        </header>
        <Status words={words} work={work} />
        <form className="columns" onSubmit={submit}>
          <div className="stack">
            {order.kind === "sudoku" && (
              <SudokuSettings
                words={words}
                work={work}
                book={order.book}
                asksForOwn={!!start.missing}
                onOrder={setOrder}
              />
            )}
            <div className="row">
              {formatsOf(order).map((format) => (
                <button key={format} value={format} className={format === "pdf" ? "primary" : undefined}>
                  {text.formats[format]}
                </button>
              ))}
            </div>
          </div>
          <OrderPreview words={words} controls={PAGE_CONTROLS} order={order} height={PREVIEW_HEIGHT} />
        </form>
        <p>
          <a href={`index.html?lang=${words.language}`}>Cell Puzzles</a>
        </p>
      </main>
    </PageWords.Provider>
  );
}

interface SettingsProps {
  readonly words: Words;
  readonly work: Work;
  readonly book: Book;
  readonly asksForOwn: boolean;
  onOrder(update: (order: Order) => Order): void;
}

function SudokuSettings({ words, work, book, asksForOwn, onOrder }: SettingsProps): ReactElement {
  const text = bookFormWords(words);
  const change = (part: Partial<Book>): void =>
    onOrder((order) => (order.kind === "sudoku" ? { ...order, book: { ...order.book, ...part } } : order));
  const renew = (): void => {
    change({ seed: freshSeed(), puzzles: undefined });
    work.say({ message: text.renewed });
  };
  return (
    <>
      <BookForm
        words={words}
        controls={PAGE_CONTROLS}
        settings={book}
        hasOwn={!!book.puzzles}
        onChange={change}
      />
      <OwnPuzzlesSection work={work} isOpen={asksForOwn} onPuzzles={(puzzles) => change({ puzzles })} />
      {(book.puzzles || work.report?.files) && (
        <button type="button" onClick={renew}>
          {book.puzzles ? text.useNew : text.newPuzzles}
        </button>
      )}
    </>
  );
}

function Status({ words, work: { progress, report, cancel } }: { words: Words; work: Work }): ReactElement {
  return (
    <div role="status" className={report?.isFault ? "status fault" : "status"}>
      {progress !== undefined && (
        <div className="row">
          <progress aria-label={words.pane.working} value={progress || undefined} />
          <button onClick={cancel}>{words.pane.cancel}</button>
        </div>
      )}
      {report && <p>{report.message}</p>}
      {report?.files && (
        <div className="row">
          {report.files.map((file) => (
            <button key={file.role} onClick={() => saveFile(file)}>
              {bookFormWords(words).saveAgain(file.name)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
