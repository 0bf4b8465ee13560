import { Button } from "@fluentui/react-components";
import { type ReactElement, useEffect, useMemo } from "react";
import { makeBook } from "../../actions/book/makeBook";
import { ownPuzzles, takePuzzleFile, takeSelectedPuzzles } from "../../actions/book/ownPuzzles";
import { bookPreferences, loadBookPreferences } from "../../actions/book/preferences";
import { BookForm } from "../BookForm";
import { FileButton } from "../../../../ui/print/FileButton";
import { OrderPreview } from "../../../../ui/print/OrderPreview";
import { FORMATS } from "../../../../print/formats";
import { bookFormWords } from "../../../../print/words";
import { words } from "../../../../excel/actions/officeLanguage";
import { ActionButton, Note, Row, Section, useObservable, useValidity } from "../../../../ui/pane";
import { FormValidity, PANE_CONTROLS } from "../../../../ui/pane/printControls";
import { BOOK_ORDER, type BookOrder } from "../../print/orders";

const PREVIEW_HEIGHT = 340;

export function BookSection(): ReactElement {
  return (
    <Section name="book" title={bookFormWords(words()).section}>
      <BookPanel />
    </Section>
  );
}

export function BookPanel(): ReactElement {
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
    <FormValidity.Provider value={validity}>
      {own && (
        <>
          <div>{text.ownInUse(own.puzzles.length, own.source)}</div>
          <Button onClick={() => ownPuzzles.set(undefined)}>{text.useNew}</Button>
        </>
      )}
      <BookForm
        words={words()}
        controls={PANE_CONTROLS}
        settings={settings}
        hasOwn={own !== undefined}
        onChange={bookPreferences.change}
      />
      <Section title={text.own}>
        <Note>{text.ownNote}</Note>
        <Row>
          <ActionButton run={takeSelectedPuzzles}>{text.useColumn}</ActionButton>
          <FileButton onFile={takePuzzleFile}>
            {(open) => <Button onClick={open}>{text.chooseFile}</Button>}
          </FileButton>
        </Row>
      </Section>
      <OrderPreview
        kind={BOOK_ORDER}
        words={words()}
        controls={PANE_CONTROLS}
        order={order}
        height={PREVIEW_HEIGHT}
      />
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
    </FormValidity.Provider>
  );
}
