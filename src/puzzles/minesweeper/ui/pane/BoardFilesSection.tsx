import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { playOnBoard } from "../../actions/boardPlay";
import { openLargeStudy } from "../../actions/largeBoard";
import { playBoard } from "../../actions/newGame";
import { activeGame } from "../../actions/sync/sheets";
import { placeWords } from "../../words/places";
import { BoardInput } from "../board/BoardInput";
import { BoardOutput } from "../board/BoardOutput";
import { Disclosure, Group, icons, useObservable } from "../../../../ui";
import { logOf } from "../../engine/gameRules";

export function OpenBoard(): ReactElement {
  return (
    <Group title={placeWords(words()).enterTitle}>
      <BoardInput
        words={words()}
        onBoard={(board) => void playBoard(board)}
        onEnlarge={(position) => void openLargeStudy({ position })}
      />
    </Group>
  );
}

export function SaveBoard(): ReactElement | null {
  const game = useObservable(activeGame);
  if (!game) return null;
  return (
    <Disclosure icon={icons.share} title={placeWords(words()).saveTitle}>
      <BoardOutput
        game={logOf(game)}
        state={game.state}
        daily={game.daily}
        safeStart={game.setup.safeStart}
        words={words()}
        onReveal={() => playOnBoard({ kind: "hint" })}
      />
    </Disclosure>
  );
}
