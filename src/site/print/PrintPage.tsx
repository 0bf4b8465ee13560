import { type ReactElement, useEffect, useState } from "react";
import { OrderPreview } from "../../ui/print/OrderPreview";
import { saveFile } from "../../common/device/saveFile";
import { type Format } from "../../print/formats";
import { type Link, type readLink, writeLink } from "../../print/link";
import { type AnyOrder, kindOf } from "../../puzzles/orders";
import { LANGUAGES, type Language, type Words, wordsFor } from "../../common/words";
import { bookFormWords } from "../../print/words";
import { type JobWatcher, compute } from "../../common/worker/compute";
import { Settings, newOrder } from "./Settings";
import { type Report, failure } from "./report";
import {
  Button,
  Form,
  LiveRegion,
  Message,
  Progress,
  Row,
  Select,
  Stack,
  useJob,
  useValidity,
  type Job,
} from "../../ui";
import "./print.css";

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

async function make(watcher: JobWatcher, order: AnyOrder, format: Format, words: Words): Promise<Report> {
  try {
    const { files, summary } = await compute(watcher, "makeFiles", order, format, words.language);
    files.forEach(saveFile);
    // The address then makes this book again, and a reload saves nothing unasked.
    history.replaceState(null, "", await writeLink(kindOf(order), { order, language: words.language }));
    const saved = bookFormWords(words).saved(files.map(({ name }) => name));
    return { message: words.sentences([saved, summary]), files };
  } catch (error) {
    return failure(words, error, (known) => kindOf(order).describeError(words, known));
  }
}

/** Declared before they are drawn, since the controls take their own words from the page's language. */
function declared(words: Words): Words {
  document.documentElement.lang = words.language;
  return words;
}

export function PrintPage({ link }: { readonly link: Opened }): ReactElement {
  const [start] = useState(() => startOf(link));
  const [order, setOrder] = useState(start.order);
  const [words, setWords] = useState(() => declared(wordsFor(start.language)));
  const [firstWork] = useState(
    () => async (watcher: JobWatcher) =>
      start.format ? make(watcher, order, start.format, words) : greeting(words, link),
  );
  const job = useJob(firstWork);
  const save = (format: Format): void => void job.start((watcher) => make(watcher, order, format, words));
  const validity = useValidity(() => save("pdf"));
  const text = bookFormWords(words);
  const title = order.kind === "steps" ? text.otherPageTitle : text.pageTitle;
  useEffect(() => void (document.title = `${title} – Cell Puzzles`), [title]);

  return (
    <main className="print-page">
      <header>
        <div>
          <a href={`index.html?lang=${words.language}`}>Cell Puzzles</a>
          <h1>{title}</h1>
          <p>{text.pageIntro}</p>
        </div>
        <Select
          label={text.language}
          value={words.language}
          options={Object.keys(LANGUAGES) as Language[]}
          name={(language) => LANGUAGE_NAMES[language]}
          onChange={(language) => setWords(declared(LANGUAGES[language]))}
        />
      </header>
      <Stack>
        {order.kind !== "steps" && (
          <Form validity={validity}>
            <Settings words={words} order={order} job={job} asksForOwn={!!start.missing} onOrder={setOrder} />
          </Form>
        )}
        <Row>
          {kindOf(order).formats.map((format) => (
            <Button
              key={format}
              primary={format === "pdf"}
              disabled={validity.isInvalid}
              onClick={() => save(format)}
            >
              {text.formats[format]}
            </Button>
          ))}
        </Row>
        <Status words={words} job={job} />
      </Stack>
      <OrderPreview kind={kindOf(order)} words={words} order={order} height={PREVIEW_HEIGHT} />
    </main>
  );
}

function Status({ words, job }: { words: Words; job: Job<Report | undefined> }): ReactElement {
  const { isRunning, progress, result: report, cancel } = job;
  const again = report?.files?.map((file) => ({
    label: bookFormWords(words).saveAgain(file.name),
    run: () => saveFile(file),
  }));
  return (
    <LiveRegion staysInSight>
      {isRunning && <Progress value={progress} onCancel={cancel} />}
      {report && (
        <Message tone={report.isFault ? "error" : "success"} offers={again}>
          {report.message}
        </Message>
      )}
    </LiveRegion>
  );
}
