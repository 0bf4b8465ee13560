import { type ReactElement, useCallback, useState } from "react";
import { PuzzleError } from "../../common/errors";
import type { Preview } from "../../print/formats";
import type { Order, OrderKind } from "../../print/order";
import type { Words } from "../../common/words";
import { bookFormWords } from "../../print/words";
import { type JobWatcher, compute } from "../../common/worker/compute";
import { Select } from "../controls/choices";
import { Note, Stack } from "../controls/layout";
import { Message, Progress } from "../controls/messages";
import { useJob } from "../useJob";
import "./preview.css";

// Long enough for the next key of a title.
const PAUSE_MS = 200;

interface Props {
  readonly words: Words;
  readonly kind: OrderKind;
  /** A new object draws it again, so keep it while nothing changes. */
  readonly order: Order;
  /** In pixels. */
  readonly height: number;
}

interface Drawing {
  readonly preview?: Preview;
  readonly fault?: string;
}

async function draw(watcher: JobWatcher, kind: OrderKind, order: Order, words: Words): Promise<Drawing> {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  try {
    return { preview: await compute(watcher, "print.preview", order, words.language) };
  } catch (error) {
    return { fault: error instanceof PuzzleError ? kind.describeError(words, error) : words.pane.workerDied };
  }
}

/** A page of what will be made, or why it cannot be. */
export function OrderPreview({ words, kind, order, height }: Props): ReactElement {
  const text = bookFormWords(words);
  const { result, isRunning, progress } = useJob(
    useCallback((watcher: JobWatcher) => draw(watcher, kind, order, words), [kind, order, words]),
  );
  // The last drawing stays, dimmed, until the next is ready.
  const [shown, setShown] = useState(result);
  if (result && result !== shown) setShown(result);
  const [chosen, setChosen] = useState<string>();

  const { preview, fault } = shown ?? {};
  const page = preview && (preview.pages.find(({ name }) => name === chosen) ?? preview.pages[preview.first]);
  return (
    <Stack className="print-preview" aria-busy={isRunning}>
      {preview && page && (
        <Select
          label={text.preview}
          value={page.name}
          options={preview.pages.map(({ name }) => name)}
          name={String}
          onChange={setChosen}
        />
      )}
      {page && (
        <img
          style={{ maxHeight: height }}
          alt={text.previewOf(page.name)}
          src={`data:image/svg+xml,${encodeURIComponent(page.svg)}`}
        />
      )}
      <div aria-live="polite" style={{ minHeight: shown ? undefined : height }}>
        {fault ? <Message tone="error">{fault}</Message> : (preview?.extent ?? words.pane.working)}
        {preview?.remarks && <Note>{preview.remarks}</Note>}
      </div>
      {progress !== undefined && <Progress value={progress} />}
    </Stack>
  );
}
