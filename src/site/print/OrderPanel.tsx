// What every subject of the page has: its form, its buttons, what came of them, and the preview.
import { type ReactElement, type ReactNode, useState } from "react";
import { saveFile } from "../../common/device/saveFile";
import type { Words } from "../../common/words";
import { type JobWatcher, compute } from "../../common/worker/compute";
import type { Editions } from "../../print/edition";
import type { Format } from "../../print/formats";
import { type OrderLink, writeOrderLink } from "../../print/link";
import { bookFormWords } from "../../print/words";
import { type AnyOrder, orderKindOf } from "../../puzzles/orders";
import {
  Button,
  Form,
  type Job,
  LiveRegion,
  Message,
  Progress,
  Row,
  Stack,
  useJob,
  useValidity,
} from "../../ui";
import { EditionControls } from "../../ui/print/EditionControls";
import { OrderPreview } from "../../ui/print/OrderPreview";
import { type Report, failure } from "./report";

const PREVIEW_HEIGHT = 520;

export interface PanelProps {
  readonly words: Words;
  readonly isShown: boolean;
  /** The one that opened the page, if it is for this subject. */
  readonly link?: OrderLink<AnyOrder>;
  readonly greeting?: Report;
}

export type PageJob = Job<Report | undefined>;

interface Props extends PanelProps {
  readonly order: AnyOrder;
  readonly editions?: Editions;
  /** The button's, where there is one format. */
  readonly saveLabel?: string;
  readonly hasPreview?: boolean;
  children?(job: PageJob): ReactNode;
}

export function OrderPanel({
  words,
  isShown,
  link,
  greeting,
  order,
  editions,
  saveLabel,
  hasPreview = true,
  children,
}: Props): ReactElement | null {
  const text = bookFormWords(words);
  const kind = orderKindOf(order);
  const make = async (watcher: JobWatcher, format: Format): Promise<Report> => {
    const seed = editions?.begin() ?? 0;
    try {
      const { files, summary } = await compute(watcher, "print.make", order, format, words.language);
      files.forEach(saveFile);
      editions?.made(format, seed);
      // The address then makes this book again, and a reload saves nothing unasked.
      history.replaceState(null, "", await writeOrderLink(kind, { order, language: words.language }));
      return { message: words.sentences([text.saved(files.map(({ name }) => name)), summary]), files };
    } catch (error) {
      return failure(words, error, (known) => kind.describeError(words, known));
    }
  };
  const [firstWork] = useState(() => {
    const format = greeting ? undefined : link?.format;
    return format && ((watcher: JobWatcher) => make(watcher, format));
  });
  const job = useJob<Report | undefined>(firstWork);
  const save = (format: Format): void => void job.start((watcher) => make(watcher, format));
  const validity = useValidity(() => save(kind.formats[0]));
  const hasActed = job.result !== undefined && job.result.tone !== "error";
  if (!isShown) return null;
  return (
    <>
      <Stack className="print-order">
        {greeting && !hasActed && (
          <Message role="status" tone={greeting.tone}>
            {greeting.message}
          </Message>
        )}
        <Form validity={validity}>{children?.(job)}</Form>
        <Row className="print-save">
          {kind.formats.map((format, index) => (
            <Button
              key={format}
              primary={index === 0}
              disabled={validity.isInvalid}
              onClick={() => save(format)}
            >
              {saveLabel ?? text.formats[format]}
            </Button>
          ))}
        </Row>
        <OrderStatus words={words} job={job} />
        {editions && <EditionControls words={words} editions={editions} />}
      </Stack>
      {hasPreview && <OrderPreview kind={kind} words={words} order={order} height={PREVIEW_HEIGHT} />}
    </>
  );
}

export function OrderStatus({ words, job }: { words: Words; job: PageJob }): ReactElement {
  const { isRunning, progress, result: report, cancel } = job;
  const again = report?.files?.map((file) => ({
    label: bookFormWords(words).saveAgain(file.name),
    run: () => saveFile(file),
  }));
  return (
    <LiveRegion staysInSight>
      {isRunning && <Progress value={progress} onCancel={cancel} />}
      {report && (
        <Message tone={report.tone ?? "success"} offers={again}>
          {report.message}
        </Message>
      )}
    </LiveRegion>
  );
}
