import { type ReactElement, useState } from "react";
import { openSudokus, shownList } from "../../actions/list";
import { listWords } from "../../words/list";
import { words } from "../../../../excel/actions/officeLanguage";
import { placeWords } from "../../words/places";
import { ListOfPuzzles } from "./ListOfPuzzles";
import { showPicture } from "./PictureSection";
import { isPicture } from "../picture/shown";
import { sudokuWords } from "../../words";
import { Disclosure, FilePicker, TextArea, icons, useObservable } from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";

// A text box takes seconds to lay out much more than this, so a longer paste is opened without being shown.
const LONGEST_SHOWN = 50_000;

/** Puzzles from a file or the clipboard. */
export function OpenSection(): ReactElement {
  const text = sudokuWords(words()).pane;
  const [pasted, setPasted] = useState("");
  const list = useObservable(shownList);
  return (
    <Disclosure icon={icons.paste} startsOpen title={text.pasteTitle}>
      <FilePicker
        label={listWords(words()).pane.open}
        hint={placeWords(words()).dropHint}
        onFiles={([file]) => (isPicture(file) ? showPicture(file) : void openSudokus(file))}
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
            void openSudokus(long);
          }}
        />
        <ActionButton run={() => openSudokus(pasted)}>{text.paste}</ActionButton>
      </FilePicker>
      {list && <ListOfPuzzles key={list.id} list={list} />}
    </Disclosure>
  );
}
