import { type ReactElement, useEffect, useRef } from "react";
import { latestOutcome } from "../../../../../excel/actions/activity";
import { words } from "../../../../../excel/actions/officeLanguage";
import { placeWords } from "../../../words/places";
import { newSudokuSheet } from "../../../actions/newPuzzle";
import { recipeOf, sudokuPreferences } from "../../../actions/preferences";
import { levelsOf } from "../../../engine/kinds";
import { sudokuWords } from "../../../words";
import { useStage } from "../useStage";
import { PICTURE } from "../Welcome";
import { Group, Row, Select, useObservable } from "../../../../../ui";
import { ActionButton, EmptyState } from "../../../../../ui/pane";

export function NewPuzzle(): ReactElement {
  const { pane: text, levels } = sudokuWords(words());
  const { newPuzzle, another, next, summary } = placeWords(words());
  const settings = useObservable(sudokuPreferences.current);
  const stage = useStage();
  const section = useRef<HTMLDivElement>(null);
  const isJustSolved = useObservable(latestOutcome)?.code === "solved" && stage === "finished";
  useEffect(() => {
    if (isJustSolved) section.current?.scrollIntoView({ block: "nearest" });
  }, [isJustSolved]);
  return (
    <>
      {stage === "none" && <EmptyState picture={PICTURE}>{summary}</EmptyState>}
      <div ref={section} className="sudoku-next">
        <Group title={stage === "playing" ? another : stage === "finished" ? next : newPuzzle}>
          <Row>
            <Select
              label={text.level}
              hidesLabel
              value={settings.level}
              options={levelsOf(recipeOf(settings))}
              name={(level) => levels[level]}
              onChange={(level) => sudokuPreferences.change({ level })}
            />
            <ActionButton primary={stage !== "playing"} run={newSudokuSheet}>
              {text.newSheet}
            </ActionButton>
          </Row>
        </Group>
      </div>
    </>
  );
}
