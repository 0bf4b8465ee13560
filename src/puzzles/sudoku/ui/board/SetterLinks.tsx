import type { ReactElement } from "react";
import { PuzzleError } from "../../../../common/errors";
import type { Words } from "../../../../common/words";
import { Button, Note, Row } from "../../../../ui";
import { useCopying } from "../../../../ui/useCopying";
import { type Puzzle, sizeOfPuzzle } from "../../engine/puzzle";
import { writeFPuzzlesLink, writeSudokuPadLink } from "../../engine/text/formats/fPuzzles/write";
import { describeError, positionIn } from "../../words/errors";
import { readingWords } from "../../words/reading";

const SITES = { SudokuPad: writeSudokuPadLink, "f-puzzles": writeFPuzzlesLink };

/** Copies a link that opens the puzzle on another site. */
export function SetterLinks({
  puzzle,
  words,
}: {
  readonly puzzle: Puzzle;
  readonly words: Words;
}): ReactElement {
  const { copy, offer, notice } = useCopying(puzzle, words);
  const text = readingWords(words);
  function copyLink(write: (puzzle: Puzzle) => string): void {
    try {
      copy(write(puzzle), words.links.copied);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      offer("", describeError(words, error, positionIn(words, error, sizeOfPuzzle(puzzle))));
    }
  }
  return (
    <>
      <Note>{text.linkFor}</Note>
      <Row>
        {Object.entries(SITES).map(([site, write]) => (
          <Button key={site} size="small" onClick={() => copyLink(write)}>
            {site}
          </Button>
        ))}
      </Row>
      {notice}
    </>
  );
}
