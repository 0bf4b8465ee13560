import { type ReactElement, Suspense, lazy } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { Disclosure, icons } from "../../../../ui";
import { Replies } from "../../../../ui/pane";
import { pasteSudoku } from "../../actions/newPuzzle";
import { writePuzzle } from "../../engine/text/write";
import { setterWords } from "../../words/setter";

const PuzzleSetter = lazy(async () => ({ default: (await import("../setter/PuzzleSetter")).PuzzleSetter }));

export function SetterSection(): ReactElement {
  return (
    <Disclosure icon={icons.magic} title={setterWords(words()).title}>
      <Replies>
        <Suspense>
          <PuzzleSetter words={words()} onPlay={(puzzle) => void pasteSudoku(writePuzzle(puzzle))} />
        </Suspense>
      </Replies>
    </Disclosure>
  );
}
