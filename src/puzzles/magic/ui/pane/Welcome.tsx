import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { insertMagicSquare } from "../../actions/insert";
import { magicWords } from "../../words";
import { help as en } from "../../words/en/help";
import { help as ja } from "../../words/ja/help";
import { ActionButton, WelcomeCard } from "../../../../ui/pane";

const LO_SHU = [4, 9, 2, 3, 5, 7, 8, 1, 6];

export const MAGIC_PICTURE = LO_SHU.map((number, cell) => (
  <g key={cell} transform={`translate(${24 * (cell % 3)} ${24 * Math.floor(cell / 3)})`}>
    <rect x={0.5} y={0.5} width={23} height={23} rx={3} fill={cell % 4 === 0 ? "#107c41" : "#caead8"} />
    <text x={12} y={17} fontSize={14} fill={cell % 4 === 0 ? "#fff" : "#094624"}>
      {number}
    </text>
  </g>
));

export function Welcome(): ReactElement {
  const text = magicWords(words()).pane;
  return (
    <WelcomeCard title={{ en, ja }[words().language].title} summary={text.summary} picture={MAGIC_PICTURE}>
      <ActionButton primary run={insertMagicSquare}>
        {text.makeTitle}
      </ActionButton>
    </WelcomeCard>
  );
}
