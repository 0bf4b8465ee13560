import type { ReactElement } from "react";
import { writeLink } from "../../../../game/links";
import type { Puzzle } from "../../engine/puzzle";
import { writePuzzle } from "../../engine/text/write";
import type { Words } from "../../../../common/words";
import { useCopying } from "../../../../ui/useCopying";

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
