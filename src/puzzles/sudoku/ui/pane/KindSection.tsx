import type { ReactElement } from "react";
import { newEmptySudoku, newSudokuHere, newSudokuSheet } from "../../actions/newPuzzle";
import { type SudokuSettings, fitted, recipeOf, sudokuPreferences } from "../../actions/preferences";
import { mostGivens } from "../../engine/kinds";
import { SYMMETRIES } from "../../engine/symmetry";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../engine/units";
import { words } from "../../../../excel/actions/officeLanguage";
import {
  ActionButton,
  Choice,
  Note,
  NumberField,
  Row,
  Section,
  Toggle,
  useValidity,
} from "../../../../ui/pane";
import { kindWords, sudokuWords } from "../../words";

const SIZES = Array.from({ length: LARGEST_SIZE - SMALLEST_SIZE + 1 }, (_, index) => SMALLEST_SIZE + index);

/** What New sudoku makes, here and on the ribbon. */
export function KindSection({ settings }: { settings: SudokuSettings }): ReactElement {
  const sudoku = sudokuWords(words());
  const sudokuKinds = kindWords(words());
  const text = sudokuKinds.pane;
  const validity = useValidity(newSudokuSheet, sudokuPreferences);
  const { size, jigsaw, diagonals, killer, extraGivens, symmetry } = recipeOf(settings);

  const change = (changes: Partial<SudokuSettings>): void =>
    void sudokuPreferences.change(fitted(settings, changes));
  return (
    <Section title={text.title}>
      <Row>
        <Choice
          label={text.size}
          value={size}
          options={SIZES}
          name={(side) => `${side}×${side}`}
          onChange={(size) => change({ size })}
        />
        <NumberField
          label={text.extraGivens}
          value={extraGivens}
          range={[0, mostGivens(size)]}
          onChange={(extraGivens) => change({ extraGivens })}
          validity={validity}
        />
      </Row>
      <Note>{text.extraGivensNote(mostGivens(size))}</Note>
      <Row>
        <Toggle label={text.killer} value={killer} onChange={(killer) => change({ killer })} />
        <Toggle label={text.jigsaw} value={jigsaw} onChange={(jigsaw) => change({ jigsaw })} />
        <Toggle label={text.diagonals} value={diagonals} onChange={(diagonals) => change({ diagonals })} />
      </Row>
      <Choice
        label={sudoku.pane.symmetry}
        value={symmetry}
        options={SYMMETRIES}
        name={(symmetry) => sudoku.pane.symmetries[symmetry]}
        onChange={(symmetry) => change({ symmetry })}
      />
      <Row>
        <ActionButton run={newSudokuHere} disabled={validity.isInvalid}>
          {sudoku.pane.newHere}
        </ActionButton>
        <ActionButton run={newEmptySudoku}>{sudoku.pane.newEmpty}</ActionButton>
      </Row>
    </Section>
  );
}
