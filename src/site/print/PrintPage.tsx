import { type FormEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { OrderPreview } from "../../ui/print/OrderPreview";
import { saveFile } from "../../common/device/saveFile";
import { PuzzleError } from "../../common/errors";
import { type Format } from "../../print/formats";
import { type Link, type readLink, writeLink } from "../../print/link";
import { type AnyOrder, kindOf } from "../../puzzles/orders";
import { LANGUAGES, type Language, type Words, wordsFor } from "../../common/words";
import { bookFormWords } from "../../print/words";
import { compute } from "../../common/worker/compute";
import { Settings, newOrder } from "./Settings";
import { PAGE_CONTROLS, PageWords } from "./controls";
import { type Report, type Work, useWork } from "./useWork";

type Opened = Awaited<ReturnType<typeof readLink<AnyOrder>>>;

const LANGUAGE_NAMES: Record<Language, string> = { en: "English", ja: "日本語" };
const PREVIEW_HEIGHT = 520;

function startOf(opened: Opened): Link<AnyOrder> {
  if (typeof opened === "string") {
    return {
      order: newOrder("sudoku"),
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
  const title = order.kind === "steps" ? text.otherPageTitle : text.pageTitle;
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
        history.replaceState(null, "", await writeLink(kindOf(order), { order, language: words.language }));
        return { message: words.sentences([text.saved(files.map(({ name }) => name)), summary]), files };
      },
      (error) =>
        error instanceof PuzzleError
          ? kindOf(order).describeError(words, error)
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
            {order.kind !== "steps" && (
              <Settings order={order} work={work} asksForOwn={!!start.missing} onOrder={setOrder} />
            )}
            <div className="row">
              {kindOf(order).formats.map((format) => (
                <button key={format} value={format} className={format === "pdf" ? "primary" : undefined}>
                  {text.formats[format]}
                </button>
              ))}
            </div>
          </div>
          <OrderPreview
            kind={kindOf(order)}
            words={words}
            controls={PAGE_CONTROLS}
            order={order}
            height={PREVIEW_HEIGHT}
          />
        </form>
        <p>
          <a href={`index.html?lang=${words.language}`}>Cell Puzzles</a>
        </p>
      </main>
    </PageWords.Provider>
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
