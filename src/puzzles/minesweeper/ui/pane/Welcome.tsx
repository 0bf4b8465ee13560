import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { newMinesweeper } from "../../actions/newGame";
import { minesweeperWords } from "../../words";
import { placeWords } from "../../words/places";
import { ActionButton, WelcomeCard } from "../../../../ui/pane";

// F is a flag, and # a covered cell.
const CELLS = [..." 1## 2F# 2F# 1##"];

export const PICTURE = CELLS.map((cell, index) => (
  <g key={index} transform={`translate(${18 * (index % 4)} ${18 * Math.floor(index / 4)})`}>
    <rect x={0.5} y={0.5} width={17} height={17} rx={2} fill={"#F".includes(cell) ? "#a9bcd0" : "#f0f0f0"} />
    {cell === "F" && <path d="M5.5 3.5l8.5 3.5-7 3v4.5h-1.5z" fill="#c50f1f" />}
    {Number(cell) > 0 && (
      <text x={9} y={13.5} fontSize={12} fill={cell === "1" ? "#0f548c" : "#0e700e"}>
        {cell}
      </text>
    )}
  </g>
));

export function Welcome(): ReactElement {
  const { name, summary } = placeWords(words());
  return (
    <WelcomeCard title={name} summary={summary} picture={PICTURE}>
      <ActionButton primary run={newMinesweeper}>
        {minesweeperWords(words()).newGame}
      </ActionButton>
    </WelcomeCard>
  );
}
