import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { Disclosure, icons, useObservable } from "../../../../ui";
import { openSudokus, shownList } from "../../actions/list";
import { sudokuWords } from "../../words";
import { PasteBox } from "../PasteBox";
import { isPicture } from "../picture/shown";
import { ListOfPuzzles } from "./ListOfPuzzles";
import { showPicture } from "./PictureSection";

const take = (source: string | File): unknown =>
  typeof source !== "string" && isPicture(source) ? showPicture(source) : openSudokus(source);

/** Puzzles from a file or the clipboard. */
export function OpenSection(): ReactElement {
  const list = useObservable(shownList);
  return (
    <Disclosure icon={icons.paste} startsOpen title={sudokuWords(words()).pane.pasteTitle}>
      <PasteBox words={words()} onSource={take} />
      {list && <ListOfPuzzles key={list.id} list={list} />}
    </Disclosure>
  );
}
