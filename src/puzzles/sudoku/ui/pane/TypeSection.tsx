import type { ReactElement } from "react";
import { latestOutcome } from "../../../../excel/actions/activity";
import { words } from "../../../../excel/actions/officeLanguage";
import { addressOf } from "../../../../print/layout/area";
import { checkSudoku } from "../../actions/check";
import { sudokuHint } from "../../actions/hint";
import { newEmptySudoku } from "../../actions/newPuzzle";
import { activeGame } from "../../actions/play/games";
import { solveSudoku } from "../../actions/solve";
import { startPlaying } from "../../actions/startPlaying";
import { frameFor } from "../../sheet/frame";
import { kindWords, playWords, sudokuWords } from "../../words";
import { placeWords } from "../../words/places";
import { SizeSelect } from "./KindSection";
import { useStage } from "./useStage";
import { Group, Note, Row, icons, useObservable } from "../../../../ui";
import { ActionButton, Replies } from "../../../../ui/pane";

/** A puzzle typed into cells. It has no board until play starts, so that no move can be mistaken for a given. */
export function TypeSection(): ReactElement {
  const text = sudokuWords(words()).pane;
  const { typeTitle, typeHere, typeElsewhere } = placeWords(words());
  const { entering, startPlaying: start } = playWords(words());
  const stage = useStage();
  const game = useObservable(activeGame);
  const draft = stage === "draft" ? game : undefined;
  // The message of a new sheet says the same.
  const isTold = useObservable(latestOutcome)?.code === "empty-sheet";
  const hasGame = game && !draft;
  return (
    <Replies>
      <Group title={typeTitle}>
        {!isTold && (
          <Note>
            {draft
              ? entering(addressOf(frameFor(draft.state.puzzle.givens).grid))
              : hasGame
                ? typeElsewhere
                : typeHere}
          </Note>
        )}
        {!hasGame && (
          <Row>
            {draft && (
              <ActionButton primary run={() => startPlaying(draft.sheetId)}>
                {start}
              </ActionButton>
            )}
            <ActionButton primary={!draft} run={solveSudoku}>
              {text.solve}
            </ActionButton>
            {!draft && <ActionButton run={sudokuHint}>{text.hint}</ActionButton>}
            <ActionButton run={checkSudoku}>{text.check}</ActionButton>
          </Row>
        )}
        <Row>
          <SizeSelect label={kindWords(words()).pane.size} />
          <ActionButton icon={icons.grid} run={newEmptySudoku}>
            {text.newEmpty}
          </ActionButton>
        </Row>
      </Group>
    </Replies>
  );
}
