import type { ReactElement } from "react";
import { writeLink } from "../../engines/links";
import type { Puzzle } from "../../engines/sudoku/puzzle";
import { writePuzzle } from "../../engines/sudoku/text/write";
import type { Words } from "../../i18n";
import { useCopying } from "../useCopying";

/** Copies a link to the puzzle, without the player's entries. */
export function ShareSudoku({
  puzzle,
  words,
}: {
  readonly puzzle: Puzzle;
  readonly words: Words;
}): ReactElement {
  const { copy, notice } = useCopying(puzzle, words);
  const share = (): void => copy(writeLink(location.href, "sudoku", writePuzzle(puzzle)), words.links.copied);
  return (
    <div className="board-stack">
      <div className="board-buttons">
        <button type="button" onClick={share}>
          {words.links.share}
        </button>
      </div>
      {notice}
    </div>
  );
}
