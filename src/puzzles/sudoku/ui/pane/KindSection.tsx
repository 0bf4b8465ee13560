import type { ReactElement } from "react";
import { newSudokuHere, newSudokuSheet } from "../../actions/newPuzzle";
import { type SudokuSettings, fitted, recipeOf, sudokuPreferences } from "../../actions/preferences";
import { mostGivens } from "../../engine/kinds";
import { SYMMETRIES } from "../../engine/symmetry";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../engine/units";
import { words } from "../../../../excel/actions/officeLanguage";
import { kindWords, sudokuWords } from "../../words";
import { placeWords } from "../../words/places";
import {
  Checkbox,
  Disclosure,
  Form,
  Note,
  NumberField,
  Row,
  Segmented,
  Select,
  icons,
  useObservable,
  useValidity,
} from "../../../../ui";
import { FamilySelect } from "../board/FamilySelect";
import { ActionButton } from "../../../../ui/pane";

const SIZES = Array.from({ length: LARGEST_SIZE - SMALLEST_SIZE + 1 }, (_, index) => SMALLEST_SIZE + index);
const USUAL_SIZES = [4, 6, 9, 16];

const sizeName = (side: number): string => `${side}×${side}`;

const change = (changes: Partial<SudokuSettings>): void =>
  void sudokuPreferences.change(fitted(sudokuPreferences.current.get(), changes));

export function SizeSelect({ label }: { readonly label: string }): ReactElement {
  const { size } = recipeOf(useObservable(sudokuPreferences.current));
  return (
    <Select
      label={label}
      value={size}
      options={SIZES}
      name={sizeName}
      onChange={(size) => change({ size })}
    />
  );
}

/** What New sudoku makes, here and on the ribbon. */
export function KindSection(): ReactElement {
  const sudoku = sudokuWords(words()).pane;
  const text = kindWords(words()).pane;
  const validity = useValidity(newSudokuSheet, sudokuPreferences);
  const { size, jigsaw, diagonals, killer, extraGivens, symmetry, rules } = recipeOf(
    useObservable(sudokuPreferences.current),
  );
  return (
    <Disclosure icon={icons.grid} title={text.title}>
      <Segmented
        label={text.size}
        value={size}
        options={USUAL_SIZES}
        name={sizeName}
        onChange={(size) => change({ size })}
      />
      <Row>
        <Checkbox label={text.killer} value={killer} onChange={(killer) => change({ killer })} />
        <Checkbox label={text.jigsaw} value={jigsaw} onChange={(jigsaw) => change({ jigsaw })} />
        <Checkbox label={text.diagonals} value={diagonals} onChange={(diagonals) => change({ diagonals })} />
      </Row>
      <FamilySelect words={words()} size={size} value={rules} onChange={(rules) => change({ rules })} />
      <Disclosure title={words().pane.moreOptions} startsOpen={!USUAL_SIZES.includes(size)}>
        <Form validity={validity}>
          <Row>
            <SizeSelect label={placeWords(words()).anySize} />
            <NumberField
              label={text.extraGivens}
              value={extraGivens}
              range={[0, mostGivens(size)]}
              onChange={(extraGivens) => change({ extraGivens })}
            />
          </Row>
        </Form>
        <Note>{text.extraGivensNote(mostGivens(size))}</Note>
        <Select
          label={sudoku.symmetry}
          value={symmetry}
          options={SYMMETRIES}
          name={(symmetry) => sudoku.symmetries[symmetry]}
          onChange={(symmetry) => change({ symmetry })}
        />
        <ActionButton run={newSudokuHere} disabled={validity.isInvalid}>
          {sudoku.newHere}
        </ActionButton>
      </Disclosure>
    </Disclosure>
  );
}
