import type { ReactElement, ReactNode } from "react";
import type { Words } from "../../../../common/words";
import { Icon, icons } from "../../../../ui";
import type { GameState } from "../../engine/play/game";
import { finishText } from "../../words/playParts";

interface Props {
  readonly words: Words;
  readonly state: GameState;
  /** What to do next. */
  readonly children: ReactNode;
}

/** It takes the place of the controls. */
export function Finish({ words, state: { result }, children }: Props): ReactElement {
  return (
    <div className="sudoku-finish">
      <Icon path={icons.trophy} size={44} />
      <p>{result && finishText(words, result)}</p>
      {children}
    </div>
  );
}
