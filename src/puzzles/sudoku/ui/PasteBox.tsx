import { type ReactElement, useState } from "react";
import type { Words } from "../../../common/words";
import { Button, FilePicker, TextArea } from "../../../ui";
import { sudokuWords } from "../words";
import { listWords } from "../words/list";

// A text box takes seconds to lay out much more than this, so a longer paste is opened without being shown.
const LONGEST_SHOWN = 50_000;

interface Props {
  readonly words: Words;
  /** The button waits for a promise that it gives. */
  onSource(source: string | File): unknown;
}

/** Takes puzzles as text or as a file, in the pane and on the site. */
export function PasteBox({ words, onSource }: Props): ReactElement {
  const text = sudokuWords(words).pane;
  const { open, dropHint } = listWords(words).pane;
  const [pasted, setPasted] = useState("");
  const [isReading, setReading] = useState(false);
  const read = (): void => {
    setReading(true);
    void Promise.resolve(onSource(pasted)).finally(() => setReading(false));
  };
  return (
    <FilePicker
      label={open}
      hint={dropHint}
      onFiles={([file]) => void onSource(file)}
      action={
        <Button disabled={isReading} onClick={read}>
          {text.paste}
        </Button>
      }
    >
      <TextArea
        label={text.pasteLabel}
        hint={text.pasteNote}
        monospace
        rows={3}
        value={pasted}
        onChange={setPasted}
        onPaste={(event) => {
          const long = event.clipboardData.getData("text");
          if (long.length <= LONGEST_SHOWN) return;
          event.preventDefault();
          onSource(long);
        }}
      />
    </FilePicker>
  );
}
