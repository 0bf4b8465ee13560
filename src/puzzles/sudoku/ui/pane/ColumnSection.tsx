import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { solveSudokuColumn } from "../../actions/column";
import { sudokuPreferences } from "../../actions/preferences";
import { sudokuWords } from "../../words";
import { Checkbox, Disclosure, Note, icons, useObservable } from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";

export function ColumnSection(): ReactElement {
  const text = sudokuWords(words()).pane;
  const settings = useObservable(sudokuPreferences.current);
  return (
    <Disclosure icon={icons.list} title={text.columnTitle}>
      <Note>{text.columnNote}</Note>
      <Checkbox
        label={text.ratesColumn}
        value={settings.ratesColumn}
        onChange={(ratesColumn) => sudokuPreferences.change({ ratesColumn })}
      />
      <ActionButton run={solveSudokuColumn}>{text.solveColumn}</ActionButton>
    </Disclosure>
  );
}
