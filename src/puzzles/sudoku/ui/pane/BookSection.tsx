import { type ReactElement, useEffect, useMemo } from "react";
import { bookEditions, bookFiles, makeBook } from "../../actions/book/makeBook";
import {
  ownPuzzles,
  takePlayedPuzzle,
  takePuzzleFile,
  takeSelectedPuzzles,
} from "../../actions/book/ownPuzzles";
import { bookPreferences, loadBookPreferences } from "../../actions/book/preferences";
import { activeGame } from "../../actions/play/games";
import { useStage } from "./useStage";
import { BookForm } from "../../../../ui/print/BookForm";
import { EditionControls } from "../../../../ui/print/EditionControls";
import { usePrintables } from "../../../../ui/print/printables";
import { useSeeded } from "../../../../ui/print/useSeeded";
import { OrderPreview } from "../../../../ui/print/OrderPreview";
import { bookFormWords } from "../../../../print/words";
import { words } from "../../../../excel/actions/officeLanguage";
import { type BookOrder, bookOrderKind } from "../../../../print/book/order";
import type { Printables } from "../../../../print/printable";
import { asJson } from "../../print/book";
import { Disclosure, FilePicker, Form, Message, Note, Row, useObservable, useValidity } from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";
import { OutputButtons } from "../../../../ui/pane/OutputButtons";

const PREVIEW_HEIGHT = 340;

export function BookSection(): ReactElement | undefined {
  const printables = usePrintables();
  useEffect(() => void loadBookPreferences(), []);
  return printables && <BookPanel printables={printables} />;
}

function BookPanel({ printables }: { readonly printables: Printables }): ReactElement {
  const text = bookFormWords(words());
  const settings = useSeeded(useObservable(bookPreferences.current), bookEditions);
  const [own, files] = [useObservable(ownPuzzles), useObservable(bookFiles)];
  const [game, stage] = [useObservable(activeGame), useStage()];
  const validity = useValidity(() => makeBook(printables, "sheet"));
  const kind = useMemo(() => bookOrderKind(printables), [printables]);
  const order = useMemo(
    (): BookOrder => ({ kind: "book", book: { ...settings, ...files, own: own && asJson(own.puzzles) } }),
    [settings, files, own],
  );
  return (
    <Form validity={validity}>
      {own && (
        <Message offers={[{ label: text.useNew, run: () => ownPuzzles.set(undefined) }]}>
          {text.ownInUse(own.puzzles.length, own.source)}
        </Message>
      )}
      {!own && game && stage !== "draft" && (
        <ActionButton run={() => takePlayedPuzzle(game.state.puzzle)}>{text.useSheet}</ActionButton>
      )}
      <BookForm
        isNarrow
        words={words()}
        settings={settings}
        hasOwn={own !== undefined}
        printables={printables}
        files={files}
        onChange={(change) => {
          bookEditions.changed();
          void bookPreferences.change(change);
        }}
        onFiles={bookFiles.set}
      />
      <Disclosure title={text.own}>
        <Note>{text.ownNote}</Note>
        <Row>
          <ActionButton run={takeSelectedPuzzles}>{text.useColumn}</ActionButton>
          <FilePicker label={text.chooseFile} onFiles={([file]) => void takePuzzleFile(file)} />
        </Row>
      </Disclosure>
      <OutputButtons
        others={["xlsx", "svg"]}
        disabled={validity.isInvalid}
        make={(output) => makeBook(printables, output)}
      />
      {!own && <EditionControls words={words()} editions={bookEditions} />}
      <OrderPreview kind={kind} words={words()} order={order} height={PREVIEW_HEIGHT} />
    </Form>
  );
}
