import type { ReactElement } from "react";
import type { Words } from "../../../../common/words";
import { writeLink } from "../../../../game/links";
import { ShareLink } from "../../../../ui/game/ShareLink";
import { ratedKindOf } from "../../device/history";
import type { SudokuRecord } from "../../engine/play/gameRules";
import { writePuzzle } from "../../engine/text/write";
import { finishText, kindAndLevel } from "../../words/playParts";

/** Copies a link to the puzzle, and after the finish the time with it. */
export function ShareSudoku({
  game,
  words,
}: {
  readonly game: SudokuRecord;
  readonly words: Words;
}): ReactElement {
  const { setup, state, daily } = game;
  const name = [...kindAndLevel(words, ratedKindOf(setup)), daily].filter(Boolean).join(" · ");
  return (
    <ShareLink
      words={words}
      link={writeLink(location.href, "sudoku", writePuzzle(state.puzzle))}
      finish={state.result && `${name}\n${finishText(words, state.result)}`}
    />
  );
}
