import { type ReactElement, useEffect, useState } from "react";
import { PuzzleError } from "../../common/errors";
import type { Preview } from "../../print/formats";
import type { Order, OrderKind } from "../../print/order";
import type { Words } from "../../common/words";
import { bookFormWords } from "../../print/words";
import { compute } from "../../common/worker/compute";
import type { Controls } from "./controls";

// Long enough for the next key of a title.
const PAUSE_MS = 200;
const PAGE = {
  display: "block",
  maxWidth: "100%",
  margin: "0 auto",
  border: "1px solid #8a8a8a",
  boxSizing: "border-box",
} as const;

interface Props {
  readonly words: Words;
  readonly controls: Pick<Controls, "Choice">;
  readonly kind: OrderKind;
  /** A new object draws it again, so keep it while nothing changes. */
  readonly order: Order;
  /** In pixels. */
  readonly height: number;
}

/** A page of what will be made, or why it cannot be. */
export function OrderPreview({ words, controls: { Choice }, kind, order, height }: Props): ReactElement {
  const text = bookFormWords(words);
  const [result, setResult] = useState<{ order: Order; preview?: Preview; fault?: string }>();
  const [chosen, setChosen] = useState<string>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => {
      compute({ signal }, "previewOrder", order, words.language).then(
        (preview) => setResult({ order, preview }),
        (error: unknown) => {
          if (signal.aborted) return;
          const fault =
            error instanceof PuzzleError ? kind.describeError(words, error) : words.pane.workerDied;
          setResult({ order, fault });
        },
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [kind, order, words]);

  const { preview, fault } = result ?? {};
  const page = preview && (preview.pages.find(({ name }) => name === chosen) ?? preview.pages[preview.first]);
  const isStale = result?.order !== order;
  return (
    <div aria-busy={isStale} style={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 8 }}>
      {preview && page && (
        <Choice
          label={text.preview}
          value={page.name}
          options={preview.pages.map(({ name }) => name)}
          name={String}
          onChange={setChosen}
        />
      )}
      {page && (
        <img
          style={{ ...PAGE, maxHeight: height, opacity: isStale ? 0.5 : 1 }}
          alt={text.previewOf(page.name)}
          src={`data:image/svg+xml,${encodeURIComponent(page.svg)}`}
        />
      )}
      <div aria-live="polite" style={{ textAlign: "center", minHeight: result ? undefined : height }}>
        {fault ?? preview?.extent ?? words.pane.working}
      </div>
    </div>
  );
}
