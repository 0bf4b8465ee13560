// The page's subjects.
import { type ReactElement, useMemo, useState } from "react";
import { saveFile } from "../../common/device/saveFile";
import { compute } from "../../common/worker/compute";
import type { BookOrder } from "../../print/book/order";
import type { Book, BookSettings } from "../../print/book/settings";
import { describeClassError, marksReport } from "../../print/class/messages";
import type { PackOrder } from "../../print/class/order";
import { type PackSettings, forClasses, usualPack } from "../../print/class/settings";
import { type Editions, editions } from "../../print/edition";
import { paperFor } from "../../print/layout/paper";
import { usualKind } from "../../print/printable";
import { bookFormWords } from "../../print/words";
import { classWords } from "../../print/words/class";
import type { WorksheetsOrder } from "../../puzzles/magic/print/orders";
import { WORKSHEET_DEFAULTS, type WorksheetSettings } from "../../puzzles/magic/sheet/worksheetSettings";
import { WorksheetForm } from "../../puzzles/magic/ui/WorksheetForm";
import { PRINTABLES } from "../../puzzles/lists/printables";
import { USUAL_BOOK, asJson } from "../../puzzles/sudoku/print/book";
import { Button, Note, Stack, useJob } from "../../ui";
import { BookForm } from "../../ui/print/BookForm";
import { PackForm, ReturnedPicker, useClassList } from "../../ui/print/PackForm";
import type { BookFiles } from "../../ui/print/PublishingFields";
import { useSeeded } from "../../ui/print/useSeeded";
import { OrderPanel, type PanelProps, OrderStatus } from "./OrderPanel";
import { OwnPuzzlesSection } from "./OwnPuzzlesSection";
import { type Report, failure } from "./report";

interface Chosen<Settings> {
  readonly settings: Settings & { seed: number };
  readonly editions: Editions;
  change(change: Partial<Settings>): void;
}

/** `opened` is from the link. One that asks for no file is the address of something that was made. */
function useSettings<Settings extends object>(
  usual: Settings,
  opened: (Settings & { seed: number }) | undefined,
  { link }: PanelProps,
): Chosen<Settings> {
  const [settings, setSettings] = useState<Settings>(
    opened ?? { ...usual, paper: paperFor(navigator.language) },
  );
  const [own] = useState(() => {
    const made = editions(opened?.seed);
    if (opened && !link?.format) made.made("link", opened.seed);
    return made;
  });
  const change = (change: Partial<Settings>): void => {
    // What a link left out is given again for the same puzzles.
    if (Object.keys(change).length > 0 || own.current.get().isBegun) own.changed();
    setSettings((now) => ({ ...now, ...change }));
  };
  return { settings: useSeeded(settings, own), editions: own, change };
}

export function BookPanel(props: PanelProps): ReactElement {
  const { words, link } = props;
  const opened = link?.order.kind === "book" ? link.order.book : undefined;
  const { settings, editions, change } = useSettings<BookSettings>(
    USUAL_BOOK,
    opened && { ...opened, ...{ own: undefined } },
    props,
  );
  // With an empty list, new puzzles cannot be made by mistake in place of the person's own.
  const [own, setOwn] = useState<Book["own"]>(link?.missing ? [] : opened?.own);
  const [files, setFiles] = useState<BookFiles>({});
  const order = useMemo(
    (): BookOrder => ({ kind: "book", book: { ...settings, ...files, own } }),
    [settings, files, own],
  );
  const takeFiles = (next: BookFiles): void => {
    if (next.avoid !== files.avoid) change({});
    setFiles(next);
  };
  return (
    <OrderPanel {...props} order={order} editions={own ? undefined : editions}>
      {(job) => (
        <>
          <BookForm
            words={words}
            printables={PRINTABLES}
            settings={settings}
            files={files}
            hasOwn={!!own}
            asksForFiles={link?.withheld}
            onChange={change}
            onFiles={takeFiles}
          />
          <OwnPuzzlesSection
            words={words}
            job={job}
            isOpen={!!link?.missing}
            onPuzzles={(puzzles) => setOwn(asJson(puzzles))}
          />
          {own && <Button onClick={() => setOwn(undefined)}>{bookFormWords(words).useNew}</Button>}
        </>
      )}
    </OrderPanel>
  );
}

export function PackPanel(props: PanelProps): ReactElement {
  const { words, link } = props;
  const text = classWords(words).form;
  const opened = link?.order.kind === "class" ? link.order.pack : undefined;
  const { settings, editions, change } = useSettings<PackSettings>(
    usualPack(usualKind(PRINTABLES[0])),
    opened,
    props,
  );
  const { pupils } = useClassList();
  const order = useMemo(
    (): PackOrder => ({ kind: "class", pack: { ...settings, pupils } }),
    [settings, pupils],
  );
  return (
    <OrderPanel
      {...props}
      order={order}
      editions={editions}
      saveLabel={text.save}
      hasPreview={pupils.length > 0}
    >
      {() => (
        <>
          <PackForm words={words} printables={forClasses(PRINTABLES)} settings={settings} onChange={change} />
          <Note>{text.saveNote}</Note>
        </>
      )}
    </OrderPanel>
  );
}

export function MarksPanel({ words, isShown }: PanelProps): ReactElement | null {
  const job = useJob<Report | undefined>();
  const { pupils } = useClassList();
  const mark = (files: File[]): void =>
    void job.start(async (watcher) => {
      try {
        const marks = await compute(
          watcher,
          "print.mark",
          files.map((blob) => ({ name: blob.name, blob })),
          [pupils],
        );
        if (marks.pupils.length === 0) return { tone: "error", message: marksReport(words, marks) };
        const file = await compute(watcher, "print.marksFile", marks, words.language);
        saveFile(file);
        const message = words.sentences([bookFormWords(words).saved([file.name]), marksReport(words, marks)]);
        return { tone: marks.unmarked.length > 0 ? "warning" : "success", message, files: [file] };
      } catch (error) {
        return failure(words, error, (known) => describeClassError(words, known));
      }
    });
  if (!isShown) return null;
  return (
    <Stack>
      <ReturnedPicker words={words} onFiles={mark} />
      <Note>{classWords(words).form.markNote}</Note>
      <OrderStatus words={words} job={job} />
    </Stack>
  );
}

export function WorksheetsPanel(props: PanelProps): ReactElement {
  const opened = props.link?.order.kind === "magic" ? props.link.order.worksheets : undefined;
  const { settings, editions, change } = useSettings<WorksheetSettings>(WORKSHEET_DEFAULTS, opened, props);
  const order = useMemo((): WorksheetsOrder => ({ kind: "magic", worksheets: settings }), [settings]);
  return (
    <OrderPanel {...props} order={order} editions={editions}>
      {() => <WorksheetForm words={props.words} settings={settings} onChange={change} />}
    </OrderPanel>
  );
}

/** It comes only from a link, and has nothing to choose. */
export const StepsPanel = (props: PanelProps): ReactElement | undefined =>
  props.link && <OrderPanel {...props} order={props.link.order} />;
