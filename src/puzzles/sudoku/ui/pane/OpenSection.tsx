import { Button, Field, Textarea } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { openSudokus, shownList } from "../../actions/list";
import { FileButton } from "../../../../ui/print/FileButton";
import { listWords } from "../../words/list";
import { words } from "../../../../excel/actions/officeLanguage";
import { ActionButton, Row, Section, useObservable } from "../../../../ui/pane";
import { ListOfPuzzles } from "./ListOfPuzzles";
import { sudokuWords } from "../../words";

// A text box takes seconds to lay out much more than this, so a longer paste is opened without being shown.
const LONGEST_SHOWN = 50_000;

/** Puzzles from a file or the clipboard. */
export function OpenSection(): ReactElement {
  const text = sudokuWords(words()).pane;
  const [pasted, setPasted] = useState("");
  const list = useObservable(shownList);
  return (
    <Section title={text.pasteTitle}>
      <Field label={text.pasteLabel} hint={text.pasteNote}>
        <Textarea
          rows={4}
          resize="vertical"
          spellCheck={false}
          textarea={{ style: { fontFamily: "monospace" } }}
          value={pasted}
          onChange={(_, { value }) => setPasted(value)}
          onPaste={(event) => {
            const long = event.clipboardData.getData("text");
            if (long.length <= LONGEST_SHOWN) return;
            event.preventDefault();
            void openSudokus(long);
          }}
        />
      </Field>
      <Row>
        <ActionButton run={() => openSudokus(pasted)}>{text.paste}</ActionButton>
        <FileButton onFile={openSudokus}>
          {(open) => <Button onClick={open}>{listWords(words()).pane.open}</Button>}
        </FileButton>
      </Row>
      {list && <ListOfPuzzles key={list.id} list={list} />}
    </Section>
  );
}
