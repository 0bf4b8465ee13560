import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { newSudokuSheet } from "../../actions/newPuzzle";
import { sudokuWords } from "../../words";
import { placeWords } from "../../words/places";
import { ActionButton, WelcomeCard } from "../../../../ui/pane";

const DIGITS = [..."1 3  4 22 4  3 1"];

export const PICTURE = (
  <>
    <rect width={72} height={72} rx={3} fill="#fff" />
    <rect x={36} y={18} width={18} height={18} fill="#a0d8b9" />
    <path d="M18 0v72M54 0v72M0 18h72M0 54h72" stroke="#c7c7c7" />
    <path d="M36 0v72M0 36h72" stroke="#424242" strokeWidth={1.5} />
    <rect width={72} height={72} rx={3} fill="none" stroke="#424242" strokeWidth={1.5} />
    {DIGITS.map((digit, cell) => (
      <text
        key={cell}
        x={9 + 18 * (cell % 4)}
        y={13.5 + 18 * Math.floor(cell / 4)}
        fontSize={12}
        fill="#242424"
      >
        {digit}
      </text>
    ))}
  </>
);

export function Welcome(): ReactElement {
  const { name, summary } = placeWords(words());
  return (
    <WelcomeCard title={name} summary={summary} picture={PICTURE}>
      <ActionButton primary run={newSudokuSheet}>
        {sudokuWords(words()).pane.newSheet}
      </ActionButton>
    </WelcomeCard>
  );
}
