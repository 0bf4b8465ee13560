import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { checkSudoku } from "../../actions/check";
import { solveSudokuColumn } from "../../actions/column";
import { sudokuHint } from "../../actions/hint";
import { newEmptySudoku, newSudokuSheet } from "../../actions/newPuzzle";
import { recipeOf, sudokuPreferences } from "../../actions/preferences";
import { solveSudoku } from "../../actions/solve";
import { levelsOf } from "../../engine/kinds";
import { words } from "../../../../excel/actions/officeLanguage";
import { BookSection } from "./BookSection";
import { ActionButton, Choice, Note, Row, Section, Stack, Toggle, usePreferences } from "../../../../ui/pane";
import { KindSection } from "./KindSection";
import { OpenSection } from "./OpenSection";
import { DailyPuzzle, HistorySection, PlayOptions } from "./play/PlaySections";
import { SudokuPlay } from "./play/SudokuPlay";
import { ShapeSection } from "./ShapeSection";
import { PracticeSection } from "./study/PracticeSection";
import { RatingSection } from "./study/RatingSection";
import { SelectedStep } from "./study/SelectedStep";
import { StepsSection } from "./study/StepsSection";
import { sudokuWords } from "../../words";

export function SudokuTab(): ReactElement {
  const { pane: text, levels } = sudokuWords(words());
  const settings = usePreferences(sudokuPreferences);
  const { change } = sudokuPreferences;

  return (
    <Stack>
      <SelectedStep />
      <SudokuPlay />
      <Row>
        <Choice
          label={text.level}
          value={settings.level}
          options={levelsOf(recipeOf(settings))}
          name={(level) => levels[level]}
          onChange={(level) => change({ level })}
        />
        <ActionButton primary run={newSudokuSheet}>
          {text.newSheet}
        </ActionButton>
      </Row>
      <DailyPuzzle />
      <Note>
        {text.intro} <Link onClick={() => void newEmptySudoku()}>{text.newEmpty}</Link>
      </Note>
      <Row>
        <ActionButton run={solveSudoku}>{text.solve}</ActionButton>
        <ActionButton run={sudokuHint}>{text.hint}</ActionButton>
        <ActionButton run={checkSudoku}>{text.check}</ActionButton>
      </Row>

      <PlayOptions />
      <KindSection settings={settings} />

      <OpenSection />

      <StepsSection />
      <PracticeSection />
      <RatingSection />
      <HistorySection />
      <ShapeSection />

      <Section title={text.columnTitle}>
        <Note>{text.columnNote}</Note>
        <Toggle
          label={text.ratesColumn}
          value={settings.ratesColumn}
          onChange={(ratesColumn) => change({ ratesColumn })}
        />
        <ActionButton run={solveSudokuColumn}>{text.solveColumn}</ActionButton>
      </Section>

      <BookSection />
    </Stack>
  );
}
