import { type ReactElement, useEffect, useMemo } from "react";
import { makeBook } from "../../actions/book/makeBook";
import { ownPuzzles, takePuzzleFile, takeSelectedPuzzles } from "../../actions/book/ownPuzzles";
import { bookPreferences, loadBookPreferences } from "../../actions/book/preferences";
import { BookForm } from "../BookForm";
import { OrderPreview } from "../../../../ui/print/OrderPreview";
import { FORMATS } from "../../../../print/formats";
import { bookFormWords } from "../../../../print/words";
import { words } from "../../../../excel/actions/officeLanguage";
import { BOOK_ORDER, type BookOrder } from "../../print/orders";
import { Disclosure, FilePicker, Form, Message, Note, Row, useObservable, useValidity } from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";

const PREVIEW_HEIGHT = 340;

export function BookSection(): ReactElement {
  const text = bookFormWords(words());
  useEffect(() => void loadBookPreferences(), []);
  const settings = useObservable(bookPreferences.current);
  const own = useObservable(ownPuzzles);
  const validity = useValidity(() => makeBook("sheet"));
  // Saving the settings gives an equal copy of them, which must not draw the preview again.
  const json = JSON.stringify(settings);
  const order = useMemo(
    (): BookOrder => ({ kind: "sudoku", book: { ...JSON.parse(json), seed: 0, puzzles: own?.puzzles } }),
    [json, own],
  );
  return (
    <Form validity={validity}>
      {own && (
        <Message offers={[{ label: text.useNew, run: () => ownPuzzles.set(undefined) }]}>
          {text.ownInUse(own.puzzles.length, own.source)}
        </Message>
      )}
      <BookForm
        words={words()}
        settings={settings}
        hasOwn={own !== undefined}
        onChange={bookPreferences.change}
      />
      <Disclosure title={text.own}>
        <Note>{text.ownNote}</Note>
        <Row>
          <ActionButton run={takeSelectedPuzzles}>{text.useColumn}</ActionButton>
          <FilePicker label={text.chooseFile} onFiles={([file]) => void takePuzzleFile(file)} />
        </Row>
      </Disclosure>
      <Row>
        <ActionButton primary run={() => makeBook("sheet")} disabled={validity.isInvalid}>
          {text.sheet}
        </ActionButton>
        {FORMATS.map((format) => (
          <ActionButton key={format} run={() => makeBook(format)} disabled={validity.isInvalid}>
            {text.formats[format]}
          </ActionButton>
        ))}
      </Row>
      <Note>{text.formatsNote}</Note>
      <OrderPreview kind={BOOK_ORDER} words={words()} order={order} height={PREVIEW_HEIGHT} />
    </Form>
  );
}
