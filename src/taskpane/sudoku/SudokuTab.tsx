import { Field, Link, Textarea } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { checkSudoku, clearSudokuMarks } from "../../actions/sudoku/check";
import { solveSudokuColumn } from "../../actions/sudoku/column";
import { explainSudoku } from "../../actions/sudoku/explainAll";
import { sudokuHint } from "../../actions/sudoku/hint";
import { newEmptySudoku, newSudokuSheet, pasteSudoku } from "../../actions/sudoku/newPuzzle";
import { recipeOf, sudokuPreferences } from "../../actions/sudoku/preferences";
import { shownHint } from "../../actions/sudoku/shownHint";
import { solveSudoku } from "../../actions/sudoku/solve";
import { levelsOf } from "../../engines/sudoku/kinds";
import { words } from "../../officeLanguage";
import { BookSection } from "../book/BookSection";
import {
  ActionButton,
  Choice,
  Note,
  Row,
  Section,
  Stack,
  Toggle,
  useObservable,
  usePreferences,
} from "../controls";
import { HintBoard } from "./HintBoard";
import { KindSection } from "./KindSection";
import { ShapeSection } from "./ShapeSection";

export function SudokuTab(): ReactElement {
  const { pane: text, levels } = words().sudoku;
  const settings = usePreferences(sudokuPreferences);
  const { change } = sudokuPreferences;
  const hint = useObservable(shownHint);
  const [pasted, setPasted] = useState("");

  return (
    <Stack>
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
      <Note>
        {text.intro} <Link onClick={() => void newEmptySudoku()}>{text.newEmpty}</Link>
      </Note>
      <Row>
        <ActionButton run={solveSudoku}>{text.solve}</ActionButton>
        <ActionButton run={sudokuHint}>{text.hint}</ActionButton>
        <ActionButton run={checkSudoku}>{text.check}</ActionButton>
      </Row>
      {hint?.stage === "reason" && <HintBoard hint={hint} />}
      <Row>
        <ActionButton run={explainSudoku}>{text.explainAll}</ActionButton>
        <ActionButton run={clearSudokuMarks}>{text.clearMarks}</ActionButton>
      </Row>

      <KindSection settings={settings} />

      <Section title={text.pasteTitle}>
        <Field label={text.pasteLabel} hint={text.pasteNote}>
          <Textarea
            rows={4}
            resize="vertical"
            spellCheck={false}
            textarea={{ style: { fontFamily: "monospace" } }}
            value={pasted}
            onChange={(_, { value }) => setPasted(value)}
          />
        </Field>
        <ActionButton run={() => pasteSudoku(pasted)}>{text.paste}</ActionButton>
      </Section>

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
