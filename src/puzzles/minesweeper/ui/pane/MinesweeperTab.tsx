import type { ReactElement } from "react";
import { playOnBoard } from "../../actions/boardPlay";
import { newMinesweeper, playBoard, todaysBoard } from "../../actions/newGame";
import { options } from "../../actions/options";
import { activeGame } from "../../actions/reconciler/tracking";
import { isOver } from "../../engine/rules";
import { words } from "../../../../excel/actions/officeLanguage";
import {
  ActionButton,
  Note,
  Row,
  Stack,
  useObservable,
  usePreferences,
  useValidity,
} from "../../../../ui/pane";
import { BoardChoice } from "./BoardChoice";
import { BoardFilesSection } from "./BoardFilesSection";
import { GamePanel } from "./GamePanel";
import { OptionsSection } from "./OptionsSection";
import { ReplaySection } from "./ReplaySection";
import { StatisticsSection } from "./StatisticsSection";
import { minesweeperWords } from "../../words";

export function MinesweeperTab(): ReactElement {
  const chosen = usePreferences(options);
  const game = useObservable(activeGame);
  const validity = useValidity(newMinesweeper, options);
  const text = minesweeperWords(words());
  return (
    <Stack>
      <Row>
        <ActionButton primary run={newMinesweeper} disabled={validity.isInvalid}>
          {text.newGame}
        </ActionButton>
        <ActionButton run={todaysBoard}>{text.todaysBoard}</ActionButton>
      </Row>
      {game ? <GamePanel game={game} /> : <Note>{text.intro}</Note>}
      <BoardChoice chosen={chosen} validity={validity} />
      {game && isOver(game.state) && <ReplaySection game={game.game} />}
      <OptionsSection chosen={chosen} game={game} validity={validity} />
      <StatisticsSection />
      <BoardFilesSection
        game={game?.game}
        safeStart={game?.safeStart ?? undefined}
        onBoard={(board) => void playBoard(board)}
        onReveal={() => playOnBoard({ kind: "hint" })}
      />
    </Stack>
  );
}
